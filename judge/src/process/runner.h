#pragma once

#include <optional>

#include "model/run_result.h"
#include "platform/runner_link.h"
#include "platform/this_process.h"
#include "process/capture.h"
#include "process/run_spec.h"
#include "runner/protocol.h"

namespace judge {

// What this kernel lets a runner enforce and measure.
struct Protection {
    int landlock_abi = 0;
    bool has_seccomp = false;
    bool counts_writes = false;
    Bytes largest_stack;

    bool has_enough_stack() const {
        return largest_stack >=
               (confines_programs() ? megabytes(1024) : Bytes{runner::kLinkedStackBytes});
    }
};

// The judge's end of one runner process. For one thread at a time.
class Runner {
  public:
    enum class Kind { kSolutions, kCompilers, kForkServers };

    // Returns before the process is ready, so that its start overlaps other work.
    explicit Runner(Kind kind = Kind::kSolutions, bool has_spare_core = false);

    // Standard output streams into `output` while the program runs.
    RunResult run(const RunSpec& spec, const StandardInput& input, const Sink& output);

    // `chore` is done once the next `run` has started its program, and so costs no time.
    void during_next_run(std::function<void()> chore) { chore_ = std::move(chore); }

    // A folder for the judge's own files, out of a solution's reach. It goes when the runner does,
    // even if the judge is killed.
    const fs::path& work_folder();

    Protection protection();

    // The steps of `run`, for a caller that watches two programs at once. `socket` becomes
    // readable when the program has ended.
    void start(const RunSpec& spec, std::initializer_list<int> streams, bool input_is_on_disk,
               runner::Peer peer = {});
    // Counts the program's time afresh, up to `cpu_time`, and lets a fork server fork once.
    void renew(Duration cpu_time);
    void stop();
    int socket() const { return link_.socket(); }
    int process() const { return link_.process(); }
    RunResult finish();
    // After `finish`: whether the program had ended before its last renewal.
    bool missed_renewal() const { return unheard_renewals_ > 0; }

  private:
    struct Outputs {
        Capture printed;
        ErrorCapture errors;
    };

    RunResult run_into_file(const RunSpec& spec, const StandardInput& input, const Sink& output);
    void spawn();
    [[noreturn]] void replace_and_throw();
    const runner::Hello& hello();
    void receive(void* packet, std::size_t size);

    Kind kind_;
    bool has_spare_core_;  // on which this thread may wait without sleeping
    fs::path parent_folder_;
    fs::path work_folder_;
    std::string program_;
    std::uint64_t unheard_renewals_ = 0;
    std::optional<runner::Hello> hello_;
    std::unique_ptr<Outputs> spare_;  // for the next run
    std::unique_ptr<Outputs> spent_;  // of the last one
    std::function<void()> chore_;
    RunnerLink link_;  // last, so that the runner ends before its pipes are closed
};

// Stops a started program if an exception passes by, so that its runner can be used again.
class RunningProgram {
  public:
    explicit RunningProgram(Runner& runner) : runner_(&runner) {}
    RunningProgram(const RunningProgram&) = delete;
    RunningProgram& operator=(const RunningProgram&) = delete;
    ~RunningProgram();

    RunResult finish() { return std::exchange(runner_, nullptr)->finish(); }

  private:
    Runner* runner_;
};

}  // namespace judge
