#include "engine/suite/inputs.h"

#include <algorithm>
#include <set>

#include "base/decode.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "engine/suite/objection.h"
#include "platform/file_system.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

constexpr std::uint64_t kMostToEnumerate = 256;
constexpr std::uint64_t kSeedsPerGenerator = 40;
constexpr std::size_t kMostRemembered = 50;
// Of an input that is shrunk or described.
constexpr Bytes kLargestForSpec = megabytes(32);
constexpr Bytes kLargestForValidator = megabytes(12);

// "small-07" becomes "small", since the case gets a number of its own.
std::string without_number(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string::npos && name[last] == '-' ? name.substr(0, last) : name;
}

// To shrink or describe it: each takes about 55 bytes of the judge's memory.
bool has_too_many_values(const CaseText& input) {
    constexpr std::ptrdiff_t kMostValues = 2'100'000;
    if (input.size().count <= kMostValues) return false;
    std::ptrdiff_t values = 0;
    drain(*input.open(),
          [&](std::string_view chunk) { values += std::ranges::count_if(chunk, is_space); });
    return values > kMostValues;
}

bool starts_with_blank_line(const CaseText& input) {
    return input.open()->next().starts_with('\n');
}

// Starting an interpreter takes as long as dozens of other trials do.
bool sits_out(const Generator& generator, std::uint64_t turn) {
    constexpr std::uint64_t kTurnsForEachRun = 8;
    const Program* const program = generator.is_lent() ? generator.get() : nullptr;
    return program != nullptr && !program->language().is_c_or_cpp() && turn % kTurnsForEachRun != 0;
}

}  // namespace

InputMaker::InputMaker(Session& session, const Problem& problem, Remarks& remarks)
    : session_(session),
      problem_(problem),
      remarks_(remarks),
      cache_(session.toolchain.cache()),
      timesheet_(session.timesheet) {
    Hasher rules;
    if (!problem.spec.empty()) {
        try {
            const std::string text = read_text(problem.spec, megabytes(1));
            spec_ = spec::parse(text, problem.spec);
            rules.add(text).add(std::to_string(spec::kGeneratorVersion));
        } catch (const Error& error) {
            blame(problem, remarks, problem.spec, error.message());
        }
    }
    const bool needs_samples = !problem.validator.empty() || !problem.generators.empty();
    const std::vector<CaseText> samples =
        needs_samples ? samples_of(problem) : std::vector<CaseText>();
    if (!problem.validator.empty()) {
        stand_in_ = ValidatorInputs::build(session, problem.validator, samples);
        const bool has_inputs_to_check =
            spec_ || !problem.generators.empty() || !problem.stored_inputs.empty();
        if (stand_in_) {
            rules.add(stand_in_->key());
        } else if (has_inputs_to_check) {
            const Program* const plain = plain_validator().get();
            rules.add(plain == nullptr ? "" : plain->executable.key);
        }
    }
    may_start_blank_ = std::ranges::any_of(samples, starts_with_blank_line);
    if (may_start_blank_) rules.add("blank start");
    rules_key_ = rules.digest();
    for (const fs::path& source : problem.generators) {
        generators_.emplace_back(session, problem, remarks, source);
    }
}

Message InputMaker::spec_objection(const CaseText& input) const {
    return spec_ ? spec::validate(*spec_, *input.open()).value_or(Message()) : Message();
}

Message InputMaker::validator_objection(Worker& worker, const CaseText& input) const try {
    if (stand_in_) return stand_in_->objection(worker, input);
    if (problem_.validator.empty()) return {};
    const Program* const validator = plain_validator().get();
    // A generator means its inputs to be valid, but a lent spec may leave that to the validator.
    if (validator == nullptr) {
        return problem_.loan_of(problem_.spec) == nullptr ? Message()
                                                          : Message("library.no_validator");
    }
    Executor& executor = worker.executor();
    const auto start = Clock::now();
    const RunResult run = executor.run(validator->run_spec(megabytes(64)),
                                       input.as_standard_input(executor), [](std::string_view) {});
    timesheet_.charge(validator->source, start);
    return objection_in(run, *validator, input);
} catch (const Error& error) {
    blame(problem_, remarks_, problem_.validator, error.message());
    return error.message();
}

