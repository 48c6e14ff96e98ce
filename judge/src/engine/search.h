#pragma once

#include <set>

#include "engine/explain.h"

namespace judge {

struct SearchOptions {
    std::uint64_t seed = 1;
    std::optional<Duration> time;  // none: until the inputs run out
    bool exhaustive = false;
};

// A failing input, and how it failed. The evidence holds whole texts.
struct Catch {
    TestCase test;
    CaseResult result;
};

struct SearchRecord {
    TestFacts facts{.scope = Scope::kSearch};
    std::set<std::string> fingerprints;   // of the first inputs: enough to tell a thin search
    std::vector<CaseText> largest;        // those planned as full-size, then the longest other
    std::vector<CaseResult> extremes;     // the slowest trial, and the one with most memory
    std::optional<CaseResult> undecided;  // on the shortest input
    Clock::duration busy{};               // of all workers together

    void add(const TestCase& test, const CaseResult& result, bool is_planned_large);
};

// Looks for an input on which one program fails, on every core.
class Search {
  public:
    // `sanitized`, if given, also runs each input that has no answer to compare with.
    Search(Exam& exam, const Program& program, const DebugBuild* sanitized = nullptr)
        : exam_(exam), program_(program), sanitized_(sanitized) {}

    // The earliest trial that fails, so that a seed finds the same input at any job count.
    // Throws if a reference, a generator or a checker fails.
    std::optional<Catch> find(Worker& worker, const SearchOptions& options);

    // The smallest input found within `budget` that fails the same way.
    Catch shrink(Worker& worker, Catch found, Duration budget);

    // Any thread may watch these.
    std::uint64_t trials() const { return trials_; }
    std::uint64_t input_count() const { return input_count_; }  // 0 unless exhaustive

    // What `find` has tried.
    const SearchRecord& record() const { return record_; }

  private:
    class Supply;

    CaseResult attempt(Worker& worker, TestCase& test);
    std::optional<Catch> try_fixed_cases(Worker& worker, std::size_t first);

    Exam& exam_;
    const Program& program_;
    const DebugBuild* sanitized_;
    std::atomic<std::uint64_t> trials_ = 0;
    std::atomic<std::uint64_t> input_count_ = 0;
    SearchRecord record_;
};

}  // namespace judge
