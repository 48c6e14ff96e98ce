#pragma once

// What every construct owes: it is read, made at each size, and shrunk.

#include <functional>

#include "support.h"

namespace judge::spec {

inline std::string shrunk(const Spec& spec, std::string_view input,
                          const std::function<bool(std::string_view)>& fails) {
    return shrink(spec, input, fails, [] { return false; });
}

// The standard cases are valid, lack nothing, and reach full size.
inline void expect_fills(const Spec& spec) {
    const std::vector<Recipe> recipes = standard_cases(spec);
    double fullest = 0;
    for (const Recipe& recipe : recipes) {
        const std::string input = generated(spec, recipe);
        ASSERT_EQ(objection(spec, input), "") << recipe.name << '\n' << input.substr(0, 500);
        StringReader reader(input);
        fullest = std::max(fullest, fullness(spec, reader));
    }
    EXPECT_GT(fullest, 0.8);
    for (const Message& lack : shortfall_of(spec, recipes))
        ADD_FAILURE() << in_words(lack, Locale::kEnglish);
}

inline void expect_sound(std::string_view text, const std::vector<std::string>& valid,
                         const std::vector<std::string>& invalid) {
    SCOPED_TRACE(text);
    const Spec spec = spec_of(text);
    for (const std::string& input : valid)
        EXPECT_EQ(objection(spec, lines_of(input), 1), "") << input;
    for (const std::string& input : invalid)
        EXPECT_TRUE(objection(spec, lines_of(input)).starts_with("line ")) << input;
    expect_fills(spec);
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
        const std::string start = generated(spec, random_case(spec, 1, trial));
        ASSERT_EQ(objection(spec, start), "") << start;
        if (trial % 40 != 15) continue;
        shrunk(spec, start, [&](std::string_view input) {
            EXPECT_EQ(objection(spec, input), "") << input;
            return std::hash<std::string_view>()(input) % 4 == 0;
        });
    }
}

// All the standard cases, one after another.
inline std::string all_standard_cases(std::string_view text) {
    const Spec spec = spec_of(text);
    std::string inputs = "\n";
    for (const Recipe& recipe : standard_cases(spec)) inputs += generated(spec, recipe);
    return inputs;
}

inline std::string objection_in_korean(const Spec& spec, std::string_view input) {
    StringReader reader(input);
    return in_words(validate(spec, reader).value(), Locale::kKorean);
}

}  // namespace judge::spec
