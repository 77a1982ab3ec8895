opscope_sources(views_sources .)
add_library(opscope_views STATIC ${views_sources})
opscope_compile_by_folder(opscope_views)
# Without the dependency, moc would not notice a new header.
set_target_properties(opscope_views PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${views_sources}")
target_link_libraries(opscope_views PUBLIC opscope_session Qt6::Widgets PRIVATE Qt6::DBus Qt6::Svg)

file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/samples/*)
qt_add_resources(opscope_views resources BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${resource_files})
qt_add_resources(opscope_views script BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${PROJECT_SOURCE_DIR}/tools/record_tensors.py)
