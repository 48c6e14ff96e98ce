#pragma once

#include "engine/probe/probe.h"
#include "engine/search/evaluation.h"
#include "engine/suite/test_suite.h"

namespace judge {

// What the solution and the reference did with one input.
struct Sighting {
    Draw draw;
    std::optional<Observation> solution;
    std::optional<Observation> reference;
};

// The sum of its counts: a cost that does not vary with the machine or its load.
std::uint64_t work_of(const Observation& observation);

// Passes small inputs on probes, so that only those in doubt cost an ordinary run.
class Screen {
  public:
    static constexpr Bytes kLargestInput = kilobytes(16);

    Screen(Session& session, TestSuite& suite, const Program& solution);

    // Without `compiles`, only the probes that need no C or C++ compiler.
    void build(Worker& worker, bool compiles);
    // Gives up tracing a program whose small inputs are mostly costly, as that only slows it.
    void drop_slow_probes();

    // Thread-safe, as long as neither of those is called.
    Sighting look(Worker& worker, std::string name, CaseText input) const;

    // Null unless the solution is traced.
    const Probe* tracer() const;

  private:
    struct Side {
        const Program* program = nullptr;
        bool is_tried = false;
        std::unique_ptr<Probe> probe;
        mutable std::atomic<int> costly_less_cheap = 0;
    };

    static std::optional<Observation> observe(const Side& side, const CaseText& input);

    Session& session_;
    TestSuite& suite_;
    Side solution_;
    Side reference_;
};

}  // namespace judge
