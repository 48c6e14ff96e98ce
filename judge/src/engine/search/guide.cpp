#include "engine/search/guide.h"

#include "base/text.h"
#include "choices/mutate.h"
#include "engine/search/sources.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMutantsPerRound = 128;
constexpr Bytes kLargestToEdit = megabytes(6);
// Lessons are learnt in this order: the first inputs, the random ones, the mutants.
constexpr std::uint64_t kOrderOfRandom = std::uint64_t{1} << 32;
constexpr std::uint64_t kOrderOfMutants = std::uint64_t{1} << 62;

// A few of the fixed cases and of the planned small inputs, and the last of those, which are the
// largest. A generator's are left out, as each would cost a run.
std::vector<CaseText> first_inputs(Worker& worker, TestSuite& suite) {
    std::vector<CaseText> inputs = samples_of(suite.problem());
    std::size_t place = 0;
    for (const PlannedInput& planned : suite.plan().inputs) {
        if (!planned.name.ends_with("-medium") &&
            !(planned.name.ends_with("-small") && (++place < 10 || place % 8 == 0)))
            continue;
        const auto input = planned.make(worker);
        if (input && input->size() <= Screen::kLargestInput) inputs.push_back(*input);
    }
    return inputs;
}

// How much there is of whatever it has least of, for a pattern to show in.
Int room_in(const choices::InputModel& model, const choices::Choices& input) {
    Int least = input.size();
    for (const std::string& text : input.texts) least += std::ssize(text);
    for (Int cell = 0; cell < input.size(); ++cell) {
        if (input.tags[cell] < 0) continue;
        const choices::Site& site = model.sites[input.tags[cell]];
        if (site.is_number && !site.is_listed && (site.is_size || site.is_domain) &&
            site.range.hi > 100)
            least = std::min(least, input.values[cell]);
    }
    return least;
}

}  // namespace

Guide::Guide(Session& session, TestSuite& suite, const Program& solution, bool seeks_cost)
    : suite_(suite),
      solution_(solution),
      seeks_cost_(seeks_cost),
      screen_(session, suite, solution) {
    add_constants_of(solution, constants_);
}

void Guide::prepare_fully(Worker& worker) {
    screen_.drop_slow_probes();
    screen_.build(worker, true);
    if (const Reference* const first = suite_.oracle().first(worker))
        add_constants_of(*first->built(), constants_);
    if (suite_.problem().validator_uses_testlib) {
        // Its strings are names and messages.
        const std::size_t words = constants_.words.size();
        constants_.add_those_of(read_source(suite_.problem().validator), Syntax::kCpp);
        constants_.words.resize(words);
    }
    const std::vector<CaseText> inputs = first_inputs(worker, suite_);
    if (inputs.empty()) return;
    editor_.emplace(suite_.inputs(), *std::ranges::max_element(inputs, {}, &CaseText::size));
    const choices::InputModel* const model = editor_->model(worker);
    if (model == nullptr) return editor_.reset();
    habits_.emplace(*model);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        auto read = editor_->read(worker, inputs[i]);
        if (!read) continue;
        habits_->learn(*read);
        if (!medium_ || room_in(*model, *read) > room_in(*model, *medium_))
            medium_ = std::move(read);
        look(worker, i, "", inputs[i], true);
        if (i % 8 == 7) screen_.drop_slow_probes();
    }
}

Draw Guide::look(Worker& worker, std::uint64_t order, std::string name, CaseText input,
                 bool is_drawn) {
    Sighting sighting = screen_.look(worker, std::move(name), input);
    sighting.draw.is_spare = !is_drawn;
    if (input.size() > Screen::kLargestInput || !sighting.draw.test)
        return std::move(sighting.draw);
    Lesson lesson{{std::move(input)}, traits_of(sighting, constants_.words), is_drawn};
    for (const auto* seen : {&sighting.solution, &sighting.reference}) {
        if (!*seen) continue;
        for (const auto [left, right] : (*seen)->comparisons)
            lesson.entry.comparisons.emplace_back(left, right);
    }
    const std::lock_guard lock(mutex_);
    if (sighting.solution) {
        for (const Observation::Count& count : sighting.solution->counts)
            reached_.insert(count.place);
    }
    lessons_.emplace(order, std::move(lesson));
    return std::move(sighting.draw);
}

Draw Guide::look_at(Worker& worker, std::size_t number, CaseText input) {
    Draw draw = look(worker, kOrderOfRandom + number, trial_name(number), std::move(input), true);
    // A traced build is less optimised, and undefined behaviour may be kinder to it.
    if (number % 50 == 1 && solution_.language().is_c_or_cpp()) draw.has_passed = false;
    return draw;
}

