#pragma once

#include "process/runner.h"

namespace judge {

// The judge's end of a program that runs a solution on input after input (servers/protocol.h). It
// has a runner of its own, and is started again whenever it has ended. For one thread at a time.
class Server {
  public:
    // The limits hold for each input, but for the CPU time.
    Server(RunSpec spec, Runner::Kind kind);

    // False if it does not get ready.
    bool start();
    // None if the server broke. A run that reaches a limit takes the server with it.
    std::optional<RunResult> run(std::string_view input, Duration cpu_time);

    // Of the last run.
    const Fd& output() const { return output_; }
    const Fd& trace() const { return trace_; }

  private:
    std::string_view next_packet(std::span<char> buffer);
    RunResult stop();

    RunSpec spec_;
    Runner::Kind kind_;
    Fd input_ = make_output_file();
    Fd output_ = make_output_file();
    Fd trace_ = make_output_file();
    Fd control_;  // closed unless it is running
    Runner runner_;
};

}  // namespace judge
