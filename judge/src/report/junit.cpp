#include "report/junit.h"

#include <fmt/format.h>

#include "report/evidence.h"
#include "report/failure.h"
#include "report/layout.h"
#include "report/markup.h"

namespace judge {
namespace {

std::string attributes_of(const JunitReporter::Counts& counts) {
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", counts.tests,
                       counts.failures, counts.errors, in_seconds(counts.time));
}

struct JunitSuite {
    const ProblemResult& problem;
    std::string tests;
    JunitReporter::Counts counts;
    std::size_t skipped = 0;

    // `shown` is null for the test that stands for the problem itself.
    void add(const CaseResult& result, const CaseResult* shown) {
        ++counts.tests;
        counts.time += result.time;
        tests += fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")",
                             xml_text(problem.id), xml_text(result.name), in_seconds(result.time));
        if (result.verdict == Verdict::kAC) {
            tests += "/>\n";
            return;
        }
        const bool is_skipped = problem.untested || !result.fails();
        const bool is_error = result.verdict == Verdict::kError;
        ++(is_skipped ? skipped : is_error ? counts.errors : counts.failures);
        const Message why = result.message.empty() ? verdict_words(result.verdict) : result.message;
        tests += fmt::format(
            "><{0} type=\"{1}\" message=\"{2}\">{3}</{0}></testcase>\n",
            is_skipped ? "skipped"
            : is_error ? "error"
                       : "failure",
            code_of(result.verdict), xml_text(in_words(why, Locale::kEnglish)),
            is_skipped ? "" : xml_text(failure_details(problem, shown, Locale::kEnglish)));
    }
};

}  // namespace

void JunitReporter::on_result(const ProblemResult& result) {
    JunitSuite suite{result};
    for (const CaseResult& one : result.cases) suite.add(one, &one);
    const CaseResult* const failure = result.first_failure();
    if (result.verdict != (failure == nullptr ? Verdict::kAC : failure->verdict)) {
        suite.add({.name = result.verdict == Verdict::kCE ? "compile" : "problem",
                   .verdict = result.verdict,
                   .message = failure_cause(result)},
                  nullptr);
    }
    if (result.verdict == Verdict::kAC && result.worth.is_weak()) {
        const std::string rows = worth_rows(Console(-1, Locale::kEnglish), result.worth);
        suite.tests += "    <system-out>" + xml_text(rows) + "</system-out>\n";
    }
    suites_ += fmt::format("  <testsuite name=\"{}\" {} skipped=\"{}\">\n{}  </testsuite>\n",
                           xml_text(problem_name(result.id, result.title)),
                           attributes_of(suite.counts), suite.skipped, suite.tests);
    total_.tests += suite.counts.tests;
    total_.failures += suite.counts.failures;
    total_.errors += suite.counts.errors;
    total_.time += suite.counts.time;
}

void JunitReporter::on_finish() {
    deliver_("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" " +
             attributes_of(total_) + ">\n" + suites_ + "</testsuites>\n");
}

}  // namespace judge
