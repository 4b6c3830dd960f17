# The program finds its data relative to itself (src/base/resources.cpp), in the build tree too.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gridpress)
foreach(folder config fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/gridpress/${folder} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/gridpress)
endforeach()

install(TARGETS gridpress DESTINATION bin)
install(FILES README.md DESTINATION share/doc/gridpress)
install(DIRECTORY docs DESTINATION share/doc/gridpress)

# The program writes its own man page and completions, from its table of commands.
function(install_output destination)
  set(file ${PROJECT_BINARY_DIR}/generated/${destination})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET destination PARENT_PATH destination_folder)
  file(MAKE_DIRECTORY ${folder})
  list(JOIN ARGN " " arguments)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:gridpress>\" ${arguments}
    OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION share/${destination_folder})
endfunction()
install_output(man/man1/gridpress.1 manual)
install_output(bash-completion/completions/gridpress completion bash)
install_output(zsh/vendor-completions/_gridpress completion zsh)
install_output(fish/vendor_completions.d/gridpress.fish completion fish)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridpress maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
