# zigzag._core, which scikit-build-core puts in a wheel with python/zigzag/.
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# Without a domain of its own, it would share its translator of exceptions with other modules.
nanobind_add_module(_core NB_DOMAIN zigzag NB_SUPPRESS_WARNINGS NOMINSIZE
                    matrices.cpp module.cpp tasks.cpp)
zigzag_target_defaults(_core)
target_compile_definitions(_core PRIVATE ZIGZAG_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE zigzag_tasks)
zigzag_gnu_options(_core -O1)
install(TARGETS _core LIBRARY DESTINATION zigzag)
install(FILES ../languages/python/driver.py DESTINATION zigzag RENAME _driver.py)
