# Puts what a probed program runs with in libexec/judge/servers.
set(servers_folder "${PROJECT_BINARY_DIR}/libexec/judge/servers")
foreach(script fork_server.py rewind.py tracer.py JudgeServer.java)
  configure_file(servers/${script} "${servers_folder}/${script}" COPYONLY)
endforeach()

# These are linked into C programs too, so they take no sanitizer and nothing of the C++ library.
foreach(part fork_server tracer)
  add_library(judge_${part} STATIC servers/${part}.cpp)
  target_include_directories(judge_${part} PRIVATE .)
  target_compile_options(judge_${part} PRIVATE -O2 -g0 -fPIE -fno-lto -fno-exceptions)
  set_target_properties(judge_${part} PROPERTIES
    OUTPUT_NAME ${part} ARCHIVE_OUTPUT_DIRECTORY "${servers_folder}")
endforeach()
target_sources(judge_fork_server PRIVATE servers/rewind.cpp)
