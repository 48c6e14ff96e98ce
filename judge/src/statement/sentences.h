#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::statement {

struct Sentence {
    std::string written;
    std::string plain;  // in the one spelling that the phrasings know
};

std::vector<Sentence> sentences_of(std::string_view section);

}  // namespace judge::statement