void Guide::learn(Worker& worker) {
    screen_.drop_slow_probes();
    for (auto& [order, lesson] : std::exchange(lessons_, {})) {
        if (!editor_ || !corpus_.notice(lesson.traits, lesson.entry.input.size())) continue;
        auto read = editor_->read(worker, lesson.entry.input);
        if (!read) continue;
        if (lesson.is_drawn) habits_->learn(*read);
        lesson.entry.choices = std::move(*read);
        corpus_.keep(lesson.traits, std::move(lesson.entry));
    }
}

void Guide::start_cost_search(Worker& worker, Deadline deadline) {
    CostSearch::Materials materials{medium_.value(), std::nullopt, constants_,
                                    contains(solution_.request.text, "unordered_")};
    const std::vector<PlannedInput>& planned = suite_.plan().inputs;
    const auto large = std::ranges::find(planned, true, &PlannedInput::is_large);
    const auto input = large == planned.end() ? std::nullopt : large->make(worker, deadline);
    if (input && input->size() <= kLargestToEdit) materials.full = editor_->read(worker, *input);
    if (materials.full) habits_->learn(*materials.full);
    cost_.emplace(worker, *editor_, *habits_, std::move(materials));
}

Draw Guide::mutant(Worker& worker, std::uint64_t seed, std::size_t number) {
    const choices::InputModel* const model = editor_->model(worker);
    Random random(mixed(seed, kOrderOfMutants + number));
    for (int tries = 0; tries < 3 && model != nullptr; ++tries) {
        const Corpus::Entry& parent = corpus_.pick(random);
        const choices::Hints hints{constants_.numbers, constants_.words, parent.comparisons,
                                   corpus_.pick(random).choices.texts};
        const choices::Edit edit = mutated(*model, *habits_, parent.choices, hints, random);
        if (edit.choices.values == parent.choices.values &&
            edit.choices.texts == parent.choices.texts)
            continue;
        if (auto input = editor_->draw(worker, edit)) {
            return look(worker, kOrderOfMutants + number, "variant-" + std::to_string(number + 1),
                        std::move(*input), false);
        }
    }
    return {.is_spare = true};
}

Draw Guide::hard_case(Worker& worker, const choices::HardInput& hard) {
    const auto edit = hard.make();
    auto input = edit ? editor_->draw(worker, *edit) : std::nullopt;
    if (!input) return {.is_spare = true};
    return {.test = suite_.oracle().answered(worker,
                                             {hard.name, true, std::move(*input), {}, hard.intent}),
            .is_spare = true};
}

InputSource Guide::next_round(Worker& worker, const InputSource& random, std::uint64_t seed,
                              Deadline deadline) {
    learn(worker);
    if (medium_ && !cost_) start_cost_search(worker, deadline);
    // Most of what a climb finds, it finds early.
    if (cost_ && screen_.tracer() != nullptr && (seeks_cost_ || rounds_ < 6 || rounds_ % 8 == 0))
        cost_->climb(worker, *screen_.tracer(), mixed(seed, rounds_), seeks_cost_ ? 96 : 32);
    ++rounds_;
    const auto hard = cost_ ? cost_->take(seeks_cost_ ? 8 : 4) : std::vector<choices::HardInput>();
    const std::size_t mutants = corpus_.entries().empty() ? 0 : kMutantsPerRound;
    const std::size_t first = std::exchange(mutants_, mutants_ + mutants);
    const auto draw = [=, this](Worker& helper, std::size_t number) {
        if (number < hard.size()) return hard_case(helper, hard[number]);
        number -= hard.size();
        if (number < random.count) return random.draw(helper, number);
        return mutant(helper, seed, first + number - random.count);
    };
    return {hard.size() + random.count + mutants, draw};
}

std::vector<CaseText> Guide::kept_inputs() const {
    std::vector<CaseText> inputs;
    for (const Corpus::Entry& entry : corpus_.entries()) inputs.push_back(entry.input);
    return inputs;
}

std::vector<std::size_t> Guide::lines_never_reached(Worker& worker,
                                                    const std::vector<CaseText>& large) {
    const Probe* const tracer = screen_.tracer();
    if (tracer == nullptr || reached_.empty()) return {};
    std::vector<std::size_t> lines = tracer->lines_missed(worker, reached_);
    if (lines.empty()) return lines;
    const Deadline deadline = Clock::now() + 1s;
    for (std::size_t i = 0; i < large.size() && Clock::now() < deadline; ++i) {
        const auto seen = tracer->observe(large[i], 300ms);
        for (std::size_t j = 0; seen && j < seen->counts.size(); ++j)
            reached_.insert(seen->counts[j].place);
    }
    return tracer->lines_missed(worker, reached_);
}

}  // namespace judge
