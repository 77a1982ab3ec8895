# What `cmake --install` puts where, the Debian package, and the programs of a wheel.

include(GNUInstallDirs)

# The libraries are private. They are found relative to the program, so that any prefix works.
set(private_libraries ${CMAKE_INSTALL_LIBDIR}/opscope)
file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/opscope)
if(SKBUILD)
    set(private_libraries lib)
    set(from_program ../lib)
endif()
set_target_properties(opscope PROPERTIES INSTALL_RPATH "$ORIGIN/${from_program}")
set_target_properties(opscope_kernels PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS opscope)
install(TARGETS opscope_base opscope_kernels DESTINATION ${private_libraries})
foreach(level v3 v4)
    if(TARGET opscope_kernels_${level})
        set_target_properties(opscope_kernels_${level} PROPERTIES INSTALL_RPATH "$ORIGIN/../..")
        install(TARGETS opscope_kernels_${level} DESTINATION ${private_libraries}/glibc-hwcaps/x86-64-${level})
    endif()
endforeach()

if(SKBUILD)
    return()
endif()

set(id org.opscope.opscope)
install(FILES resources/desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/desktop/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/opscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES tools/record_tensors.py DESTINATION ${CMAKE_INSTALL_DATADIR}/opscope)

# The program writes its own manual page from its options, so that the two cannot drift apart.
add_custom_command(OUTPUT opscope.1.gz
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C $<TARGET_FILE:opscope> --man-page > opscope.1
    COMMAND gzip -9nf opscope.1
    DEPENDS opscope VERBATIM)
add_custom_target(opscope_man_page ALL DEPENDS opscope.1.gz)
install(FILES ${PROJECT_BINARY_DIR}/opscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The opscope maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "debugger for neural-network graphs")
set(CPACK_PACKAGE_DESCRIPTION
"opscope draws TensorFlow and ONNX models, steps through their conversion to
ONNX one rewrite at a time, and evaluates any node at any step. It needs no
TensorFlow, Python or network.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
include(CPack)
