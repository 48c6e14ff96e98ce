#pragma once

#include "engine/search/grading.h"
#include "model/request.h"

// What run, stress and audit do first.
namespace judge {

// Empty if it can be tested. Throws if it has no tests, and is not marked as untested.
Message why_untested(const Problem& problem, bool fixed_only = false);

// For a problem that has nothing to make inputs from: the ways to get something.
Message ways_to_tests(const Session& session, const Problem& problem, const Request& request);

// A solution that has compiled, and all that tests it.
struct Solution {
    Session& session;
    TestSuite& suite;
    const Submission& submission;
    Subject subject;

    const Problem& problem() const { return suite.problem(); }
    const Program& program() const { return submission.program.value(); }
    const Language& language() const { return program().language(); }
};

}  // namespace judge
