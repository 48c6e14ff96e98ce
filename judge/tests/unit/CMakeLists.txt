find_package(GTest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

add_custom_target(unit_tests)

# One test program for each folder, which mirrors a folder of judge/src.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(REMOVE_ITEM folders CMakeLists.txt)
if(NOT JUDGE_IMPORT)
  list(REMOVE_ITEM folders statement)
endif()
foreach(module IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS "${module}/*.cpp")
  add_executable(test_${module} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(test_${module} PRIVATE
    judge_${module} GTest::gtest_main ${RAPIDCHECK_LIBRARY})
  target_compile_definitions(test_${module} PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(test_${module} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  judge_compile_as_one(test_${module} -O0)
  add_test(NAME ${module} COMMAND test_${module})
  set_tests_properties(${module} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=2164")
  add_dependencies(unit_tests test_${module})
endforeach()
target_link_libraries(test_diagnose PRIVATE judge_report)
target_link_libraries(test_spec PRIVATE judge_report)
target_link_libraries(test_engine PRIVATE judge_report)
