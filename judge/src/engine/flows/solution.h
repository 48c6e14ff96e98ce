#pragma once

#include "engine/search/grading.h"

// What run, stress and audit do first.
namespace judge {

// Throws if there is no such problem, or it is broken. `typed` becomes its folder's own name.
Problem open_problem(const Session& session, std::string& typed);

// Empty if it can be tested. Throws if it has no tests, and is not marked as untested.
Message why_untested(const Problem& problem, bool fixed_only = false);

// A solution that has compiled, and all that tests it.
struct Solution {
    Session& session;
    TestSuite& suite;
    const Submission& submission;

    const Problem& problem() const { return suite.problem(); }
    const Program& program() const { return submission.program.value(); }
    const Language& language() const { return program().language(); }
};

}  // namespace judge
