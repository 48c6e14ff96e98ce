#pragma once

#include "engine/session.h"
#include "engine/suite/planned_input.h"
#include "spec/spec.h"

namespace judge {

// A testlib validator, compiled against our stand-in for testlib.h: it checks inputs, and run
// backwards it makes them. Whatever it hands out, the validator has accepted. Thread-safe.
class ValidatorInputs {
  public:
    // Null if it is not testlib's, or does not compile against the stand-in. It only compiles:
    // the validator is studied when an input is first asked for, and what is learnt is cached.
    // `samples` may be empty; they help where the validator parses text by hand.
    static std::unique_ptr<ValidatorInputs> build(Session& session, const fs::path& validator,
                                                  const std::vector<CaseText>& samples);
    ~ValidatorInputs();

    // Changes whenever what it accepts or draws might.
    const std::string& key() const;

    // What the validator has against an input; empty if nothing. Throws if the validator breaks.
    Message objection(Worker& worker, const CaseText& input) const;

    // False if no valid input was found: there are then no random or planned ones.
    bool can_draw() const;

    // One input of a search: early trials are tiny, most stay cheap, and some reach full size.
    // None if this trial led to no valid input, or to none by the deadline.
    std::optional<CaseText> random_input(Worker& worker, std::uint64_t seed, std::uint64_t trial,
                                         Deadline deadline) const;

    // Every valid input, if it reads only whole numbers and allows few. Otherwise empty.
    std::vector<std::string> all_inputs() const;

    // A fixed, seeded set, smallest first: "small", "medium", then large ones such as "max-path".
    // They refer to this object.
    std::vector<PlannedInput> planned_inputs() const;

    // Whether an input is about as large as the validator allows, as far as that was found out.
    bool is_full_size(const CaseText& input) const;
    bool is_known_to_fall_short(const CaseText& input) const;

    // For choices::reduce and choices::describe, starting from `input`, wherever that came from.
    // Null if the validator rejects it, or it is too large. It runs the validator on `executor`,
    // or on one of its own if that is null.
    std::unique_ptr<choices::InputModel> input_model(Executor* executor,
                                                     const CaseText& input) const;

    // An input.spec that says what the validator read. None if no spec can say its format.
    std::optional<spec::Draft> draft() const;

  private:
    class Parts;
    explicit ValidatorInputs(std::unique_ptr<Parts> parts);
    std::optional<CaseText> large_input(Worker& worker, std::size_t number,
                                        Deadline deadline) const;

    std::unique_ptr<Parts> parts_;
};

// Those of its fixed inputs that are worth showing to `ValidatorInputs::build`.
std::vector<CaseText> samples_of(const Problem& problem);

}  // namespace judge
