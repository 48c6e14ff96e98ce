#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/text.h"
#include "report/words.h"
#include "spec/spec.h"

namespace judge::spec {

// In these tests a semicolon stands for a line end, so that a spec or an input fits on one line.
inline std::string lines_of(std::string_view text) {
    std::string lines(text);
    std::replace(lines.begin(), lines.end(), ';', '\n');
    return lines.empty() ? lines : lines + '\n';
}

inline Spec spec_of(std::string_view text) {
    try {
        return parse(lines_of(text), "input.spec");
    } catch (const Error& error) {
        throw std::runtime_error(std::string(text) + ": " +
                                 in_words(error.message(), Locale::kEnglish));
    }
}

// The place and the id of the cause.
inline std::string refusal(std::string_view text) {
    try {
        parse(lines_of(text), "input.spec");
    } catch (const Error& error) {
        const std::vector<Message>& args = error.message().args();
        return args.at(1).text() + ":" + args.at(2).text() + " " + std::string(args.at(3).id());
    }
    return "accepted";
}

// Empty if the input is valid.
inline std::string objection(const Spec& spec, std::string_view input,
                             std::size_t chunk_size = std::string_view::npos) {
    StringReader reader(input, chunk_size);
    const auto fault = validate(spec, reader);
    return fault ? in_words(*fault, Locale::kEnglish) : "";
}

inline std::string generated(const Spec& spec, const Recipe& recipe) {
    std::string input;
    EXPECT_TRUE(generate(spec, recipe, [&](std::string_view chunk) { input += chunk; }))
        << recipe.name;
    return input;
}

inline std::string standard_case(const Spec& spec, std::string_view name) {
    for (const Recipe& recipe : standard_cases(spec)) {
        if (recipe.name == name) return generated(spec, recipe);
    }
    throw std::runtime_error("there is no case " + std::string(name));
}

using Numbers = std::vector<std::int64_t>;

inline Numbers numbers_in(std::string_view input) {
    Numbers numbers;
    for (const std::string_view word : split_words(input))
        numbers.push_back(parse_integer(word).value());
    return numbers;
}

}  // namespace judge::spec
