# What `cmake --install` and CPack deliver: the program with its manual page and completions, and the
# library with its CMake package.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/zigzag")
install(TARGETS zigzag EXPORT zigzag)
install(DIRECTORY include/zigzag TYPE INCLUDE)
install(EXPORT zigzag NAMESPACE zigzag:: FILE zigzagConfig.cmake DESTINATION "${package_dir}")
# A later release always serves a program written for an earlier one.
write_basic_package_version_file(zigzagConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/zigzagConfigVersion.cmake" DESTINATION "${package_dir}")
install(FILES LICENSE TYPE DOC RENAME copyright)

if(ZIGZAG_PROGRAM)
  install(TARGETS zigzag_program)
  if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(packaging)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The zigzag authors")
  set(CPACK_PACKAGE_DESCRIPTION "A command-line program, and a static C++20 library with headers.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
