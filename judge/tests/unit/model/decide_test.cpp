#include "model/decide.h"

#include <gtest/gtest.h>

#include <csignal>

namespace judge {
namespace {

using namespace std::chrono_literals;

Language language_named(std::string_view id) {
    return *language_with_id(built_in_languages(), id);
}

std::optional<Verdict> decide(const RunResult& run) {
    return verdict_of_run(run, {.time = 1s, .memory = megabytes(128)}, language_named("c++17"));
}

TEST(Decide, ARunAtItsLimitsIsLeftToItsOutput) {
    EXPECT_EQ(decide({.cpu_time = 1s, .memory = megabytes(128)}), std::nullopt);
}

TEST(Decide, AnOverrunCountsEvenIfTheProgramFinished) {
    EXPECT_EQ(decide({.cpu_time = 1001ms}), Verdict::kTLE);
    EXPECT_EQ(decide({.memory = megabytes(129)}), Verdict::kMLE);
}

TEST(Decide, OurOwnKillIsNeverARuntimeError) {
    EXPECT_EQ(decide({.stop = Stop::kIdle, .signal = SIGKILL}), Verdict::kTLE);
    EXPECT_EQ(decide({.stop = Stop::kMemory, .signal = SIGKILL}), Verdict::kMLE);
    EXPECT_EQ(decide({.stop = Stop::kOutput, .signal = SIGKILL}), Verdict::kOLE);
}

TEST(Decide, TellsACrashFromAFullStackAndARefusedAllocation) {
    EXPECT_EQ(decide({.signal = SIGSEGV, .memory = megabytes(2)}), Verdict::kRE);
    EXPECT_EQ(decide({.signal = SIGSEGV, .memory = megabytes(127)}), Verdict::kMLE);
    EXPECT_EQ(decide({.signal = SIGABRT, .errors = "what(): std::bad_alloc"}), Verdict::kMLE);
    EXPECT_EQ(decide({.errors = "caught std::bad_alloc"}), std::nullopt);
}

TEST(Decide, WhoeverFailedFirstDecidesADialogue) {
    EXPECT_EQ(verdict_of_dialogue(Verdict::kRE, Verdict::kError, false), Verdict::kError);
    EXPECT_EQ(verdict_of_dialogue(Verdict::kRE, Verdict::kWA, true), Verdict::kWA);
    EXPECT_EQ(verdict_of_dialogue(Verdict::kTLE, Verdict::kWA, false), Verdict::kTLE);
    EXPECT_EQ(verdict_of_dialogue(Verdict::kRE, Verdict::kAC, true), Verdict::kRE);
}

TEST(Decide, ChargesWriteCallsInPlaceOfTheKernelsTime) {
    const RunResult run{.cpu_time = 700ms, .system_time = 600ms, .write_calls = 100'000};
    EXPECT_EQ(estimate_on_boj(run, 20us, 1).value().time, 2100ms);
    EXPECT_EQ(estimate_on_boj(run, 1us, 1).value().time, 700ms);
    EXPECT_FALSE(estimate_on_boj(run, 0us, 1));
    EXPECT_FALSE(estimate_on_boj({.write_calls = 999}, 20us, 1));
}

TEST(Decide, SlowsDownOnlyTheProgramsOwnWork) {
    const RunResult run{.cpu_time = 700ms, .system_time = 100ms, .write_calls = 10'000};
    EXPECT_EQ(estimate_on_boj(run, 0us, 2.5).value().time, 1600ms);
    const Estimate both = estimate_on_boj(run, 20us, 2).value();
    EXPECT_EQ(both.time, 1400ms);
    EXPECT_FALSE(both.is_mostly_writes);
    EXPECT_TRUE(estimate_on_boj(run, 90us, 2).value().is_mostly_writes);
    EXPECT_FALSE(is_late_on_boj({.cpu_time = 625ms}, 20us, 2, {.time = 1s}));
    EXPECT_TRUE(is_late_on_boj({.cpu_time = 626ms}, 20us, 2, {.time = 1s}));
}

TEST(Decide, OnlyAnEstimateWellPastTheLimitIsTle) {
    EXPECT_FALSE(is_late_on_boj({.write_calls = 62'500}, 20us, 1, {.time = 1s}));
    EXPECT_TRUE(is_late_on_boj({.write_calls = 62'501}, 20us, 1, {.time = 1s}));
    EXPECT_FALSE(
        is_late_on_boj({.write_calls = 99'000, .errors_size = {50'000}}, 20us, 1, {.time = 1s}));
}

TEST(Limits, FollowTheBonusUnlessTheProblemSaysOtherwise) {
    ProblemConfig config{.limits = {2s, megabytes(128)}};
    EXPECT_EQ(limits_for(config, language_named("java")).time, 5s);
    EXPECT_EQ(limits_for(config, language_named("pypy3")).memory, megabytes(384));
    config.extra_time = false;
    EXPECT_EQ(limits_for(config, language_named("java")).time, 2s);
    config.language_limits["java"].memory = megabytes(512);
    EXPECT_EQ(limits_for(config, language_named("java")).memory, megabytes(512));
    EXPECT_FALSE(limits_for(config, language_named("java")).assumed);
    EXPECT_TRUE(limits_for({}, language_named("java")).assumed);
}

}  // namespace
}  // namespace judge
