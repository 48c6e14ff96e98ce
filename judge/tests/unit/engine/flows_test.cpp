#include "base/text.h"
#include "engine/flows/audit.h"
#include "engine/flows/judge_problem.h"
#include "engine/flows/stress.h"
#include "engine/search/shrink.h"
#include "fake_executor.h"

namespace judge {
namespace {

class Flows : public FakeProblem {
  protected:
    ProblemResult run() {
        ProblemResult result;
        Session& open = session();
        open.run([&](Worker& worker) {
            result = judge_problem(open, worker, {"p"}, {}, [](const ProblemResult&) {});
        });
        return result;
    }

    // It ends when it finds something; the time only guards against a hang.
    StressResult search(bool exhaustive = false) {
        const StressOptions options{.search = {7, std::chrono::minutes(10), exhaustive}};
        return stress(session(), {"p"}, options, [](const Message&) {});
    }

    std::vector<std::string> faults_of_audit() {
        std::vector<std::string> faults;
        Session& open = session();
        open.run([&](Worker& worker) {
            for (const AuditFinding& found : audit(open, worker, "p", std::nullopt).findings) {
                if (!found.is_fine) faults.emplace_back(found.message.id());
            }
        });
        return faults;
    }

    static Behaviour sum_unless(const std::function<bool(const Numbers&)>& is_hard,
                                const FakeRun& instead) {
        return [=](const Numbers& numbers) { return is_hard(numbers) ? instead : sum(numbers); };
    }
    static bool has_large_value(const Numbers& numbers) { return std::ranges::max(numbers) >= 700; }
    static bool is_long(const Numbers& numbers) { return numbers.size() >= 321; }
};

TEST_P(Flows, ARightSolutionIsAStrongGreen) {
    solution(sum);
    const ProblemResult result = run();
    EXPECT_EQ(result.verdict, Verdict::kAC) << english(result.message);
    EXPECT_EQ(result.facts.full_size, FullSize::kReached);
    EXPECT_EQ(result.facts.compared(), result.cases.size() - 1);
    EXPECT_FALSE(result.worth.is_weak());
}

TEST_P(Flows, RunAndStressShrinkToTheSameInput) {
    solution(sum_unless(has_large_value, prints(0)));
    EXPECT_EQ(run().counterexample.value().evidence.value().input.text, "1\n700\n");
    EXPECT_EQ(search().counterexample.value().evidence.value().input.text, "1\n700\n");
}

TEST_P(Flows, AFaultThatNeedsALargeInputIsDescribed) {
    solution(sum_unless(is_long, crashes()));
    const StressResult result = search();
    EXPECT_EQ(result.verdict, Verdict::kRE);
    EXPECT_EQ(english(result.counterexample.value().evidence.value().description),
              "N = 321, every A is 1");
}

TEST_P(Flows, ShrinkingKeepsTheVerdict) {
    solution([](const Numbers& numbers) { return numbers.size() < 3 ? crashes() : prints(0); });
    Session& open = session();
    const Problem problem = load_problem(open.repository, "p");
    TestSuite suite(open, problem);
    const Submission built =
        submit(open, problem, choose_source(problem, open.repository.settings));
    const Trial trial = trial_for_search(suite, built.program.value());
    open.run([&](Worker& worker) {
        const TestCase test{"wide", true, CaseText::of_text("5\n9 8 7 6 5\n"),
                            CaseText::of_text("35\n")};
        const Failure least =
            shrink(worker, suite, trial, {test, trial(worker, test)}, std::chrono::minutes(10));
        EXPECT_EQ(least.result.verdict, Verdict::kWA);
        EXPECT_EQ(least.test.input.text(), "3\n1 1 1\n");
    });
}

TEST_P(Flows, AReferenceThatCrashesIsNoPassAndNoRejection) {
    solution(sum);
    program("testcases/p/reference", sum_unless(is_long, crashes()));
    EXPECT_EQ(run().verdict, Verdict::kError);
    const StressResult result = search();
    EXPECT_EQ(result.verdict, Verdict::kError);
    EXPECT_TRUE(contains(english(result.message), "it broke"));
}

TEST_P(Flows, AReferenceThatFailsASampleBlamesNobody) {
    solution(sum);
    program("testcases/p/reference", [](const Numbers&) { return prints(-1); });
    EXPECT_EQ(run().message.id(), "suite.oracle_disagrees");
    EXPECT_EQ(search().message.id(), "suite.oracle_disagrees");
}

TEST_P(Flows, WhatABruteForceCannotAnswerWeakensTheGreen) {
    solution(sum);
    fs::remove(root() / "testcases/p/reference.fake");
    program("testcases/p/brute", sum_unless(is_long, runs_for_ever()));
    const ProblemResult result = run();
    EXPECT_EQ(result.verdict, Verdict::kAC);
    EXPECT_GT(result.facts.unanswered, 0);
    EXPECT_TRUE(result.worth.is_weak());
}

TEST_P(Flows, NoInputThatTheValidatorRefusesReachesTheSolution) {
    const FakeRun refusal{"", {.exit_code = 43}};
    program("testcases/p/validator", sum_unless(has_large_value, refusal));
    solution(sum_unless(has_large_value, crashes()));
    const ProblemResult result = run();
    EXPECT_EQ(result.verdict, Verdict::kAC);
    EXPECT_GT(result.facts.dropped, 0);
}

TEST_P(Flows, AnExhaustiveSearchTriesEachInputOnce) {
    write("testcases/p/input.spec", "N\nA[N]\nwhere\n1 <= N <= 3\n1 <= A <= 7\n");
    solution(sum);
    const TestFacts facts = search(true).facts;
    EXPECT_TRUE(facts.is_exhaustive);
    EXPECT_EQ(facts.generated, 7 + 7 * 7 + 7 * 7 * 7);
    EXPECT_EQ(facts.repeated, 0);
}

TEST_P(Flows, AnAuditHoldsWrongSolutionsToTheirNames) {
    solution(sum);
    program("testcases/p/wrong/re-long", sum_unless(is_long, crashes()));
    program("testcases/p/wrong/tle-long", sum_unless(is_long, crashes()));
    program("testcases/p/wrong/wa-right", sum);
    EXPECT_EQ(faults_of_audit(),
              (std::vector<std::string>{"audit.other_verdict", "audit.not_caught"}));
}

INSTANTIATE_TEST_SUITE_P(Jobs, Flows, testing::Values(1, 4));

}  // namespace
}  // namespace judge
