# engine.js and engine.wasm, which web/src/engine/ loads.
add_executable(engine calls.cpp exports.cpp page_solution.cpp)
zigzag_target_defaults(engine)
target_link_libraries(engine PRIVATE zigzag_tasks)
target_link_options(engine PRIVATE
  --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 "-sENVIRONMENT=web,worker"
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
