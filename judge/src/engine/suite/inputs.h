#pragma once

#include <deque>

#include "engine/judging/test_case.h"
#include "engine/suite/generator.h"
#include "engine/suite/planned_input.h"
#include "engine/suite/validator_inputs.h"
#include "spec/spec.h"

namespace judge {

struct InputPlan {
    std::vector<PlannedInput> inputs;  // smallest first, which is their natural order too
    bool is_exhaustive = false;
};

// Room is left for bounds that cannot all be met at once.
inline constexpr double kNearFullSize = 0.8;

// Makes a problem's inputs from its spec, or else from its testlib validator, and from its
// generators; and filters them by its validator. Thread-safe.
class InputMaker {
  public:
    InputMaker(Session& session, const Problem& problem, Remarks& remarks);

    const std::optional<spec::Spec>& input_spec() const { return spec_; }

    // For shrinking and describing `input`: the spec's model, or else the validator's. May be null.
    std::unique_ptr<choices::InputModel> input_model(Executor* executor,
                                                     const CaseText& input) const;
    // Nothing can be drawn from a validator, and all else that makes inputs is a library's.
    bool has_no_source() const;

    // What the spec, or the validator, has against an input; empty if nothing.
    Message spec_objection(const CaseText& input) const;
    Message validator_objection(Worker& worker, const CaseText& input) const;

    // How near a valid input comes to the largest that the spec allows, from 0 to 1.
    double fullness(const CaseText& input) const;
    // Whether one of these is full-size. The likeliest come last.
    FullSize reach_of(const std::vector<CaseText>& inputs) const;

    // The fixed, seeded set that `judge run` uses. Its inputs are cached.
    InputPlan standard_plan(Deadline deadline) const;

    // What that set lacks, because the spec, or the validator, is too hard to fill.
    std::vector<Message> shortfall() const;

    // Counterexamples are kept in the cache, until what makes or checks inputs is changed.
    void remember(const CaseText& counterexample) const;
    std::vector<CaseText> remembered() const;

    // One input of a search, if there is a spec, a validator to draw from or a generator that
    // takes a seed.
    bool makes_random_inputs() const;
    std::optional<CaseText> random_input(Worker& worker, std::uint64_t seed, std::uint64_t trial,
                                         Deadline deadline) const;
    // From the spec or the validator. If so, a library's generators miss the first trials.
    bool draws_inputs() const { return spec_ || draws_from_validator(); }
    static constexpr std::size_t kTrialsBeforeLent = 100;
    void build_generators(Worker& worker) const;

  private:
    bool draws_from_validator() const;
    std::string key_of_remembered(std::size_t number) const;
    const LazyProgram& plain_validator() const;
    void plan_from_spec(InputPlan& plan, std::vector<PlannedInput>& large, Deadline deadline) const;
    void plan_from_validator(InputPlan& plan, std::vector<PlannedInput>& large) const;
    bool generate(const spec::Recipe& recipe, const Sink& sink, Deadline deadline) const;
    PlannedInput held(std::string name, CaseText input) const;
    std::optional<CaseText> cached(Worker& worker, const std::string& recipe_key,
                                   const std::function<bool(const Sink&)>& produce,
                                   const Generator* generator, Deadline deadline) const;
    bool is_valid(Worker& worker, const CaseText& input, const Generator* generator) const;

    Session& session_;
    const Problem& problem_;
    Remarks& remarks_;
    Cache& cache_;
    Timesheet& timesheet_;
    std::optional<spec::Spec> spec_;
    bool may_start_blank_ = false;
    std::string rules_key_;  // of the spec and the validator
    std::unique_ptr<ValidatorInputs> stand_in_;
    mutable std::mutex validator_mutex_;
    mutable std::optional<LazyProgram> validator_;  // as it is, if the stand-in will not do
    std::deque<Generator> generators_;
};

}  // namespace judge
