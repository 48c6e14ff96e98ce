// Specs that combine constraints at random, checked against the naive twin.
// For a longer run, set JUDGE_TWIN_ROUNDS above kRounds. A round has a spec for each rule.

#include <cstdlib>

#include "support.h"
#include "twin_random.h"

namespace judge::spec::twin {
namespace {

constexpr int kRounds = 4;
constexpr int kGraphTurns = 6;  // in a round: graphs are few, and go wrong in the most ways
constexpr int kRecipes = 5;     // of each sort, for a spec
constexpr int kMutations = 2;   // of each input
constexpr int kShrinkSteps = 15;
constexpr int kWitnesses = 20;  // tried against a claim of contradiction
constexpr int kMostEnumerated = 500;
constexpr int kMostReports = 10;

using Tally = std::map<std::string, int>;

std::optional<std::string> made(const Spec& spec, const Recipe& recipe) {
    std::string input;
    if (!generate(spec, recipe, [&](std::string_view chunk) { input += chunk; })) return {};
    return input;
}

// One number, digit or letter changed, a mark dropped, or two values swapped.
std::string mutated(std::string_view input, Dice& dice) {
    const auto words = split_words(input);
    std::string_view first = dice.pick(words);
    std::string_view second = dice.pick(words);
    std::string result(input);
    const auto put = [&](std::string_view old, std::string_view text) {
        result.replace(old.data() - input.data(), old.size(), text);
    };
    if (dice.one_in(3)) {
        if (first.data() > second.data()) std::swap(first, second);
        put(second, first);
        put(first, second);
    } else if (const auto number = parse_integer(first)) {
        put(first, std::to_string(*number + dice.pick<int>({-2, -1, -1, 1, 1, 2})));
    } else if (first.find_first_of(",:-") != std::string::npos ||
               std::ranges::count(first, '.') == 2 ||
               (contains(first, "[") && std::ranges::any_of(first, is_digit))) {
        const std::string_view old = first.substr(dice.between(0, int(first.size()) - 1), 1);
        if (is_digit(old[0]))
            put(old, std::to_string((old[0] - '0' + dice.pick<int>({1, 1, 2, 9, 9})) % 10));
        else
            put(old, is_letter(old[0]) ? dice.pick({"a", "b"}) : dice.pick({"", " ", ","}));
    } else {
        const char letter = second[dice.between(0, int(second.size()) - 1)];
        if (contains(first, ".") && is_digit(first[0]))
            put(first.substr(first.size() - 1), std::to_string(dice.between(0, 9)));
        else if (!is_digit(letter) && letter != '-')
            put(first.substr(dice.between(0, int(first.size()) - 1), 1), {&letter, 1});
    }
    return result;
}

// Everything that is asked of one spec.
class Trial {
  public:
    Trial(const Tree& tree, std::uint64_t seed, Tally& tally)
        : tree_(tree), seed_(seed), dice_(seed), tally_(tally) {}

    // The first disagreement; empty if there is none.
    std::string run() {
        try {
            spec_ = parse(text_of(tree_), "input.spec");
        } catch (const Error& error) {
            const std::string words = in_words(error.message(), Locale::kEnglish);
            ++tally_["refused"];
            if (!is_contradiction(error.message())) return "parse refuses it: " + words;
            for (const std::string& input : within_bounds(kWitnesses)) {
                if (is_witness(input)) fail("parse sees a contradiction: " + words, input);
            }
            return fault_;
        }
        for (const std::string& input : within_bounds(kRecipes)) check_validate(input);
        check_generated();
        check_enumerated();
        return fault_;
    }

  private:
    static bool is_contradiction(const Message& message) {
        const std::set<std::string_view> ids = {"spec.contradiction", "spec.never_holds",
                                                "spec.no_input", "spec.no_value"};
        return ids.contains(message.id()) || std::ranges::any_of(message.args(), is_contradiction);
    }

    // Inputs that know nothing of the rules, and so break them in ways that a mutation does not.
    std::vector<std::string> within_bounds(int count) const {
        const Spec loose =
            parse(text_of(Tree{tree_.cases, tree_.format, tree_.bounds}), "input.spec");
        std::vector<std::string> inputs;
        for (int i = 0; i < count; ++i) {
            if (const auto input = made(loose, random_case(loose, seed_, 20 * i)))
                inputs.push_back(*input);
        }
        return inputs;
    }

    // Whether it is valid, and not just because a list is empty.
    bool is_witness(std::string_view input) const {
        Tree strict = tree_;
        for (const Rule& rule : tree_.rules) {
            for (const auto& named : rule.names) {
                strict.bounds.push_back({"",
                                         kOnce,
                                         [](const Scope& x) { return !x.all('g').empty(); },
                                         {{'g', named.second}}});
            }
        }
        return broken_rule(strict, input, true) == nullptr;
    }

