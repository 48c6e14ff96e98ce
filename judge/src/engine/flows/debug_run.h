#pragma once

#include "engine/flows/solution.h"

// Reruns of a C or C++ solution in builds that show undefined behaviour. What they find never
// changes a verdict of `judge run`.
namespace judge {

// One such build. For other languages it does not exist, and nothing is missing.
class DebugBuild {
  public:
    DebugBuild(const Solution& solution, const DebugSettings& settings);

    bool exists() const { return program_.has_value(); }
    const Message& why_missing() const { return why_missing_; }
    // For a program that is known not to end.
    void stop_after(Duration time);

    CaseResult run(Worker& worker, const TestCase& test) const;
    Grades grade(Worker& worker, GradeOptions options) const;
    std::optional<Note> finding_in(const CaseResult& result) const;

    // A search's trial, which also fails where the answer is unknown and this build finds a fault,
    // unless that is on the line of one that an answer is known to survive.
    Trial beside(Trial ordinary, const std::optional<Note>& survived) const;

  private:
    TestSuite& suite_;
    std::optional<Program> program_;
    Message why_missing_;
};

// What lies behind a WA or an RE: a sanitizer's finding, or memory that was never given a value.
std::optional<Note> undefined_behaviour_in(Worker& worker, const Solution& solution,
                                           const TestCase& test);

// What lies behind a run that did not end, as far as a short run shows.
std::optional<Note> undefined_behaviour_early_in(Worker& worker, const Solution& solution,
                                                 const TestCase& test);

// What the sanitizers find, in about two seconds, on inputs that a search has passed.
std::optional<Note> undefined_behaviour_among(Worker& worker, const Solution& solution,
                                              const std::vector<CaseText>& small,
                                              const std::vector<CaseText>& large);

// The first that any case shows; or else why not all could be searched.
std::vector<Note> undefined_behaviour_in_passes(Worker& worker, const Solution& solution,
                                                const GradeOptions& options);

}  // namespace judge
