find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(Eigen3 QUIET NO_MODULE)
find_package(simdjson QUIET)

function(zigzag_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  zigzag_target_defaults(${name})
  target_link_libraries(${name} PRIVATE ${arg_USES})
endfunction()

# The baselines get every advantage of this machine; zigzag is measured as it ships.
add_library(baselines STATIC baselines.cpp)
zigzag_target_defaults(baselines)
target_link_libraries(baselines PUBLIC zigzag)
target_compile_options(baselines PRIVATE -O3 -march=native)

add_library(ratio_table STATIC ratio_table.cpp)
zigzag_target_defaults(ratio_table)
target_link_libraries(ratio_table PUBLIC benchmark::benchmark fmt::fmt)

zigzag_benchmark(bench_solvers SOURCES solvers.cpp USES baselines ratio_table zigzag_generate)
zigzag_benchmark(make_input SOURCES make_input.cpp USES zigzag_generate zigzag_text)
zigzag_benchmark(empty_program SOURCES empty_program.cpp)

if(Eigen3_FOUND)
  zigzag_benchmark(bench_odds SOURCES odds.cpp USES ratio_table zigzag_analysis Eigen3::Eigen)
  target_include_directories(bench_odds PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  # GCC 12 takes the undefined vectors in its own AVX-512 intrinsics for uninitialised ones.
  target_compile_options(bench_odds PRIVATE -O3 -march=native -Wno-uninitialized
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

if(simdjson_FOUND)
  zigzag_benchmark(simdjson_baseline SOURCES simdjson_baseline.cpp USES baselines simdjson::simdjson)
  target_compile_options(simdjson_baseline PRIVATE -O3 -march=native)
endif()
