# The composition root: the registry, the command line and the program itself.
get_property(games GLOBAL PROPERTY quarters_games)
list(TRANSFORM games REPLACE "(.+)" "macro(\\1)" OUTPUT_VARIABLE each_game)
list(JOIN each_game " " each_game)
configure_file(app/plugs/build_facts.hpp.in "${PROJECT_BINARY_DIR}/generated/app/build_facts.hpp" @ONLY)

list(TRANSFORM games APPEND _game OUTPUT_VARIABLE erased_games)
quarters_part(app app USES host ${erased_games})
quarters_part(cli app/cli USES app lab HIDES CLI11::CLI11)

list(TRANSFORM games APPEND _cabinet OUTPUT_VARIABLE cabinets)
quarters_part(cabinet app/cabinet USES app store ui ${cabinets})
quarters_part(arcade app/arcade USES cabinet)
quarters_part(rehearsal app/rehearsal USES arcade)

add_executable(quarters app/program/main.cpp)
target_link_libraries(quarters PRIVATE cli)
if(QUARTERS_WINDOW)
  target_sources(quarters PRIVATE app/program/window.cpp app/program/shot.cpp)
  target_link_libraries(quarters PRIVATE rehearsal platform)
else()
  target_sources(quarters PRIVATE app/program/no_window.cpp)
endif()
set_target_properties(quarters PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
