#pragma once

// All that the reader knows of Korean, English and TeX. Patterns are RE2's.

#include <span>
#include <string_view>
#include <utility>

namespace judge::statement {

struct Spelling {
    const char* pattern;
    const char* plain;
    int passes = 1;  // more where matches overlap or nest
};

// First these, then those, in order, give each thing one spelling.
std::span<const std::pair<std::string_view, std::string_view>> symbols();
std::span<const Spelling> spellings();

enum class Meaning {
    kText,     // not matched yet
    kFormula,  // found by formula.h

    // The format
    kLine,       // a line's description starts; the argument tells it from the one before
    kLines,      // that many lines
    kEachLine,   // of those just described, or else of new ones
    kCase,       // what follows is one test case
    kManyCases,  // there are several
    kSentinel,   // a last line ends them
    kGiven,      // the verb of a line's description
    kMadeOf,     // the same, only where a description is due
    kForm,       // of a query: its first word, then its names
    kCount,      // so many values or letters
    kSize,       // likewise, by a formula
    kRepeated,   // the lines just described come so many times
    kNumeral,    // two, three
    kOrdinal,    // the first or second value of its line

    // Facts, in whose arguments @ is the subject
    kBound,
    kCaseBound,     // one on the number of test cases
    kNumbering,     // a bound, for whatever has none
    kPositive,      // unless a sample has a 0
    kAbsolute,      // the next bound is on the absolute value
    kSum,           // or on the sum
    kDecimals,      // so many at most
    kLetters,       // part of an alphabet
    kOnly,          // the letters in this clause are the alphabet
    kOneOf,         // some word of the input is one of those in the argument
    kProperty,      // a constraint on the subject
    kPower,         // it is one of the argument, or with "-1" after that just below one
    kSameLength,    // strings have
    kSomePositive,  // in a list
    kEqualSums,     // two lists have, or the two signs of one
    kRealDate,      // a month and a day are one
    kTriangle,      // three lengths make one
    kEveryForm,     // each kind of query occurs
    kAvoided,       // no point is at the argument
    kUnequal,       // two pairs differ; the argument has their four parts
    kApart,         // the points differ
    kUnrepeated,    // something in a list occurs once; the argument may say what
    kOmitted,       // an empty list, which the argument counts, has no line
    kFirst,         // a list starts with the argument
    kGraph,         // one on the edges, wherever they are
    kCells,         // on the grid of # rows and ~ columns, with ; between; $ is some kind of cell
    kGrant,         // what is allowed, though no sample may show it

    // The clause
    kBreak,        // it ends
    kRemark,       // it only explains
    kExplanation,  // so does the rest of the sentence
    kExample,      // the sentence says nothing
    kQueryKind,    // "if t is 1", which may tell what the rest of a line is
    kCondition,    // its facts hold only sometimes; with an argument, the condition ends here
    kAlways,       // it states a fact, which had better be read
    kDoubt,        // it may constrain the input
    kAnswer,       // so may what it says of the answer
    kPromise,      // it does, even in the description; with an argument, as no spec can

    // Words
    kTopic,  // those before it are the subject
    kAnd,
    kOpen,
    kClose,
    kName,
    kMention,  // a name that is spoken of, not given
    kLiteral,  // a symbol or a number
    kEvery,
    kVague,  // a noun that any value answers to
    kNoun,
    kIgnored,
};

constexpr bool is_property(Meaning meaning) {
    return meaning == Meaning::kProperty || meaning == Meaning::kPower;
}

// In a pattern, {bound} captures a number or a short sum, with # after it if it counts letters;
// {name} captures a variable. \S stops at a bracket too. In the argument, \1 is the first capture.
struct Phrasing {
    Meaning meaning;
    std::string_view pattern;
    const char* argument = "";
};

// An earlier row takes its text before a later one sees it.
std::span<const Phrasing> phrasings();

enum class Notion {
    kLength,
    kString,
    kLetter,
    kDigit,
    kTestCase,
    kStart,
    kEnd,
    kGoal,
    kInterval,
    kAbsence,
    kPlace,
    kVertex,
    kEdge,
    kParent,
    kSet,
    kPermutation,
    kPolygon,
    kConvex,
    kClockwise,
    kDie,
    kOrigin,
    kIdentity,
    kAnswer,
    kMidway,
    kAmount,
    kAnyNumber,
    kPunctuation,
    kRectangle,
    kProbability,
    kSecond,
    kDistance,
    kRanking,
    kQuery
};

bool is_noun_for(Notion notion, std::string_view noun);

}  // namespace judge::statement
