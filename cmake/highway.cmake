# Sets ZIGZAG_VECTORS if the AVX2 and AVX-512 kernels, or those for NEON, can be built. They need only
# Highway's headers: its shared library would add milliseconds to every start of the program.

include(CheckCXXSourceCompiles)

option(ZIGZAG_HIGHWAY "Build the vector kernels if Highway's headers are there" ON)
set(ZIGZAG_VECTORS OFF)

if(ZIGZAG_HIGHWAY)
  find_path(ZIGZAG_HIGHWAY_INCLUDE_DIR hwy/foreach_target.h DOC "The folder that holds hwy/")
  check_cxx_source_compiles([[
    #if !defined(__GNUC__) || !(defined(__x86_64__) || defined(__AARCH64EL__))
    #error
    #endif
    int main() {}]] ZIGZAG_HAS_VECTORS)
  # Later releases keep their version in base.h.
  file(GLOB headers "${ZIGZAG_HIGHWAY_INCLUDE_DIR}/hwy/base.h" "${ZIGZAG_HIGHWAY_INCLUDE_DIR}/hwy/highway.h")
  set(highway_is_recent OFF)
  foreach(header IN LISTS headers)
    file(STRINGS "${header}" major REGEX "^#define HWY_MAJOR [1-9]")
    if(major)
      set(highway_is_recent ON)
    endif()
  endforeach()
endif()

if(NOT ZIGZAG_HIGHWAY)
  set(lack "ZIGZAG_HIGHWAY is off")
elseif(NOT ZIGZAG_HAS_VECTORS)
  set(lack "the vector kernels are for GCC or Clang on x86-64 or 64-bit ARM")
elseif(NOT highway_is_recent)
  set(lack "the headers of Highway 1.0 or later (libhwy-dev) were not found")
else()
  set(ZIGZAG_VECTORS ON)
endif()
if(NOT ZIGZAG_VECTORS)
  message(STATUS "zigzag: ${lack}; building the portable path only")
endif()

# Gives a target its vector kernels, where they can be built.
function(zigzag_vector_sources target)
  if(ZIGZAG_VECTORS)
    target_sources(${target} PRIVATE ${ARGN})
    # Each includes itself once for every instruction set, so it cannot share a unit.
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(${target} PRIVATE ZIGZAG_HIGHWAY)
    target_include_directories(${target} SYSTEM PRIVATE "${ZIGZAG_HIGHWAY_INCLUDE_DIR}")
  endif()
endfunction()
