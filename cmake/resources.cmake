# The program finds its files in share/quarters beside itself. In a build folder they are links to the checkout,
# so an edited table needs no rebuild.
set(QUARTERS_SHARE "${PROJECT_BINARY_DIR}/share/quarters")
file(MAKE_DIRECTORY "${QUARTERS_SHARE}")
foreach(folder data assets)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${QUARTERS_SHARE}/${folder}" SYMBOLIC)
endforeach()
