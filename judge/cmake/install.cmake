# After `sudo make install` this file is root's, and the user's next install could not rewrite it.
install(CODE "file(REMOVE [[${PROJECT_BINARY_DIR}/install_manifest.txt]])")

# The judge finds its companions at ../libexec/judge from itself, so the tree can be moved, and
# these two folders are not configurable.
install(TARGETS judge DESTINATION bin)
install(TARGETS judge_runner DESTINATION libexec/judge)
foreach(folder include servers stand-in)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/libexec/judge/${folder}" DESTINATION libexec/judge OPTIONAL)
endforeach()
if(TARGET judge-import)
  install(TARGETS judge-import DESTINATION libexec/judge)
endif()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/problems" "${PROJECT_SOURCE_DIR}/testcases"
  DESTINATION share/judge/shelf PATTERN wrong EXCLUDE PATTERN ".*" EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION share/doc/boj-judge RENAME copyright)
install(CODE [[set(judge "$<TARGET_FILE:judge>")]])
install(SCRIPT "${CMAKE_CURRENT_LIST_DIR}/install_completions.cmake")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME boj-judge)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "local judge for Baekjoon Online Judge (BOJ) solutions")
set(CPACK_PACKAGE_DESCRIPTION
  "Compiles a solution as BOJ does, runs it on fixed and generated cases under
time and memory limits, and says why it fails.")
set(CPACK_PACKAGE_CONTACT "The project's contributors" CACHE STRING "The .deb's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, pypy3, python3, wl-clipboard | xclip")
include(CPack)
