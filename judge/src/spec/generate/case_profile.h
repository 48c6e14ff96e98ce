#pragma once

// What a generated case looks like. A profile fixes some choices; kAny leaves one to the seed.

#include <span>
#include <string_view>

#include "spec/model/model.h"

namespace judge::spec {

enum class Sizes {
    kAny,
    kFull,
    kTall,      // the first size at its most, the others at their least
    kWide,      // the other way round
    kHalved,    // later strings half as long as the first
    kPiece,     // later strings far shorter than the first, and a power of two long
    kMany,      // as many blocks as may be
    kLopsided,  // one huge block, then many tiny ones
    kChain,     // one edge fewer than vertices
    kDense,     // few vertices for the edges
};

// Which of the allowed values are used.
enum class Window {
    kAny,
    kFull,
    kTiny,
    kNegative,
    kLowest,
    kHighest,
    kNearLow,
    kNearHigh,
    kMultiples,  // of one step
    kScales,     // any number of digits
    kEdges,      // bounds, zero, and the neighbours of powers and squares
    kFew,
};

enum class Order {
    kAny,
    kRandom,
    kAscending,
    kDescending,
    kEqual,
    kNearlySorted,
    kZigzag,
    kHill,
    kSpike,  // one extreme among ordinary values
    kPeriodic,
    kRuns,    // short falling runs that rise
    kOddEnd,  // the last value is one off the pattern
};

enum class Spans { kAny, kLikeValues, kLong, kShort };  // of pairs such as `l <= r`

// Where there are several lists of amounts, every other one may go the opposite way.
enum class Contrast { kAlike, kLowFirst, kHighFirst };

enum class Shape {
    kAny,
    kFormless,  // the ends are drawn like any other numbers
    kRandom,
    kPath,      // 1 2, 2 3...
    kPathBack,  // 2 1, 3 2...
    kPathDown,  // the edges of kPath, last first
    kStar,
    kBinary,
    kDeep,
    kIslands,
};

constexpr bool is_path(Shape shape) {
    return shape == Shape::kPath || shape == Shape::kPathBack || shape == Shape::kPathDown;
}

enum class Picture {
    kAny,
    kBlank,
    kNoise,
    kSparse,
    kCrowded,
    kSnake,
    kSnakeInverse,
    kCorner,
    kCheckers
};

enum class Lettering {
    kAny,
    kRandom,
    kFewLetters,
    kOneLetter,
    kPeriodic,
    kOddEnd,  // aaa...ab
    kFibonacci,
    kThueMorse,  // abbabaab...: it fools every polynomial hash modulo 2^64
    kPalindrome,
    kEcho,  // a piece of the string before
    kBrackets,
};

// What a spec must have for a profile to mean anything.
enum Feature : unsigned {
    kLists = 1U << 0,
    kWideLists = 1U << 1,  // of more than a few different values
    kNegatives = 1U << 2,
    kRanges = 1U << 3,
    kGraphs = 1U << 4,
    kGrids = 1U << 5,
    kStrings = 1U << 6,
    kBlocks = 1U << 7,
    kSeveralSizes = 1U << 8,
    kSeveralAmounts = 1U << 9,
    kWeightedGraphs = 1U << 10,
    kProducts = 1U << 11,  // of sizes, with a bound
};

unsigned features_of(const Model& model);

struct CaseProfile {
    std::string_view name;
    unsigned needs = 0;  // any one of these
    Sizes sizes = Sizes::kFull;
    Window window = Window::kFull;
    Order order = Order::kRandom;
    Window scalars = Window::kHighest;
    Spans spans = Spans::kLikeValues;
    Shape shape = Shape::kRandom;
    Picture picture = Picture::kBlank;
    Lettering lettering = Lettering::kRandom;
    Contrast contrast = Contrast::kAlike;
};

// A recipe's profile is a place in this table, in which the most telling come first...
std::span<const CaseProfile> named_profiles();
// ...or one of these.
inline constexpr int kFreeProfile = -1;    // everything is left to the seed
inline constexpr int kCornerProfile = -2;  // the seed's digits in base 4 pick bounds or neighbours
inline constexpr int kListedProfile = -3;  // the seed is a place in the list of all inputs

const CaseProfile& profile_of(int recipe_profile);

inline constexpr Int kFullSize = kMaxInt;

}  // namespace judge::spec
