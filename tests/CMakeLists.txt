find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Threads REQUIRED)

add_library(zigzag_test_main OBJECT main.cpp)
zigzag_target_defaults(zigzag_test_main)
target_link_libraries(zigzag_test_main PUBLIC GTest::gmock rapidcheck Threads::Threads)
# Optimising GoogleTest's macros costs far more time than it saves.
target_compile_options(zigzag_test_main PUBLIC -O0)
target_precompile_headers(zigzag_test_main PRIVATE <gmock/gmock.h> <rapidcheck.h>)

set(instruction_sets portable vector avx512)

# Adds NAME_tests, a program that CTest runs as NAME. With ON_EACH_SET, its tests of each instruction
# set are NAME_SET, so that CTest shows a set that the machine lacks as skipped.
function(zigzag_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ON_EACH_SET" "" "SOURCES;USES")
  add_executable(${name}_tests ${arg_SOURCES})
  zigzag_target_defaults(${name}_tests)
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE zigzag_test_main zigzag_generate ${arg_USES})
  target_precompile_headers(${name}_tests REUSE_FROM zigzag_test_main)
  if(NOT arg_ON_EACH_SET)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    return()
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 --gtest_filter=-*/on_*)
  foreach(set IN LISTS instruction_sets)
    add_test(NAME ${name}_${set} COMMAND ${name}_tests --gtest_filter=*/on_${set})
    set_tests_properties(${name}_${set} PROPERTIES SKIP_REGULAR_EXPRESSION "processor has no")
  endforeach()
endfunction()

zigzag_tests(board SOURCES board/board_test.cpp)
zigzag_tests(solve ON_EACH_SET SOURCES solve/answers_test.cpp solve/agreement_test.cpp)
zigzag_tests(generate SOURCES generate/random_matrix_test.cpp)

add_executable(batch_tests solve/batch_test.cpp)
zigzag_target_defaults(batch_tests)
target_link_libraries(batch_tests PRIVATE zigzag_generate)
foreach(set IN LISTS instruction_sets)
  list(FIND instruction_sets ${set} index)
  add_test(NAME batch_${set} COMMAND batch_tests ${index})
  set_tests_properties(batch_${set} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# This program replaces operator new, as the sanitizers do.
zigzag_tests(no_heap ON_EACH_SET SOURCES solve/no_heap_test.cpp)
set_tests_properties(no_heap no_heap_portable no_heap_vector no_heap_avx512 PROPERTIES LABELS uninstrumented)

zigzag_tests(threads SOURCES solve/threads_test.cpp)
zigzag_tests(text ON_EACH_SET
             SOURCES text/forms_test.cpp text/lists_test.cpp text/properties_test.cpp
             text/refusals_test.cpp USES zigzag_text)
zigzag_tests(explain SOURCES explain/explain_test.cpp USES zigzag_analysis)
zigzag_tests(odds SOURCES odds/exact_test.cpp odds/figures_test.cpp odds/simulation_test.cpp
             USES zigzag_analysis)
zigzag_tests(design SOURCES design/design_test.cpp USES zigzag_analysis)
# Its long searches take minutes under the sanitizers, where design_command still runs short ones.
set_tests_properties(design PROPERTIES LABELS uninstrumented)
zigzag_tests(judge SOURCES judge/diagnosis_test.cpp judge/groups_test.cpp judge/judge_test.cpp
             judge/suite_test.cpp USES zigzag_analysis)
zigzag_tests(repair SOURCES repair/candidates_test.cpp USES zigzag_tasks)
zigzag_tests(languages SOURCES languages/replies_test.cpp USES zigzag_tasks)
zigzag_tests(host SOURCES runner/host_test.cpp USES zigzag_cli)
add_executable(without_landlock runner/without_landlock.cpp)
zigzag_target_defaults(without_landlock)

zigzag_tests(view SOURCES view/drawing_test.cpp view/editable_test.cpp view/report_test.cpp
             view/sheet_test.cpp USES zigzag_tasks)
zigzag_tests(tasks SOURCES tasks/options_test.cpp USES zigzag_tasks)

if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  set_target_properties(design_tests no_heap_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Adds FOLDER/NAME_test.sh as NAME, or NAME_VARIANT, with the built program on its PATH.
function(zigzag_script_tests folder name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "VARIANT" "")
  string(JOIN _ test ${name} ${arg_VARIANT})
  add_test(NAME ${test} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${name}_test.sh"
                                ${arg_VARIANT} ${arg_UNPARSED_ARGUMENTS})
  set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT_MODIFICATION
                       "PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
endfunction()

zigzag_script_tests(cli solve_command)
zigzag_script_tests(cli explain_command)
zigzag_script_tests(cli draw_command)
zigzag_script_tests(cli generate_command)
zigzag_script_tests(cli odds_command)
zigzag_script_tests(cli design_command)
zigzag_script_tests(cli limits)
zigzag_script_tests(runner program)
zigzag_script_tests(runner solution_file)
zigzag_script_tests(runner fix)
zigzag_script_tests(runner class)
zigzag_script_tests(runner sandbox)
zigzag_script_tests(runner site)
# These take minutes under the sanitizers, where program and examples still run solutions.
set_tests_properties(solution_file fix class sandbox site PROPERTIES LABELS uninstrumented)
foreach(extension c cpp cs go java js py rs ts)
  zigzag_script_tests(runner language VARIANT ${extension})
  set_tests_properties(language_${extension} PROPERTIES LABELS uninstrumented)
endforeach()
zigzag_script_tests(docs examples)
zigzag_script_tests(setup layers)
zigzag_script_tests(setup launcher)
zigzag_script_tests(setup packaging "${PROJECT_BINARY_DIR}")
set_tests_properties(limits launcher packaging PROPERTIES LABELS uninstrumented)

# The longest start first, so that no core is left waiting at the end.
set_tests_properties(program examples language_cs language_py solution_file PROPERTIES COST 100)

# Without libFuzzer the target is only compiled, which keeps it from going stale.
if(ZIGZAG_FUZZ)
  add_executable(reader_fuzzer fuzz/reader_fuzzer.cpp)
  target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
  # Coverage counters would slow the other modules' tests several times over.
  target_compile_options(zigzag_text PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(reader_fuzzer PRIVATE -fsanitize=fuzzer-no-link)
else()
  add_library(reader_fuzzer OBJECT fuzz/reader_fuzzer.cpp)
endif()
zigzag_target_defaults(reader_fuzzer)
target_include_directories(reader_fuzzer PRIVATE .)
target_link_libraries(reader_fuzzer PRIVATE zigzag_text)