const LazyProgram& InputMaker::plain_validator() const {
    const std::lock_guard lock(validator_mutex_);
    return validator_ ? *validator_
                      : validator_.emplace(session_, problem_, remarks_, problem_.validator);
}

void InputMaker::build_generators(Worker& worker) const {
    worker.for_each(generators_.size(), [&](Worker&, std::size_t i) {
        generators_[i].get();
        return true;
    });
}

bool InputMaker::draws_from_validator() const {
    return !spec_ && stand_in_ && stand_in_->can_draw();
}

bool InputMaker::has_no_source() const {
    const auto is_lent = [&](const fs::path& file) { return problem_.loan_of(file) != nullptr; };
    return !spec_ && std::ranges::all_of(problem_.generators, is_lent) &&
           std::ranges::all_of(problem_.stored_inputs, is_lent) && !draws_from_validator();
}

std::unique_ptr<choices::InputModel> InputMaker::input_model(Executor* executor,
                                                             const CaseText& input) const {
    if (input.size() > (spec_ ? kLargestForSpec : kLargestForValidator)) return nullptr;
    if (spec_) return has_too_many_values(input) ? nullptr : spec::input_model(*spec_);
    return stand_in_ ? stand_in_->input_model(executor, input) : nullptr;
}

bool InputMaker::is_valid(Worker& worker, const CaseText& input, const Generator* generator) const {
    // What the spec made is read back too: no input reaches a solution unchecked.
    const Message objection = spec_objection(input);
    // Only the user's own two must agree.
    if (generator != nullptr && !objection.empty() && !generator->is_lent() &&
        problem_.loan_of(problem_.spec) == nullptr && !is_drafted_spec(problem_.spec)) {
        throw Error("inputs.generator_breaks_spec", generator->source(), objection);
    }
    // A lax validator lets an empty word pass, and a reference then takes the next line for it.
    if (generator != nullptr && generator->is_lent() && !may_start_blank_ &&
        starts_with_blank_line(input))
        return false;
    return objection.empty() && validator_objection(worker, input).empty();
}

bool InputMaker::generate(const spec::Recipe& recipe, const Sink& sink, Deadline deadline) const {
    const auto start = Clock::now();
    const bool is_made = spec::generate(*spec_, recipe, sink, deadline);
    timesheet_.charge(problem_.spec, start);
    return is_made;
}

double InputMaker::fullness(const CaseText& input) const {
    if (input.size() <= kilobytes(16)) return spec::fullness(*spec_, *input.open());
    const std::string key = Hasher().add("fullness").add(rules_key_).add(input.key()).digest();
    const auto entry = cache_.find_or_make(key, [&](const fs::path& folder) {
        replace_file(folder / "share", real_text(spec::fullness(*spec_, *input.open())));
        return true;
    });
    return parse_real(read_file(entry.value() / "share", kilobytes(1))).value_or(0);
}

FullSize InputMaker::reach_of(const std::vector<CaseText>& inputs) const {
    const auto falls_short = [&](const CaseText& input) {
        return !spec_ && draws_from_validator() && stand_in_->is_known_to_fall_short(input);
    };
    // With no spec, only an input that nobody would make by chance shows that it was meant.
    const auto is_full = [&](const CaseText& input) {
        if (spec_) return fullness(input) >= kNearFullSize;
        return !falls_short(input) && (input.size() >= kilobytes(100) ||
                                       (draws_from_validator() && stand_in_->is_full_size(input)));
    };
    if (std::any_of(inputs.rbegin(), inputs.rend(), is_full)) return FullSize::kReached;
    return spec_ || std::ranges::any_of(inputs, falls_short) ? FullSize::kMissed
                                                             : FullSize::kUnknown;
}

