#pragma once

#include <atomic>
#include <set>

#include "engine/judging/test_case.h"
#include "engine/workers.h"

// The one loop under run, stress, audit and mutation, which differ only in their sources of
// inputs and in when they stop.
namespace judge {

struct Draw {
    std::optional<TestCase> test;  // none if it was not valid, or could not be made
    bool may_be_full_size = false;
    bool has_passed = false;  // on a probe, so that it needs no trial
    bool is_spare = false;    // a guess, which is no loss if it was not valid
};

// Numbered inputs with their answers. Any thread may draw, each number once.
struct InputSource {
    static constexpr std::size_t kEndless = SIZE_MAX;

    std::size_t count = 0;
    std::function<Draw(Worker&, std::size_t)> draw;

    InputSource part(std::size_t first, std::size_t most = kEndless) const;
};

// What is done with each of them.
using Trial = std::function<CaseResult(Worker&, const TestCase&)>;

struct Failure {
    TestCase test;
    CaseResult result;
};

// Ends a run of small inputs. A hundred such would take minutes, where a large one may settle it.
bool fails_or_is_slow(const CaseResult& result);

struct EvaluationOptions {
    std::function<bool(const CaseResult&)> ends = &CaseResult::fails;
    Deadline deadline = kNoDeadline;
    bool keeps_every_result = true;                // else the slowest and the largest
    std::atomic<std::size_t>* progress = nullptr;  // counts the trials
};

// What the trials came to. They run on every core, but count in the order of their numbers, so
// that nothing here depends on the job count.
class Evaluation {
  public:
    // Adds the trials of `source`, up to the first that `ends`. False if there is one.
    bool run(Worker& worker, const InputSource& source, const Trial& trial,
             const EvaluationOptions& options = {});

    // That of the first failure; else as `assess` has it.
    Verdict verdict() const;
    // Empty if nothing was judged.
    CaseText longest_input() const;

    std::vector<CaseResult> cases;
    TestFacts facts;                      // as far as counting shows them
    std::optional<Failure> failure;       // the first
    std::optional<CaseResult> undecided;  // on the shortest input
    std::optional<TestCase> first_pass;   // the first that had an answer
    std::optional<TestCase> slowest;      // unless every result is kept
    std::vector<CaseText> largest;        // those that may be full-size, then the longest other
    Clock::duration busy{};               // of all workers together

  private:
    void add(const Draw& draw, CaseResult result, bool keeps_every_result);
    void count(const TestCase& test, const CaseResult& result);

    std::set<std::string> fingerprints_;  // of the first inputs: enough to tell a thin search
};

}  // namespace judge
