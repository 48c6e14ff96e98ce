# Import and listen are a program of their own: their libraries would slow every start of the
# judge, and a plain build must not need them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(IMPORT_LIBRARIES REQUIRED IMPORTED_TARGET gumbo minizip yaml-cpp)
# Debian compiles cpp-httplib; elsewhere it is only a header.
pkg_check_modules(HTTPLIB QUIET IMPORTED_TARGET cpp-httplib)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(judge_import STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(judge_import PUBLIC
  judge_options judge_library judge_statement PkgConfig::IMPORT_LIBRARIES Threads::Threads)
if(HTTPLIB_FOUND)
  target_link_libraries(judge_import PUBLIC PkgConfig::HTTPLIB)
endif()
judge_compile_as_one(judge_import -O1)

file(GLOB sources CONFIGURE_DEPENDS ../import_cli/*.cpp)
add_executable(judge-import ${sources})
target_link_libraries(judge-import PRIVATE judge_import judge_report)
# The linker keeps this unit's copies of std::string's members, for the statement reader too.
judge_compile_as_one(judge-import -O1)
set_target_properties(judge-import PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/judge")
