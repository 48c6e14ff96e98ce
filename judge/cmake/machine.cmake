# Prints the number of cores and the megabytes of memory, on any system.
include(ProcessorCount)
ProcessorCount(cores)
if(cores EQUAL 0)
  set(cores 1)
endif()
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
message("${cores} ${megabytes}")
