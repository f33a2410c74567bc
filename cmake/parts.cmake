# How a folder becomes a target, and a game a set of them.

# quarters_part(NAME FOLDER [USES target...] [HIDES target...] [WITH source...])
# A library of the sources in FOLDER. Its headers show what it USES, and only its sources see what it HIDES.
function(quarters_part name folder)
  cmake_parse_arguments(PARSE_ARGV 2 part "" "" "USES;HIDES;WITH")
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  add_library(${name} STATIC ${sources} ${part_WITH})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(${name} PUBLIC ${part_USES} PRIVATE ${part_HIDES})
endfunction()

# quarters_game(ID TRAITS [ENGINE...])
# Builds src/games/ID, whose game.hpp declares quarters::ID::TRAITS, and offers it everywhere.
function(quarters_game id traits)
  quarters_part(${id}_rules games/${id}/rules USES kernel ${ARGN})
  quarters_part(${id}_meta games/${id}/meta USES ${id}_rules)
  quarters_part(${id}_bots games/${id}/bots USES ${id}_rules)
  set(plugs "${PROJECT_BINARY_DIR}/generated/app/plugs")
  configure_file("${PROJECT_SOURCE_DIR}/src/app/plugs/rules.cpp.in" "${plugs}/${id}_rules.cpp" @ONLY)
  add_library(${id}_game STATIC "${plugs}/${id}_rules.cpp")
  target_link_libraries(${id}_game PUBLIC ${id}_meta ${id}_bots host)

  quarters_part(${id}_screens games/${id}/screens USES ${id}_meta ui)
  configure_file("${PROJECT_SOURCE_DIR}/src/app/plugs/screens.cpp.in" "${plugs}/${id}_screens.cpp" @ONLY)
  add_library(${id}_cabinet STATIC "${plugs}/${id}_screens.cpp")
  target_link_libraries(${id}_cabinet PUBLIC ${id}_game ${id}_screens store)
  if(EXISTS "${PROJECT_SOURCE_DIR}/src/games/${id}/tools")
    quarters_part(${id}_tools games/${id}/tools USES ${id}_meta lab store)
    target_link_libraries(${id}_game PUBLIC ${id}_tools)
  endif()
  set_property(GLOBAL APPEND PROPERTY quarters_games ${id})
endfunction()
