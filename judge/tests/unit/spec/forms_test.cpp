#include "forms.h"

#include <set>

#include "support.h"

namespace judge::spec {
namespace {

class EveryForm : public testing::TestWithParam<std::size_t> {
  protected:
    const Form& form_ = forms()[GetParam()];
    Spec spec_ = spec_of(form_.spec);
};

TEST_P(EveryForm, TakesValidInputsHoweverTheyAreChunked) {
    for (const std::string& input : form_.valid) {
        EXPECT_EQ(objection(spec_, lines_of(input)), "") << input;
        EXPECT_EQ(objection(spec_, lines_of(input), 1), "") << input;
    }
}

TEST_P(EveryForm, RefusesInvalidInputsAndSaysWhere) {
    for (const std::string& input : form_.invalid)
        EXPECT_TRUE(objection(spec_, lines_of(input)).starts_with("line ")) << input;
}

TEST_P(EveryForm, MakesValidStandardCasesUpToFullSize) {
    double fullest = 0;
    std::set<std::string> names;
    for (const Recipe& recipe : standard_cases(spec_)) {
        const std::string input = generated(spec_, recipe);
        ASSERT_EQ(objection(spec_, input), "") << recipe.name << '\n' << input;
        EXPECT_TRUE(names.insert(recipe.name).second) << recipe.name;
        StringReader reader(input);
        fullest = std::max(fullest, fullness(spec_, reader));
    }
    EXPECT_GT(fullest, 0.8);
}

TEST_P(EveryForm, LacksNothing) {
    for (const Message& lack : shortfall_of(spec_, standard_cases(spec_)))
        ADD_FAILURE() << in_words(lack, Locale::kEnglish);
}

TEST_P(EveryForm, MakesValidRandomCases) {
    for (std::uint64_t trial = 0; trial < 500; ++trial) {
        const std::string input = generated(spec_, random_case(spec_, 1, trial));
        ASSERT_EQ(objection(spec_, input), "") << "trial " << trial << '\n' << input;
    }
}

// A failure that comes and goes by the input's hash leads the shrinker down many different paths.
TEST_P(EveryForm, ShrinksThroughValidInputsOnceEach) {
    for (std::uint64_t trial = 50; trial < 70; ++trial) {
        const std::string start = generated(spec_, random_case(spec_, 2, trial));
        std::set<std::string> seen;
        const auto fails = [&](std::string_view input) {
            return input == start || std::hash<std::string_view>()(input) % 4 == 0;
        };
        const auto watched = [&](std::string_view input) {
            EXPECT_EQ(objection(spec_, input), "") << input;
            EXPECT_TRUE(seen.emplace(input).second) << input;
            return fails(input);
        };
        const std::string end = shrink(spec_, start, watched, [] { return false; });
        EXPECT_TRUE(fails(end));
        EXPECT_LE(split_words(end).size(), split_words(start).size());
    }
}

INSTANTIATE_TEST_SUITE_P(Spec, EveryForm, testing::Range<std::size_t>(0, forms().size()),
                         [](const auto& form) { return forms()[form.param].name; });

}  // namespace
}  // namespace judge::spec
