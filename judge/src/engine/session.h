#pragma once

#include "engine/timesheet.h"
#include "engine/workers.h"
#include "library/libraries.h"
#include "toolchain/toolchain.h"

namespace judge {

// What one command works with.
struct Session {
    Session(Repository found, unsigned jobs, ExecutorFactory make_executor = make_confined_executor)
        : repository(std::move(found)),
          toolchain(repository.settings, repository.root),
          pool(jobs, std::move(make_executor)) {}

    // Does `work` on a worker, while this thread calls `tick`.
    void run(
        const std::function<void(Worker&)>& work, const std::function<void()>& tick = [] {}) {
        const auto once = [&](Worker& worker, std::size_t) {
            work(worker);
            return true;
        };
        pool.run(1, once, tick);
    }

    const Repository repository;
    const Libraries libraries{repository};
    Toolchain toolchain;
    Timesheet timesheet;  // of test programs
    WorkerPool pool;
};

// What the user should hear once: confinement that this kernel lacks, or a cache that has moved.
std::vector<Message> machine_notes(Session& session, const Protection& protection);

}  // namespace judge
