#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/results.h"

// Each note starts "SHOWN:LINE: ", where `shown` is the user's name for the source.
namespace judge {

// What works on a desk but not on BOJ, in the order of its lines.
std::vector<Note> source_notes(std::string_view source, const Language& language,
                               const std::string& shown, std::string_view compiler_output);

// Ways of reading that lose input or repeat it. They can be harmless, so they are for a failure.
std::vector<Note> input_misuse_notes(std::string_view source, const Language& language,
                                     const std::string& shown);

// For a result that changes with what memory held. It has a line if the source shows one.
Note uninitialised_read(std::string_view source, const Language& language, const std::string& shown,
                        std::string_view compiler_output);

// How much reading and writing a slow case asked for.
struct IoLoad {
    std::uint64_t lines = 0;  // of the input
    std::uint64_t words = 0;
    bool writes_matter = false;  // BOJ would spend a good part of the time limit on its write calls
};

std::vector<Note> slow_io_notes(std::string_view source, const Language& language,
                                const std::string& shown, const IoLoad& load);

// How much a source looks like one side of a dialogue.
enum class Talk { kSilent, kFlushes, kAsks };
Talk talk_in(std::string_view source, const Language& language);
bool reads_as_dialogue(std::string_view answer);

}  // namespace judge
