# engine.js and engine.wasm, which web/src/engine/ loads.
add_executable(engine calls.cpp exports.cpp)
zigzag_target_defaults(engine)
target_link_libraries(engine PRIVATE zigzag_tasks)
target_link_options(engine PRIVATE
  --bind --no-entry -sMODULARIZE -sEXPORT_ES6 "-sENVIRONMENT=web,worker"
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
zigzag_site_libraries("${PROJECT_BINARY_DIR}/node_modules")
# The page tells the engine where its files are. Later releases always look for themselves.
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
  target_link_options(engine PRIVATE -sUSE_ES6_IMPORT_META=0)
endif()
