# Gives a build fmt and nlohmann-json as headers only: for another platform, from ZIGZAG_HOST_HEADERS,
# and for a wheel that needs no other library. Headers that are missing are downloaded, as those who
# run pip expect.

include(FetchContent)

# Sets `variable` to the folder that holds `header`. `folder` is where the archive has it.
function(zigzag_headers variable name header folder url sha256)
  find_path(${variable} "${header}" NO_CMAKE_FIND_ROOT_PATH HINTS ${ZIGZAG_HOST_HEADERS})
  if(NOT ${variable})
    # Without a CMakeLists.txt in SOURCE_SUBDIR, nothing of it is built.
    FetchContent_Declare(${name} URL "${url}" URL_HASH "SHA256=${sha256}" SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    set(${variable} "${${name}_SOURCE_DIR}/${folder}" PARENT_SCOPE)
  endif()
endfunction()

# Each is copied to a folder of their own, since the rest of /usr/include may be for another platform.
function(zigzag_header_library target name header url sha256)
  zigzag_headers(ZIGZAG_${name}_HEADERS ${name} "${name}/${header}" include "${url}" ${sha256})
  file(COPY "${ZIGZAG_${name}_HEADERS}/${name}/" DESTINATION "${PROJECT_BINARY_DIR}/headers/${name}")
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${PROJECT_BINARY_DIR}/headers")
endfunction()

if(EMSCRIPTEN)
  set(ZIGZAG_HOST_HEADERS /usr/include CACHE PATH "The folder that holds fmt/ and nlohmann/")
endif()

zigzag_header_library(fmt::fmt fmt format.h https://github.com/fmtlib/fmt/archive/11.2.0.tar.gz
                      bc23066d87ab3168f27cef3e97d545fa63314f5c79df5ea444d41d56f962c6af)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
zigzag_header_library(nlohmann_json::nlohmann_json nlohmann json.hpp
                      https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
                      4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)

if(SKBUILD AND NOT MSVC)
  zigzag_headers(ZIGZAG_HIGHWAY_INCLUDE_DIR highway hwy/foreach_target.h .
                 https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
                 7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343)
endif()