    void check_generated() {
        const std::vector<Recipe> standard = standard_cases(spec_);
        std::vector<Recipe> recipes;
        for (int i = 0; i < kRecipes; ++i) {
            // The full-size cases come last, and are few.
            const int last = int(standard.size()) - 1;
            if (last >= 0)
                recipes.push_back(
                    standard[dice_.between(i % 2 == 0 ? std::max(0, last - 20) : 0, last)]);
            recipes.push_back(random_case(spec_, seed_, dice_.between(0, 500)));
        }
        std::string longest;
        for (const Recipe& recipe : recipes) {
            const auto input = made(spec_, recipe);
            if (!input) continue;
            check_made("generate", *input);
            if (input->size() > longest.size()) longest = *input;
        }
        if (longest.empty() || !fault_.empty()) return;
        ++tally_["fruitful"];
        int steps = 0;
        const auto still_fails = [&](std::string_view input) {
            check_made("shrink", input);
            return ++steps % 3 == 0;
        };
        check_made("shrink",
                   shrink(spec_, longest, still_fails, [&] { return steps >= kShrinkSteps; }));
    }

    void check_enumerated() {
        const auto total = count_inputs(spec_, kMostEnumerated);
        if (!total) return;
        Enumerator inputs(spec_);
        while (const auto input = inputs.next()) {
            if (dice_.between(0, int(*total)) < 20) check_made("Enumerator", *input);
        }
    }

    void check_made(const std::string& maker, std::string_view input) {
        if (!fault_.empty() || !seen_.emplace(input).second) return;
        ++tally_[maker];
        try {
            if (const Rule* rule = broken_rule(tree_, input, true))
                return fail(maker + " breaks " + text_of(*rule), input);
            for (const Rule& rule : tree_.rules) ++tally_["held: " + rule.text];
        } catch (const Unspecified&) {
            ++tally_["unspecified"];
        }
        check_validate(input);
        for (int i = 0; i < kMutations; ++i) check_validate(mutated(input, dice_));
    }

    void check_validate(std::string_view input) {
        try {
            const Rule* rule = broken_rule(tree_, input, false);
            const std::string words = objection(spec_, input);
            ++tally_[rule ? "broken: " + rule->text : "valid"];
            if (rule && words.empty()) fail("validate overlooks " + text_of(*rule), input);
            if (!rule && !words.empty()) fail("validate refuses a valid input: " + words, input);
        } catch (const Unspecified&) {
            ++tally_["unspecified"];
        }
    }

    void fail(const std::string& what, std::string_view input) {
        if (fault_.empty()) fault_ = what + "\n--- input\n" + std::string(input);
    }

    const Tree& tree_;
    std::uint64_t seed_;
    Dice dice_;
    Tally& tally_;
    Spec spec_;
    std::set<std::string> seen_;
    std::string fault_;
};

// Tells of the fault with as few of the rules as still show one.
std::string report(Tree tree, std::uint64_t seed, std::string fault) {
    for (std::size_t i = tree.rules.size(); i-- > 0;) {
        Tree fewer = tree;
        fewer.rules.erase(fewer.rules.begin() + std::ptrdiff_t(i));
        Tally ignored;
        if (std::string other = Trial(fewer, seed, ignored).run(); !other.empty()) {
            tree = fewer;
            fault = std::move(other);
        }
    }
    return "--- spec " + std::to_string(seed) + '\n' + text_of(tree) + "--- " + fault;
}

TEST(SpecTwin, AgreesOnCombinedConstraints) {
    std::vector<Rule> round;
    for (const Rule& rule : rules())
        round.insert(round.end(), contains(rule.text, "$u") ? kGraphTurns : 1, rule);
    const char* asked = std::getenv("JUDGE_TWIN_ROUNDS");
    const int specs = int(round.size() * parse_integer(asked ? asked : "").value_or(kRounds));
    Tally tally;
    int faults = 0;
    for (int seed = 0; seed < specs; ++seed) {
        Dice dice(seed);
        const Tree tree = RandomSpec::with(round[seed % round.size()], dice);
        const std::string fault = Trial(tree, seed, tally).run();
        if (!fault.empty() && ++faults <= kMostReports) ADD_FAILURE() << report(tree, seed, fault);
    }
    EXPECT_EQ(faults, 0) << "of " << specs << " specs";

    // It must not pass by checking nothing.
    EXPECT_LT(tally["refused"], specs / 4);
    EXPECT_GT(tally["fruitful"], specs * 2 / 3);
    EXPECT_LT(tally["unspecified"], tally["valid"] / 10);
    for (const char* maker : {"generate", "shrink", "Enumerator"})
        EXPECT_GT(tally[maker], specs) << maker;
    for (const Rule& rule : rules()) {
        EXPECT_GT(tally["held: " + rule.text], 0) << "no input met " << rule.text;
        if (rule.only_generate) continue;
        EXPECT_GT(tally["broken: " + rule.text], 0) << "no mutation broke " << rule.text;
    }
    for (const auto& [what, times] : tally) RecordProperty(what, times);
}

}  // namespace
}  // namespace judge::spec::twin
