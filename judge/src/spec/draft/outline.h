#pragma once

// An inferred format as a spec writes it, and what the samples show of each of its names.

#include <map>

#include "spec/draft/format_inference.h"

namespace judge::spec {

struct Field {
    enum class Kind { kInteger, kDecimal, kText };

    std::string name;
    int step = kNone;  // kNone for the number of repeats up to a sentinel, which no line holds
    Kind kind = Kind::kInteger;
    std::string decimals;  // such as "up to 2"
    std::string length;    // of a text, where an earlier value gives it
    std::string height;    // the number of its lines, if there are several
    std::string width;     // of an array
    int form = kNone;      // of several that its line may take
    bool is_array = false;
    bool counts = false;  // lines, values or letters
    std::vector<std::string_view> words;
};

struct Outline {
    std::string format;
    std::vector<Field> fields;
};

// By step, and by place in its line.
using FieldNames = std::map<std::pair<int, int>, std::string>;

// Fields that `given` does not name get the usual letters.
Outline outline_of(const format_inference::InferredFormat& inferred, const FieldNames& given = {});

}  // namespace judge::spec
