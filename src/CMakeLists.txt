# The installed library: `board` and `solve`.
add_library(zigzag STATIC
  board/board.cpp
  board/build.cpp
  board/faults.cpp
  board/limits.cpp
  board/matrix.cpp
  simd/instruction_set.cpp
  solve/kernels/meeting_search.cpp
  solve/kernels/portable.cpp
  solve/plain_search.cpp
  solve/solve.cpp
  solve/sparse_search.cpp)
add_library(zigzag::zigzag ALIAS zigzag)
zigzag_target_defaults(zigzag)
zigzag_vector_sources(zigzag solve/kernels/vector.cpp)
set_target_properties(zigzag PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(zigzag PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
# The kernels rely on loops being vectorised, which GCC does in full only at -O3.
zigzag_gnu_options(zigzag $<$<CONFIG:Release,RelWithDebInfo>:-O3>)

if(NOT ZIGZAG_PROGRAM)
  return()
endif()

if(NOT SKBUILD AND NOT EMSCRIPTEN)
  find_package(CLI11 REQUIRED)
endif()
if(NOT TARGET fmt::fmt)
  find_package(fmt REQUIRED)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json REQUIRED)
endif()

# Adds the private library zigzag_NAME. Most hold several modules, since a unity build pays for
# the headers of fmt and nlohmann-json once for each library. One that mostly handles words is COLD:
# optimising it in full would only slow the build.
function(zigzag_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "USES")
  add_library(zigzag_${name} STATIC)
  zigzag_target_defaults(zigzag_${name})
  target_link_libraries(zigzag_${name} PUBLIC zigzag ${arg_USES})
  if(arg_COLD AND NOT EMSCRIPTEN)
    zigzag_gnu_options(zigzag_${name} $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
  endif()
endfunction()

# Adds the SOURCES in the module's folder to the library zigzag_IN.
function(zigzag_module module)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "IN" "SOURCES")
  list(TRANSFORM arg_SOURCES PREPEND "${module}/")
  target_sources(zigzag_${arg_IN} PRIVATE ${arg_SOURCES})
endfunction()

zigzag_library(generate)
zigzag_module(generate IN generate SOURCES random_matrix.cpp)

zigzag_library(text USES fmt::fmt nlohmann_json::nlohmann_json)
zigzag_module(wording IN text SOURCES mention.cpp printable.cpp strings.cpp words.cpp)
zigzag_module(options IN text SOURCES field.cpp option.cpp rules.cpp)
zigzag_module(text IN text
  SOURCES
    brackets/assignments.cpp brackets/board_start.cpp brackets/bracket_reader.cpp
    brackets/json_values.cpp brackets/matrix_parser.cpp brackets/object_parser.cpp
    brackets/surroundings.cpp fast/plain_matrix.cpp fast/scan_portable.cpp lines/contest_reader.cpp
    lines/grid_line.cpp lines/grid_reader.cpp lists/grammar.cpp lists/group_builder.cpp
    lists/header.cpp lists/label.cpp lists/line_reader.cpp lists/list_reader.cpp lists/pairing.cpp
    lists/preamble.cpp lists/prose.cpp lists/record.cpp lists/scope.cpp lists/singles.cpp
    lists/tally.cpp lists/vocabulary.cpp tokens/cursor.cpp tokens/glyph.cpp tokens/lexer.cpp
    tokens/token.cpp tokens/words.cpp matrix_draft.cpp reader.cpp sheet.cpp shortcut_draft.cpp
    strict_reader.cpp writer.cpp)
zigzag_vector_sources(zigzag_text text/fast/scan_vector.cpp)

zigzag_library(analysis USES zigzag_generate zigzag_text)
# Fused multiply-adds round differently, and a seed must give the same board on every platform.
zigzag_gnu_options(zigzag_analysis -ffp-contract=off)
zigzag_module(explain IN analysis SOURCES explanation.cpp replay.cpp)
zigzag_module(odds IN analysis
  SOURCES chain.cpp effects.cpp lengths.cpp moments.cpp odds.cpp outcomes.cpp race.cpp turn.cpp)
zigzag_module(design IN analysis
  SOURCES balance.cpp design.cpp evaluation.cpp layout_cost.cpp placement.cpp shortfall.cpp)
zigzag_module(judge IN analysis
  SOURCES
    clues.cpp diagnosis.cpp evidence.cpp families.cpp groups.cpp growth.cpp investigation.cpp
    judge.cpp mistakes.cpp model.cpp model_moves.cpp outcome.cpp prediction.cpp shrink.cpp suite.cpp
    sweep.cpp)

zigzag_library(tasks COLD USES zigzag_analysis)
zigzag_module(repair IN tasks
  SOURCES
    candidates.cpp edit.cpp expressions.cpp layout.cpp outline.cpp parts.cpp placeholders.cpp
    search.cpp statement_edits.cpp table.cpp token_edits.cpp tokens.cpp trial.cpp trial_source.cpp
    variables.cpp)
set(language_folders c cpp csharp go java javascript python rust typescript)
list(TRANSFORM language_folders APPEND /record.cpp OUTPUT_VARIABLE records)
list(TRANSFORM language_folders APPEND /dialect.cpp OUTPUT_VARIABLE dialects)
zigzag_module(languages IN tasks
  SOURCES ${records} ${dialects} language.cpp other_problems.cpp pattern.cpp replies.cpp)
zigzag_module(view IN tasks
  SOURCES
    draw/drawing.cpp draw/figures.cpp draw/frame.cpp draw/labels.cpp draw/layout.cpp
    draw/overlays.cpp explain/grid.cpp explain/report.cpp explain/steps.cpp explain/study.cpp
    odds/chart.cpp odds/effects.cpp odds/histogram.cpp odds/summary.cpp svg/document.cpp
    svg/letters.cpp svg/svg.cpp svg/text_block.cpp answer.cpp diagnosis.cpp editable.cpp fix.cpp
    marks.cpp outcome.cpp page_report.cpp sections.cpp verdict.cpp)
zigzag_module(tasks IN tasks
  SOURCES
    captions.cpp design.cpp draw.cpp explain.cpp explore.cpp generate.cpp judge.cpp odds.cpp
    reading.cpp solve.cpp task.cpp tutorial.cpp)
file(GLOB harnesses languages/*/trial.*)
zigzag_embed(zigzag_tasks ${harnesses} ../docs/tutorial.md
  view/draw/board.css view/draw/save_ink.css view/draw/shapes.svg view/odds/chart.css)

if(EMSCRIPTEN OR SKBUILD)
  zigzag_module(script IN tasks SOURCES host.cpp)
  if(SKBUILD)
    add_subdirectory(python)
  else()
    add_subdirectory(web)
  endif()
  return()
endif()

if(WIN32)
  set(running)
  set(system_sources commands/judge_windows.cpp system_windows.cpp)
else()
  set(running
    process/child.cpp process/descriptor.cpp process/interruption.cpp process/keeper.cpp
    process/quota.cpp process/supervision.cpp process/workspace.cpp build.cpp cache.cpp helpers.cpp
    host.cpp one_board_program.cpp program.cpp site_check.cpp toolchain.cpp workers.cpp)
  if(APPLE)
    list(APPEND running process/processes_macos.cpp sandbox/confinement_macos.cpp)
  else()
    list(APPEND running process/processes_linux.cpp sandbox/confinement_linux.cpp
                        sandbox/system_calls_linux.cpp)
  endif()
  set(system_sources
    class/course_sites.cpp class/feedback.cpp class/marking.cpp class/roster.cpp class/students.cpp
    commands/judge.cpp file_judge.cpp system_posix.cpp)
endif()

find_package(Threads REQUIRED)
zigzag_library(cli COLD USES zigzag_tasks CLI11::CLI11 Threads::Threads)
zigzag_module(runner IN cli SOURCES supplies.cpp ${running})
if(APPLE)
  zigzag_embed(zigzag_cli runner/sandbox/macos.sb)
endif()
if(NOT WIN32)
  zigzag_site_libraries("${PROJECT_BINARY_DIR}/supplies/javascript/node_modules")
endif()
zigzag_embed_tree(zigzag_cli language_files
  FOLDERS "${CMAKE_CURRENT_SOURCE_DIR}/languages" "${PROJECT_BINARY_DIR}/supplies"
  EXCEPT "^[^/]*$|/(record.cpp|dialect.cpp|native.hpp|trial[.][a-z]+)$")

zigzag_module(cli IN cli
  SOURCES
    commands/design.cpp commands/draw.cpp commands/explain.cpp commands/generate.cpp
    commands/hint.cpp commands/odds.cpp commands/solve.cpp commands/start.cpp console.cpp flags.cpp
    help.cpp input.cpp output_file.cpp suggestion.cpp words_file.cpp ${system_sources})
target_compile_definitions(zigzag_cli PUBLIC ZIGZAG_VERSION="${PROJECT_VERSION}")

add_executable(zigzag_program cli/main.cpp)
zigzag_target_defaults(zigzag_program)
zigzag_gnu_options(zigzag_program $<$<CONFIG:Release>:-O1>)
target_link_libraries(zigzag_program PRIVATE zigzag_cli)
set_target_properties(zigzag_program PROPERTIES OUTPUT_NAME zigzag)
if(WIN32)
  enable_language(RC)
  target_sources(zigzag_program PRIVATE ../packaging/zigzag.rc)
  target_include_directories(zigzag_program PRIVATE ../packaging)
  target_link_options(zigzag_program PRIVATE -static)
  target_compile_definitions(zigzag_cli PRIVATE _FILE_OFFSET_BITS=64)
  # windows.h defines common words as macros.
  set_source_files_properties(cli/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
