#pragma once

// Finds the simplest format that fits all of a problem's samples.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spec/expression.h"

namespace judge::spec::format_inference {

struct Line {
    std::string_view text;
    std::vector<std::string_view> words;
    char separator = ' ';  // of the words; numbers may have a comma or a slash in its place
};

using Sample = std::vector<Line>;

// Without their trailing empty lines. They point into `inputs`.
std::vector<Sample> read_samples(const std::vector<std::string>& inputs);

// A whole number as a statement would write it.
bool is_number(std::string_view word);

// A constant, plus up to two of the values read so far on lines of their own.
struct Count {
    int first = kNone;
    int second = kNone;
    Int offset = 0;
    Int factor = 1;           // of the first
    bool is_product = false;  // of the two, in place of their sum

    bool empty() const { return first == kNone && offset == 0; }
    bool operator==(const Count&) const = default;
};

// One line of the format.
struct Step {
    enum class Row { kFixed, kArray, kTriangle, kLetters, kOwnCount, kOpenArray, kCommands, kText };

    Count lines;  // empty for a single line
    Row row = Row::kFixed;
    Count width;                    // in words, or for kLetters in letters
    std::vector<const Line*> seen;  // the lines of the samples that it stands for
};

struct InferredFormat {
    enum class Repeat { kNever, kCounted, kUntil };

    std::vector<Step> steps;
    Repeat repeat = Repeat::kNever;  // of the steps from `first_repeated` on
    std::size_t first_repeated = 0;
    std::string sentinel;  // empty for the end of the file
    int counter = 0;       // the value of the first line that counts the repeats
};

// What a statement says of the format. A cost adds to that of being complex; none rules it out.
struct Guide {
    std::function<std::optional<Int>(const std::vector<Step>&)> cost_of_last_step;
    std::function<std::optional<Int>(const InferredFormat&)> cost_of_whole;
    std::vector<Int> heights;      // numbers of lines that it names
    bool names_open_list = false;  // whose length the input does not give
    bool names_sentinel = false;
    bool names_length = false;
    bool names_formula = false;  // as in "2N integers", or "N * M lines"
};

std::optional<InferredFormat> infer_format(const std::vector<Sample>& samples,
                                           const Guide* guide = nullptr);

}  // namespace judge::spec::format_inference
