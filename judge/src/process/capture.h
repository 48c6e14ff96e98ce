#pragma once

#include <string>

#include "base/fd.h"
#include "model/run_result.h"

namespace judge {

// A pipe that a program writes to. We keep both ends open, so that it never gets SIGPIPE.
class Capture {
  public:
    Capture();

    int read_end() const { return pipe_.read_end.get(); }
    int write_end() const { return pipe_.write_end.get(); }

    // Empty if nothing is waiting. Valid until this thread reads any capture again.
    std::string_view read();

  private:
    Pipe pipe_;
};

// Keeps the start and the end of standard error.
class ErrorCapture : public Capture {
  public:
    bool read_some();
    void finish_into(RunResult& result);

  private:
    std::string head_;
    std::string tail_;
    Bytes size_;
    bool dropped_middle_ = false;
};

}  // namespace judge
