#pragma once

#include <cstdint>

namespace judge::runner {

// The kernel adds a reaped child's write calls to its parent's, and a runner makes none itself.
class WriteCounter {
  public:
    // Make it while the process is still dumpable: after that only root can open the count.
    WriteCounter();

    // False on a kernel without CONFIG_TASK_IO_ACCOUNTING.
    bool works() const { return file_ >= 0; }
    std::uint64_t calls_since_last_asked();

  private:
    int file_;
    std::uint64_t total_ = 0;
};

}  // namespace judge::runner
