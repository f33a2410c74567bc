# The program finds its files in share/quarters beside itself. In a build folder they are links to the checkout,
# so an edited table needs no rebuild.
set(QUARTERS_SHARE "${PROJECT_BINARY_DIR}/share/quarters")
file(MAKE_DIRECTORY "${QUARTERS_SHARE}")
foreach(folder data assets)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${QUARTERS_SHARE}/${folder}" SYMBOLIC)
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
find_program(MSGFMT msgfmt REQUIRED)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM language)
  set(folder "${QUARTERS_SHARE}/locale/${language}/LC_MESSAGES")
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${folder}/quarters.mo" DEPENDS "${catalogue}"
                     COMMAND "${MSGFMT}" --check -o "${folder}/quarters.mo" "${catalogue}" VERBATIM)
  list(APPEND compiled_catalogues "${folder}/quarters.mo")
endforeach()
add_custom_target(translations ALL DEPENDS ${compiled_catalogues})

# The migrations are compiled in.
file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/*.sql")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
foreach(migration IN LISTS migrations)
  file(READ "${migration}" script)
  string(APPEND scripts "R\"sql(${script})sql\",")
endforeach()
set(QUARTERS_MIGRATIONS "${PROJECT_BINARY_DIR}/generated/store/migrations.cpp")
configure_file("${PROJECT_SOURCE_DIR}/src/store/migrations.cpp.in" "${QUARTERS_MIGRATIONS}" @ONLY)
