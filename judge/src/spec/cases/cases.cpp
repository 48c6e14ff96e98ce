#include "spec/cases/cases.h"

#include <set>

#include "base/random.h"
#include "spec/generate/case_profile.h"
#include "spec/generate/generator.h"
#include "spec/spec.h"

namespace judge::spec {
namespace {

constexpr std::uint64_t kListedInputs = 100;  // a spec with no more is simply tried on all
constexpr Int kHugeBytes = 10'000'000;
constexpr Int kLargeSize = 5000;

std::string numbered(std::string_view prefix, std::size_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(prefix) + '-' + std::string(width - std::min(width, digits.size()), '0') +
           digits;
}

std::vector<int> fitting_profiles(const Model& model) {
    const unsigned features = features_of(model);
    std::vector<int> profiles;
    for (int profile = 0; profile < std::ssize(named_profiles()); ++profile) {
        const unsigned needs = named_profiles()[profile].needs;
        if (needs == 0 || (needs & features) != 0) profiles.push_back(profile);
    }
    // Under a bound on N * M, the two thin shapes must be among even a few cases.
    for (auto next = profiles.begin() + 2, at = next;
         (features & kProducts) != 0 && at != profiles.end(); ++at) {
        const Sizes sizes = named_profiles()[*at].sizes;
        if (sizes == Sizes::kTall || sizes == Sizes::kWide) std::rotate(next++, at, at + 1);
    }
    return profiles;
}

// Collects recipes whose inputs are cheap enough to make and compare.
class CaseList {
  public:
    CaseList(const Spec& spec, Deadline deadline) : spec_(spec), deadline_(deadline) {}

    std::size_t pending() const { return batch_.size(); }

    // Does nothing if the recipe leads to no input, or to one that is in the list already.
    void offer(int profile, Int size, std::uint64_t seed) {
        const Recipe recipe{
            .is_large = size >= kLargeSize, .seed = seed, .size = size, .profile = profile};
        std::string input;
        const Sink keep = [&](std::string_view chunk) { input += chunk; };
        plan.has_losses |= Clock::now() > deadline_;
        if (Clock::now() > deadline_) return;
        const Generation made = generate_or_blame(*spec_.model, recipe, keep, deadline_);
        if (!made.dead_end && seen_.insert(input).second) {
            batch_.emplace(std::pair(input.size(), input), recipe);
        } else if (made.dead_end || made.obstacle) {
            plan.has_losses = true;
            if (made.obstacle) plan.obstacle = made.obstacle;
        }
    }

    // Names the recipes offered since the last call, shortest input first.
    void close_batch(std::string_view prefix, std::size_t width) {
        std::size_t number = 0;
        for (auto& [input, recipe] : batch_) {
            recipe.name = numbered(prefix, ++number, width);
            plan.recipes.push_back(std::move(recipe));
        }
        batch_.clear();
    }

    CasePlan plan;

