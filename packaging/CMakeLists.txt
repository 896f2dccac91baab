# The manual page and the shells' completions, written by a program that knows the commands.
add_executable(zigzag_manual manual.cpp)
zigzag_target_defaults(zigzag_manual)
target_link_libraries(zigzag_manual PRIVATE zigzag_cli)
target_compile_options(zigzag_manual PRIVATE -O0)

# Fills the template zigzag.KIND, and installs it as NAME in each of the folders that follow.
function(zigzag_generated kind name)
  set(template "${CMAKE_CURRENT_SOURCE_DIR}/zigzag.${kind}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/filled.${kind}")
  add_custom_command(OUTPUT "${output}" DEPENDS zigzag_manual "${template}"
                     COMMAND zigzag_manual ${kind} "${template}" "${output}")
  add_custom_target(zigzag_${kind} ALL DEPENDS "${output}")
  foreach(folder IN LISTS ARGN)
    install(FILES "${output}" DESTINATION "${folder}" RENAME ${name})
  endforeach()
endfunction()

set(data "${CMAKE_INSTALL_DATAROOTDIR}")
zigzag_generated(man zigzag.1 "${CMAKE_INSTALL_MANDIR}/man1")
zigzag_generated(bash zigzag "${data}/bash-completion/completions")
# Under /usr, Debian's zsh looks only in the second.
zigzag_generated(zsh _zigzag "${data}/zsh/site-functions" "${data}/zsh/vendor-completions")
