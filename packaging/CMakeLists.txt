# Two components: "cli" needs no display library, and "window" is the rest.
set(share ${CMAKE_INSTALL_DATADIR})
configure_file(org.cudnn-setup.helper.policy.in org.cudnn-setup.helper.policy @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.cudnn-setup.helper.policy DESTINATION ${share}/polkit-1/actions COMPONENT cli)
install(FILES cudnn-setup.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
install(FILES completions/bash DESTINATION ${share}/bash-completion/completions RENAME cudnn-setup COMPONENT cli)
install(FILES completions/zsh DESTINATION ${share}/zsh/vendor-completions RENAME _cudnn-setup COMPONENT cli)
install(FILES completions/fish DESTINATION ${share}/fish/vendor_completions.d RENAME cudnn-setup.fish COMPONENT cli)

install(FILES cudnn-setup.desktop DESTINATION ${share}/applications COMPONENT window)
install(FILES cudnn-setup.xml DESTINATION ${share}/mime/packages COMPONENT window)
install(FILES org.cudnn_setup.app.metainfo.xml DESTINATION ${share}/metainfo COMPONENT window)
install(FILES ../resources/icons/cudnn-setup.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT window)
