# What every target of this project shares. None of it reaches a project that links the library.
function(zigzag_target_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  # For Windows, GCC relies on the registers that its own copy of an inline function leaves alone,
  # though the linker may take another unit's copy.
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -fno-ipa-ra)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  elseif(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                           $<$<BOOL:${ZIGZAG_WERROR}>:-Werror>)
    # GCC 12 sees overlapping copies, which cannot happen, in std::string's own operators.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
      target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
  endif()
endfunction()

# For flags that only GCC and Clang know.
function(zigzag_gnu_options target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE ${ARGN})
  endif()
endfunction()
