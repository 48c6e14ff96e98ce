#pragma once

// Comparisons as statements write them: "1 <= u, v <= N, u != v".

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::statement {

struct Term {
    std::vector<std::string> parts;  // numbers, names, operators and brackets
    std::optional<double> constant;

    bool is_name() const;
    bool is_absolute_name() const;
    std::vector<std::string> names() const;
    std::string text() const;  // as a spec writes it
};

struct Comparison {
    Term left;
    std::string sign;  // <, <=, = or !=
    Term right;
};

struct Formula {
    std::size_t start = 0;
    std::size_t length = 0;
    std::vector<Comparison> comparisons;
};

// The first one in `text`. @ is a name too.
std::optional<Formula> find_formula(std::string_view text);

}  // namespace judge::statement
