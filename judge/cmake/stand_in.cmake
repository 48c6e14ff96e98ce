# Puts what a validator is compiled with in libexec/judge/stand-in: our stand-in for testlib.h, and
# its runtime. Built here, the runtime costs nothing when the cache is empty.
set(stand_in_folder "${PROJECT_BINARY_DIR}/libexec/judge/stand-in")
foreach(header testlib.h stand_in_calls.h)
  configure_file(stand_in/include/${header} "${stand_in_folder}/${header}" COPYONLY)
endforeach()

file(GLOB_RECURSE stand_in_sources CONFIGURE_DEPENDS stand_in/*.cpp)
add_library(judge_stand_in STATIC ${stand_in_sources})
# -Og saves more of the build than it costs a draw.
# It is linked into other programs, so it takes no sanitizer, and so not judge_options. C++17's
# headers are quicker to compile, and its jumps between stacks are more than _FORTIFY_SOURCE allows.
target_include_directories(judge_stand_in PRIVATE .)
target_compile_options(judge_stand_in PRIVATE -Og -fPIE -fno-lto -U_FORTIFY_SOURCE)
set_target_properties(judge_stand_in PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  CXX_STANDARD 17 CXX_EXTENSIONS ON OUTPUT_NAME runtime ARCHIVE_OUTPUT_DIRECTORY "${stand_in_folder}")
