#pragma once

// The letters that strings are made of. False means that the clause was not understood.

#include "statement/knowledge.h"

namespace judge::statement {

// The subject's strings; or all of them, if it has none.
Values texts_among(const Knowledge& known, const Values& subject);

// For a range such as "a-z".
bool learn_letters(Knowledge& known, const Clause& clause, const std::string& letters,
                   const Values& subject);

// Keeps the range, if the story says it of some string.
void note_story_letters(Knowledge& known, const Clause& clause, const std::string& letters);

// The rule's letters; or, where it has none, the ranges that the story and the samples suggest.
std::string likely_ranges(const Knowledge& known, const Value& text, const TextRule& rule);

// For "only". The samples show which other letters the clause lists.
bool learn_alphabet(Knowledge& known, const Clause& clause, const Values& subject);

// "L, R, U 중 하나" is about each string whose samples have nothing else, as words or as letters.
bool learn_one_of(Knowledge& known, const Clause& clause, const std::string& list);

}  // namespace judge::statement