std::optional<CaseText> InputMaker::cached(Worker& worker, const std::string& recipe_key,
                                           const std::function<bool(const Sink&)>& produce,
                                           const Generator* generator, Deadline deadline) const {
    const std::string key = Hasher().add("checked input").add(rules_key_).add(recipe_key).digest();
    const auto entry = cache_.find_or_make(key, [&](const fs::path& folder) {
        const fs::path path = folder / "input";
        const Fd file = open_afresh(path);
        const bool is_made =
            produce([&](std::string_view chunk) { write_all(file.get(), chunk, path); });
        if (!is_made || !is_valid(worker, CaseText::of_clean_file(path), generator))
            fs::remove(path);
        // Running out of time says nothing about the next try, and each run tells of a generator's
        // failure.
        return is_made || (generator == nullptr && Clock::now() <= deadline);
    });
    if (!entry || !is_file(*entry / "input")) return std::nullopt;
    return CaseText::of_clean_file(*entry / "input");
}

PlannedInput InputMaker::held(std::string name, CaseText input) const {
    return {std::move(name), false, [this, input = std::move(input)](Worker& worker, Deadline) {
                return is_valid(worker, input, nullptr) ? std::optional(input) : std::nullopt;
            }};
}

void InputMaker::plan_from_spec(InputPlan& plan, std::vector<PlannedInput>& large,
                                Deadline deadline) const {
    if (spec::count_inputs(*spec_, kMostToEnumerate)) {
        plan.is_exhaustive = true;
        spec::Enumerator all(*spec_);
        while (auto text = all.next()) plan.inputs.push_back(held("all", CaseText::of_text(*text)));
        return;
    }
    std::set<std::string> seen;
    for (const spec::Recipe& recipe : spec::standard_cases(*spec_, deadline)) {
        const std::string name = without_number(recipe.name);
        if (recipe.is_large) {
            large.push_back({name, true, [this, recipe](Worker& worker, Deadline by) {
                                 const auto produce = [&](const Sink& sink) {
                                     return generate(recipe, sink, by);
                                 };
                                 return cached(worker, recipe.name, produce, nullptr, by);
                             }});
            continue;
        }
        // A small input is made faster than it is fetched.
        GrowingText text;
        if (!generate(recipe, text.sink(), deadline)) continue;
        CaseText input = std::move(text).finish();
        if (seen.insert(input.key()).second) plan.inputs.push_back(held(name, std::move(input)));
    }
}

void InputMaker::plan_from_validator(InputPlan& plan, std::vector<PlannedInput>& large) const {
    for (std::string& text : stand_in_->all_inputs())
        plan.inputs.push_back(held("all", CaseText::of_text(std::move(text))));
    plan.is_exhaustive = !plan.inputs.empty();
    if (plan.is_exhaustive) return;
    for (PlannedInput& drawn : stand_in_->planned_inputs())
        (drawn.is_large ? large : plan.inputs).push_back(std::move(drawn));
}

InputPlan InputMaker::standard_plan(Deadline deadline) const {
    InputPlan plan;
    std::vector<PlannedInput> large;
    if (spec_) plan_from_spec(plan, large, deadline);
    if (draws_from_validator()) plan_from_validator(plan, large);
    for (const Generator& generator : generators_) {
        if (plan.is_exhaustive) break;
        const std::uint64_t seeds = generator.takes_seed() ? kSeedsPerGenerator : 1;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            const std::string label =
                generator.source().stem().string() + "-" + std::to_string(seed);
            const auto make = [this, &generator, seed, label](
                                  Worker& worker, Deadline by) -> std::optional<CaseText> {
                const Program* const program = generator.get();
                if (program == nullptr) return std::nullopt;
                const auto produce = [&](const Sink& sink) {
                    return generator.run(worker, seed, sink);
                };
                return cached(worker, program->executable.key + label, produce, &generator, by);
            };
            plan.inputs.push_back({label, false, make});
        }
    }
    for (const fs::path& file : problem_.stored_inputs) {
        if (!plan.is_exhaustive)
            plan.inputs.push_back(held(file.stem(), CaseText::of_saved_file(file)));
    }
    plan.inputs.insert(plan.inputs.end(), large.begin(), large.end());
    for (std::size_t i = 0; i < plan.inputs.size(); ++i) {
        plan.inputs[i].name = "g" + std::to_string(i + 1) + "-" + plan.inputs[i].name;
    }
    return plan;
}

