#pragma once

#include <set>

#include "engine/judging/programs.h"
#include "engine/judging/test_case.h"

namespace judge {

// What a program did with one input.
struct Observation {
    struct Count {
        std::uint32_t place = 0;  // a block of code, or a line; the same in every run
        std::uint64_t times = 0;
    };
    struct Comparison {
        std::int64_t left = 0;
        std::int64_t right = 0;
    };

    // It exited with 0, within the time and memory allowed, and `output` is whole.
    bool has_ended_well = false;
    std::string output;
    Duration cpu_time{};

    // The rest is empty unless it was traced. It does not vary from run to run.
    std::vector<Count> counts;            // by place; also of a run that was stopped
    std::vector<Comparison> comparisons;  // of unequal numbers: a few for each place
    Bytes allocated;                      // the most that it held at once, as far as is known
};

// Runs a program far more often than the judge can start it, and may trace it. It is confined
// like any other. What it shows of a solution only steers a search: no verdict rests on it.
// Thread-safe.
class Probe {
  public:
    enum class Kind { kPlain, kTraced };

    // `program` was built from `request`. Null if its language has no quicker way to run, or the
    // build fails. Where it cannot be traced, the probe is a plain one.
    static std::unique_ptr<Probe> build(Session& session, const BuildRequest& request,
                                        const Program& program, Kind kind);
    // For a program that is a server itself (servers/protocol.h). Null if it does not start.
    static std::unique_ptr<Probe> of_server(const Program& server);
    virtual ~Probe() = default;

    virtual bool is_traced() const = 0;
    // It is stopped after `cpu_time`. None if the probe broke; after a few of those, always none.
    virtual std::optional<Observation> observe(const CaseText& input, Duration cpu_time) const = 0;
    // The source's lines that hold code, none of which is among `reached`. Empty if not known.
    virtual std::vector<std::size_t> lines_missed(Worker& worker,
                                                  const std::set<std::uint32_t>& reached) const = 0;
};

}  // namespace judge
