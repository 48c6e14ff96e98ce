#pragma once

#include <memory>

#include "process/dialogue.h"

namespace judge {

// How the engine runs a program; its tests put a fake here. For one thread at a time.
class Executor {
  public:
    virtual ~Executor() = default;

    // Standard output streams into `output` while the program runs.
    virtual RunResult run(const RunSpec& spec, const StandardInput& input, const Sink& output) = 0;
    // Each reads what the other prints.
    virtual DialogueResult converse(const RunSpec& solution, const RunSpec& interactor) = 0;
    // For the judge's own files, out of a solution's reach.
    virtual const fs::path& work_folder() = 0;
    virtual Protection protection() = 0;
    // `chore` may be done while the next program starts, and so cost no time; or never.
    virtual void during_next_run(const std::function<void()>& /*chore*/) {}
};

// With `has_spare_core`, it may wait without sleeping.
using ExecutorFactory = std::function<std::unique_ptr<Executor>(bool has_spare_core)>;

std::unique_ptr<Executor> make_confined_executor(bool has_spare_core);

}  // namespace judge
