include(GNUInstallDirs)

# The program finds its data relative to itself (src/base/resources.cpp), in the build tree too.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gridpress)
foreach(folder config fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/gridpress/${folder} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/gridpress)
endforeach()
