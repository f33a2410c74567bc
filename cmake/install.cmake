# What `cmake --install` puts where, and the Debian package of the same files.
# The program looks for share/quarters beside its bin folder, so an installed tree can be moved as a whole.
set(manual_page "${PROJECT_BINARY_DIR}/quarters.6.gz")
add_custom_command(OUTPUT "${manual_page}" DEPENDS quarters
                   COMMAND quarters manual > quarters.6
                   COMMAND gzip -9nf quarters.6
                   WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" VERBATIM)
add_custom_target(manual_page ALL DEPENDS "${manual_page}")

install(TARGETS quarters RUNTIME DESTINATION bin)
install(DIRECTORY data assets "${QUARTERS_SHARE}/locale" DESTINATION share/quarters)
install(FILES "${manual_page}" DESTINATION share/man/man6)
install(FILES README.md README.zh_TW.md README.zh_CN.md CONTRIBUTING.md DESTINATION share/doc/quarters)
install(DIRECTORY docs examples DESTINATION share/doc/quarters PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/quarters RENAME copyright)
install(FILES packaging/quarters.bash DESTINATION share/bash-completion/completions RENAME quarters)
install(FILES packaging/quarters.zsh DESTINATION share/zsh/vendor-completions RENAME _quarters)
install(FILES packaging/quarters.fish DESTINATION share/fish/vendor_completions.d)

if(QUARTERS_WINDOW)
  install(FILES packaging/quarters.desktop DESTINATION share/applications)
  install(FILES packaging/games.quarters.Quarters.metainfo.xml DESTINATION share/metainfo)
  install(FILES packaging/quarters.xml DESTINATION share/mime/packages)
  install(FILES assets/ui/logo.svg DESTINATION share/icons/hicolor/scalable/apps RENAME quarters.svg)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-noto-cjk")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-color-emoji")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Quarters authors <quarters@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "offline arcade of four games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Cyber Top, Pour Decisions, Dungeon Sweeper and Pong. Every game can be
resumed, replayed and shared by seed, and all of its numbers are in tables
that can be changed.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
include(CPack)