std::vector<Message> InputMaker::shortfall() const {
    std::vector<Message> lacks;
    if (problem_.validator_uses_testlib && has_no_source())
        lacks.push_back(either(stand_in_ != nullptr, "validator.nothing_drawn",
                               "validator.no_stand_in", problem_.validator));
    if (!spec_) return lacks;
    // The cache remembers only that there is none.
    cache_.find_or_make(Hasher().add("no shortfall").add(rules_key_).digest(),
                        [&](const fs::path&) {
                            lacks = spec::shortfall_of(*spec_, spec::standard_cases(*spec_));
                            return lacks.empty();
                        });
    return lacks;
}

std::string InputMaker::key_of_remembered(std::size_t number) const {
    Hasher hasher;
    hasher.add("counterexample")
        .add(problem_.id)
        .add(problem_.tests_folder.native())
        .add(rules_key_)
        .add(std::to_string(number));
    for (const fs::path& generator : problem_.generators)
        hasher.add(generator.native()).add(file_stamp(generator));
    return hasher.digest();
}

std::vector<CaseText> InputMaker::remembered() const {
    std::vector<CaseText> inputs;
    while (const auto entry = cache_.find(key_of_remembered(inputs.size())))
        inputs.push_back(CaseText::of_clean_file(*entry / "input"));
    return inputs;
}

void InputMaker::remember(const CaseText& counterexample) const {
    const std::vector<CaseText> known = remembered();
    if (known.size() >= kMostRemembered || std::ranges::count(known, counterexample) > 0) return;
    cache_.find_or_make(key_of_remembered(known.size()), [&](const fs::path& folder) {
        counterexample.write_to(folder / "input");
        return true;
    });
}

bool InputMaker::makes_random_inputs() const {
    return spec_ || draws_from_validator() ||
           std::ranges::any_of(generators_, &Generator::takes_seed);
}

std::optional<CaseText> InputMaker::random_input(Worker& worker, std::uint64_t seed,
                                                 std::uint64_t trial, Deadline deadline) const {
    // The spec, or the validator, and the generators take turns.
    std::vector<const Generator*> sources;
    if (spec_ || draws_from_validator()) sources.push_back(nullptr);
    const bool is_early = !sources.empty() && trial < kTrialsBeforeLent;
    for (const Generator& generator : generators_) {
        if (generator.takes_seed() && !(is_early && generator.is_lent()))
            sources.push_back(&generator);
    }
    const Generator* generator = sources[trial % sources.size()];
    const std::uint64_t turn = trial / sources.size();
    if (generator != nullptr && draws_inputs() && sits_out(*generator, turn)) {
        generator = nullptr;
        seed = mixed(seed, trial % sources.size());
    }
    if (generator == nullptr && !spec_)
        return stand_in_->random_input(worker, seed, turn, deadline);
    GrowingText text;
    if (generator != nullptr) {
        // The user's generators keep their first seeds small. All seeds fit in an int.
        const bool is_standard = turn < kSeedsPerGenerator && !generator->is_lent();
        const std::uint64_t own = is_standard ? turn + 1 : (seed * 1'000'003 + turn) % INT32_MAX;
        if (!generator->run(worker, own, text.sink())) return std::nullopt;
    } else if (!generate(spec::random_case(*spec_, seed, turn), text.sink(), deadline)) {
        return std::nullopt;
    }
    const CaseText input = std::move(text).finish();
    return is_valid(worker, input, generator) ? std::optional(input) : std::nullopt;
}

}  // namespace judge