  private:
    const Spec& spec_;
    Deadline deadline_;
    std::set<std::string> seen_;
    std::map<std::pair<std::size_t, std::string>, Recipe> batch_;
};

std::vector<Recipe> listed_cases(std::uint64_t count) {
    std::vector<Recipe> recipes;
    for (std::uint64_t place = 0; place < count; ++place) {
        recipes.push_back(
            {.name = numbered("all", place + 1, 2), .seed = place, .profile = kListedProfile});
    }
    return recipes;
}

CasePlan cases_of_scalars(const Spec& spec, Deadline deadline) {
    const std::size_t scalars = std::min<std::size_t>(spec.model->vars.size(), 4);
    CaseList list(spec, deadline);
    // Every count from the least upwards, with each of the others at its least too or as high.
    const int highest = 1;
    for (Int size = 0; size < (scalars == 1 ? 50 : 10); ++size) list.offer(highest, size, 0);
    for (Int seed = 0; seed < 400 && list.pending() < 80; ++seed)
        list.offer(kFreeProfile, 1 + seed / 3, seed);
    list.close_batch("small", 2);
    for (Int seed = 0; seed < 120 && list.pending() < 40; ++seed)
        list.offer(kFreeProfile, seed % 2 == 0 ? 500 : 4000, seed);
    list.close_batch("medium", 2);
    for (Int seed = 0; seed < 40 && list.pending() < 12; ++seed)
        list.offer(kFreeProfile, kFullSize, seed);
    list.close_batch("large", 1);
    // Digits 0 and 1 are the bounds; 2 and 3, their neighbours, are tried while there is room.
    for (const std::uint64_t neighbours : {0U, 0xAAU}) {
        for (std::uint64_t seed = 0; seed < (1U << (2 * scalars)) && list.pending() < 16; ++seed) {
            if (((seed & 0xAA) != 0) == (neighbours != 0))
                list.offer(kCornerProfile, kFullSize, seed);
        }
    }
    list.close_batch("bound", 1);
    return list.plan;
}

void add_small_cases(const Model& model, const std::vector<int>& profiles, CaseList& list) {
    const std::size_t smalls = affordable_small_cases(model);
    // The least sizes, with each name at its least or its most.
    const auto names = std::count_if(model.vars.begin(), model.vars.end(),
                                     [](const Var& var) { return var.is_value(); });
    const std::uint64_t corners = 1U << std::min<Int>(names, 4);
    for (const Int size : {0, 1}) {
        for (std::uint64_t corner = 0; corner < corners && list.pending() < smalls / 8; ++corner)
            list.offer(kCornerProfile, size, corner % 2 == 0 ? corner / 2 : ~(corner / 2));
    }
    Int seed = 0;
    for (; seed < 12 && list.pending() < smalls / 6; ++seed)
        list.offer(seed < 2 ? profiles[seed] : kFreeProfile, 0, seed);
    for (const int profile : profiles) {
        if (list.pending() < smalls / 3) list.offer(profile, 2 + profile % 4, ++seed);
    }
    for (Int tries = 0; tries < 300 && list.pending() < smalls; ++tries) {
        constexpr Int kSizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 3, 5, 8, 12};
        list.offer(kFreeProfile, kSizes[tries % std::ssize(kSizes)], ++seed);
    }
    list.close_batch("small", 3);
    for (const Int size : {16, 20, 25, 30, 40, 64, 100, 150, 300, 1000}) {
        for (int twice = 0; twice < 2 && list.pending() < smalls / 6; ++twice)
            list.offer(kFreeProfile, size, ++seed);
    }
    list.close_batch("medium", 2);
}

// The larger the largest input, the fewer of them a run can afford.
std::size_t extremes_for(Int bytes) {
    if (bytes > 4 * kHugeBytes) return 3;
    if (bytes > kHugeBytes) return 6;
    if (bytes > kHugeBytes / 2) return 10;
    if (bytes > kHugeBytes / 4) return 15;
    return bytes > 100'000 ? 19 : 32;
}

CasePlan cases_of_lists(const Spec& spec, Deadline deadline) {
    const Model& model = *spec.model;
    const std::vector<int> profiles = fitting_profiles(model);
    CaseList list(spec, deadline);
    add_small_cases(model, profiles, list);
    const std::size_t extremes = extremes_for(model.most_bytes);
    // Where there is room, chance gets its turn as well.
    const std::size_t named = std::min(profiles.size(), std::min<std::size_t>(extremes, 22));
    for (std::size_t i = 0; i < named; ++i) {
        list.plan.recipes.push_back({"max-" + std::string(named_profiles()[profiles[i]].name), true,
                                     0, kFullSize, profiles[i]});
    }
    for (std::size_t i = 1; i <= std::min<std::size_t>(extremes - named, 10); ++i)
        list.plan.recipes.push_back(
            {numbered("max-mixed", i, 1), true, i, kFullSize, kFreeProfile});
    return list.plan;
}

}  // namespace

std::size_t affordable_small_cases(const Model& model) {
    return std::min<std::size_t>(kSmallCases, 2'000'000 / (model.fewest_cells + 1));
}

std::vector<Recipe> standard_cases(const Spec& spec, Deadline deadline) {
    if (const auto count = count_inputs(spec, kListedInputs)) return listed_cases(*count);
    return plan_cases(spec, deadline).recipes;
}

CasePlan plan_cases(const Spec& spec, Deadline deadline) {
    return spec.model->has_only_scalars ? cases_of_scalars(spec, deadline)
                                        : cases_of_lists(spec, deadline);
}

Recipe random_case(const Spec& spec, std::uint64_t seed, std::uint64_t trial) {
    constexpr std::uint64_t kTinyTrials = 60;
    const Model& model = *spec.model;
    Recipe recipe{.name = "trial-" + std::to_string(trial),
                  .seed = mixed(seed, trial),
                  .profile = kFreeProfile};
    Random random(scrambled(recipe.seed));
    if (trial < kTinyTrials) {
        recipe.size = static_cast<Int>(trial + 6) / 8;
        return recipe;
    }
    // The larger the largest input, the rarer it is, so that it takes about half of the time.
    const auto period =
        static_cast<std::uint64_t>(std::min<Int>(6 + model.most_bytes / 20'000, 1000));
    const std::uint64_t since = trial - kTinyTrials;
    const std::uint64_t early =
        std::min<std::uint64_t>(period, model.most_bytes > kHugeBytes ? 100 : 20);
    const std::vector<int> profiles = fitting_profiles(model);
    const std::uint64_t early_trials =
        early * std::min<std::uint64_t>(profiles.size(), 400 / early);
    const Int roll = random.below(100);
    if (since < early_trials ? since % early == 0 : since % period == 0) {
        const std::uint64_t turn = since < early_trials ? since / early : since / period;
        recipe.size = kFullSize;
        if (since < early_trials || (turn % 2 == 0 && !model.has_only_scalars)) {
            recipe.profile = profiles[(since < early_trials ? turn : turn / 2) % profiles.size()];
        }
    } else {
        recipe.size = roll < 70   ? 1 + random.below(8)
                      : roll < 90 ? 9 + random.below(32)
                      : roll < 99 ? 40 + static_cast<Int>(random.of_any_scale(2000))
                                  : 2000 + static_cast<Int>(random.of_any_scale(100'000));
        if (!model.has_only_scalars && random.percent(15))
            recipe.profile = profiles[random.below(std::ssize(profiles))];
    }
    recipe.is_large = recipe.size >= kLargeSize;
    return recipe;
}

}  // namespace judge::spec
