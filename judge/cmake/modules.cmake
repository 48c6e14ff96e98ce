add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# Arm's char is unsigned, and its fused multiply-add would make other inputs of the same seed.
add_compile_options(-fsigned-char -ffp-contract=off)
# g++ 12 sees overlapping copies inside std::string's operator+ where there are none.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_library(judge_options INTERFACE)
target_include_directories(judge_options INTERFACE "${PROJECT_SOURCE_DIR}/judge/src")
if(JUDGE_SANITIZE)
  target_compile_options(judge_options INTERFACE
    -fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all -g1)
  target_link_options(judge_options INTERFACE -fsanitize=${JUDGE_SANITIZE} -no-pie)
endif()

# Makes the target found::NAME. A static copy is preferred, because each shared library slows every
# start of the judge.
function(judge_find_library name header)
  find_library(${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  find_path(${name}_HEADERS ${header} REQUIRED)
  add_library(found::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(found::${name} INTERFACE "${${name}_LIBRARY}")
  target_include_directories(found::${name} INTERFACE "${${name}_HEADERS}")
endfunction()

# Fedora packages the static C and C++ libraries apart, and a Mac has none.
include(CheckLinkerFlag)
function(judge_link_if_possible target)
  string(MAKE_C_IDENTIFIER "LINKS${ARGN}" works)
  if(NOT APPLE)
    check_linker_flag(CXX "${ARGN}" ${works})
  endif()
  if(${works})
    target_link_options(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# Compiles a target's sources as one file: the standard headers cost more than our code does.
function(judge_compile_as_one target optimisation)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(JUDGE_SANITIZE)
    set(optimisation -O0)
  endif()
  target_compile_options(${target} PRIVATE ${optimisation})
endfunction()

# judge_module(NAME OPTIMISATION USES...) makes the library judge_NAME of the folder NAME.
# Users wait for this build, so only code that touches every byte of a case gets -O2 or more.
function(judge_module name optimisation)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(judge_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(judge_${name} PUBLIC judge_options ${ARGN})
  judge_compile_as_one(judge_${name} "${optimisation}")
endfunction()

# judge_subfolders(NAME FOLDERS...) adds folders within a module to its library.
function(judge_subfolders name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${name}/\\1/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(judge_${name} PRIVATE ${sources})
endfunction()

# The same for folders that run once and briefly: they are compiled apart, without optimisation.
function(judge_cold_subfolders name)
  add_library(judge_cold_${name} OBJECT EXCLUDE_FROM_ALL)
  list(TRANSFORM ARGN REPLACE "(.+)" "${name}/\\1/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(judge_cold_${name} PRIVATE ${sources})
  target_link_libraries(judge_cold_${name} PRIVATE judge_options)
  judge_compile_as_one(judge_cold_${name} -O0)
  target_sources(judge_${name} PRIVATE $<TARGET_OBJECTS:judge_cold_${name}>)
endfunction()
