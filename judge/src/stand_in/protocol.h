#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

// What the judge and a validator that was compiled against the stand-in tell each other.
// Without arguments the validator checks its standard input, and if that is not valid prints a
// Rejection and exits with kRejected. With one, it reads a Request and prints a Reply. With two,
// it does so again and again, as a server.
namespace judge::stand_in {

using Int = std::int64_t;

inline constexpr int kRejected = 3;
inline constexpr int kNoSite = -1;
inline constexpr int kMostSites = 63;  // so that a set of them is one number
inline constexpr Int kMostListed = 256;
inline constexpr Int kNoLimit = INT64_MAX;

// Packs values into bytes, or unpacks them. A struct lists its members once, in `fields`.
class Wire {
  public:
    Wire() = default;
    explicit Wire(std::string_view bytes) : rest_(bytes), is_reading_(true) {}

    template <typename... T>
    void operator()(T&... values) {
        (pass(values), ...);
    }
    bool is_whole() const { return !is_short_ && rest_.empty(); }

    std::string packed;

  private:
    void pass_bytes(void* data, std::size_t size) {
        is_short_ |= is_reading_ && size > rest_.size();
        if (size == 0 || is_short_) return;
        if (is_reading_) {
            std::memcpy(data, rest_.data(), size);
            rest_.remove_prefix(size);
        } else {
            packed.append(static_cast<const char*>(data), size);
        }
    }

    template <typename T>
    void pass(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            pass_bytes(&value, sizeof value);
        } else {
            value.fields(*this);
        }
    }
    void pass(std::string& text) { pass_list(text); }
    template <typename T>
    void pass(std::vector<T>& list) {
        pass_list(list);
    }

    template <typename List>
    void pass_list(List& list) {
        std::size_t size = list.size();
        pass(size);
        is_short_ |= is_reading_ && size > rest_.size();
        if (is_short_) return;
        if (is_reading_) list = List(size, typename List::value_type());
        if constexpr (std::is_trivially_copyable_v<typename List::value_type>) {
            pass_bytes(list.data(), size * sizeof list[0]);
        } else {
            for (auto& item : list) pass(item);
        }
    }

    std::string_view rest_;
    bool is_reading_ = false;
    bool is_short_ = false;
};

// kRepeat is the number of rounds of a loop that no count announces.
enum class Kind { kInteger, kReal, kToken, kLine, kLetter, kRepeat };

// A rule says how to draw a site so that the validator's checks pass. In each slot, 0 says nothing.
enum Slot {
    kOrder,
    kPairing,   // flags: this site and its partner are the ends of an edge
    kRelation,  // see relation_to; for a text, of its length
    kSecondRelation,
    kFilter,
    kWindow,
    kLeast,  // 1 + a place in Book::numbers
    kMost,
    kMultiple,
    kBanned,  // a set of small values, letters or words
    kOnce,    // a set of small values or letters, each of which a list has exactly once
    kSource,
    kForm,
    kWord,  // 1 + a place in Book::words: the text holds it
    kSlots
};

enum Order {
    kDistinct = 1,
    kDistinctInLine,
    kDistinctEverywhere,
    kRising,
    kRisingStrictly,
    kFalling,
    kFallingStrictly,
    kRisingInLine,
    kRisingStrictlyInLine,
    kZeroDiagonal,
    kSymmetric,
    kSymmetricZeroDiagonal,
    kNotItsIndex,
    kParent,           // of the items after the root
    kParentAfterRoot,  // the first is the least value, and stands for none
    kParentFromOne,    // the same, with -1 for none and items counted from 1
    kChanging,
    kIndex,
    kSame,
    kOrders
};

enum Pairing {
    kNoLoops = 1,
    kNoRepeats = 2,
    kUndirected = 4,
    kConnected = 8,
    kUpwards = 16,
    kDownwards = 32,
    kAcyclic = 64,
    kReversed = 128,  // child first
};

enum Relation {
    kAtLeast = 1,
    kAbove,
    kAtMost,
    kBelow,
    kUnequal,
    kAtLeastOneLess,
    kAboveTwice,
    kAtMostHalf,
    kAtMostPairs,
    kAtMostSquare,
    kAmong,
    kNotAmong,
    kMultipleOf,
    kEqual,
    kOneLess,
    kOneMore,
    kTwice,
    kTwiceLessOne,
    kTwicePlusOne,
    kRelations
};

enum Filter {
    kNotZero = 1,
    kOdd,
    kEven,
    kPowerOfTwo,
    kPowerOfThree,
    kPowerOfTen,
    kPrime,
    kSquare,
    kConstant,
    kExample,
    kFilters
};
enum Window { kUpperHalf = 1, kShare, kSmall, kNearTop, kNearBottom, kTop, kBottom, kWindows };

// What a text is made of, where its pattern leaves that open.
enum TextSource {
    kOwnLetters = 1,  // those in the validator's source
    kSampleLetters,
    kLowerCase,
    kUpperCase,
    kDigits,
    kBits,
    kWords,
    kNumber,
    kOnePlace,
    kTwoPlaces,
    kThreePlaces,
    kNumbers,  // as many as its length would be
    kLikeSample,
    kSample,
    kSources
};

// kBorder + n: a grid's border is its nth letter.
enum Form {
    kBalanced = 1,
    kSorted,
    kMirrored,
    kNoRepeatedLetter,
    kNoRuns,
    kAnagram,
    kSpaced,
    kBorder
};

// A value from -1 to 61 as a member of a rule's set; 0 for any other.
inline Int bit_of(Int value) {
    return value >= -1 && value < 62 ? Int{1} << (value + 1) : 0;
}

constexpr Int relation_to(Int relation, int site) {
    return relation * (kMostSites + 1) + site;
}
constexpr Int relation_in(Int slot) {
    return slot / (kMostSites + 1);
}
constexpr int site_in(Int slot) {
    return static_cast<int>(slot % (kMostSites + 1));
}

struct Rule {
    Int slots[kSlots] = {};

    Int& operator[](int slot) { return slots[slot]; }
    Int operator[](int slot) const { return slots[slot]; }
};

// What was found out about a site by changing its value and watching what is read.
struct Role {
    int is_size = 0;        // more is read when it is larger; a text is its own size
    int is_domain = 0;      // the upper bound of a list's values
    int is_test_count = 0;  // it counts blocks that have sizes of their own
    int is_listed = 0;
    int domain = kNoSite;
    int floor = kNoSite;  // the value before it, where that plus the gap is its lower bound
    int floor_gap = 0;
    int counted_by = kNoSite;  // the innermost of `counters`
    int rows_by = kNoSite;     // for a grid; the same as `counted_by` for a square one
    int length_by = kNoSite;
    int partner = kNoSite;  // the number that follows it in its line
    int partner_reach = 0;  // by how much the partner's upper bound is higher
    std::uint64_t counters = 0;
};

// One read in the validator's source, such as that of N, or of every A.
struct Site {
    Int key = 0;
    Kind kind = Kind::kInteger;
    std::string name;
    std::string pattern;
    Int lo = kNoLimit;  // the widest range that was seen; for a text, of its length
    Int hi = -kNoLimit;
    int places = 0;
    // Where blanks are skipped, the one that samples have before it: after another site, and after
    // itself.
    char blanks[2] = {};
    Role role;
    Rule rule;
    Int spare_slots = 0;   // a set: those of the rule that long lists can do without
    Int limit = kNoLimit;  // of a size whose read names none
    int loop = kNoSite;    // the kRepeat site of the loop that this one ends by being `ending`
    std::string ending;
    std::vector<std::string> examples;  // from the samples

    bool is_text() const { return kind != Kind::kInteger && kind != Kind::kRepeat; }
    void fields(Wire& wire) {
        wire(key, kind, name, pattern, lo, hi, places, blanks, role, rule, spare_slots, limit, loop,
             ending, examples);
    }
};

inline bool is_numeric(const Site& site) {
    return site.kind == Kind::kInteger || site.kind == Kind::kReal ||
           (site.rule[kSource] >= kNumber && site.rule[kSource] <= kThreePlaces);
}

// Whether it decides how large the input is.
inline bool scales(const Site& site) {
    return site.role.is_size != 0 || site.role.is_domain != 0;
}

// Its own length is a size.
inline bool has_length(const Site& site) {
    const Int source = site.rule[kSource];
    return (site.kind == Kind::kToken || site.kind == Kind::kLine) &&
           (source < kWords || source == kNumbers);
}

enum class Values {
    kRandom,
    kTiny,
    kLowest,
    kHighest,
    kEqual,
    kAscending,
    kDescending,
    kFew,
    kEdges,
    kScales,
    kZigzag,
    kMixed,  // each site has one of the above
    kApart,  // of two positions in a line, the first is near the start and the other near the end
};
enum class Shape { kRandom, kPath, kPathBack, kStar, kBinary, kDeep, kMixed };
enum class Letters { kRandom, kFirst, kLast, kFew, kPeriodic, kOddEnd, kPalindrome, kMixed };

struct Style {
    Values values = Values::kMixed;
    Shape shape = Shape::kMixed;
    Letters letters = Letters::kMixed;
};

// Sizes that are as large as they can be together.
struct Layout {
    std::vector<Int> caps;  // by site
    Int bytes = 0;
    Style style;           // one that is known to pass
    int is_stretched = 0;  // only an example that is made longer does

    void fields(Wire& wire) { wire(caps, bytes, style, is_stretched); }
};

// All that is known of a validator.
struct Book {
    std::vector<Int> numbers;  // the constants in its source, ascending
    std::string letters;
    std::vector<std::string> words;
    std::vector<std::string>
        examples;  // small valid inputs: the samples, then some that were drawn

    std::vector<Site> sites;
    std::vector<Layout> layouts;  // the hardest first
    int is_full = 0;              // each size comes near its bound in one of them
    int is_far_from_full = 0;     // a count stays under a quarter of its read's bound in all

    void fields(Wire& wire) {
        wire(numbers, letters, words, examples, sites, layouts, is_full, is_far_from_full);
    }
};

// Of two numbers in a line that share a domain: -1 for the first, 1 for the second. Else 0.
inline int end_of_pair(const Book& book, int site) {
    const auto starts_pair = [&](const Role& role) {
        return role.is_listed != 0 && role.domain != kNoSite && role.partner != kNoSite &&
               book.sites[role.partner].role.domain == role.domain;
    };
    for (const Site& other : book.sites) {
        if (other.role.partner == site && starts_pair(other.role)) return 1;
    }
    return starts_pair(book.sites[site].role) ? -1 : 0;
}

// An input, as the values that were read.
struct Tape {
    std::vector<std::int16_t> sites;
    std::vector<Int> values;  // for a text, its place in `texts`
    std::vector<std::string> texts;
    std::string separators;  // what follows each; only in a reply

    void fields(Wire& wire) { wire(sites, values, texts, separators); }
};

// Numbers and lengths that a large input keeps below their bounds. Work such as K * (N - K) is
// least when all are at the top.
struct Restraint {
    enum class To { kHalf, kRoot, kLeast };

    std::uint64_t sites = 0;
    To to = To::kHalf;

    bool holds(int site) const { return (sites >> site & 1) != 0; }
};

// One input to be drawn.
struct Wish {
    std::uint64_t seed = 0;
    Int size = 0;  // the most that a count may be
    Style style;
    int layout = -1;  // with one, sizes are as large as it and `size` allow
    Restraint restraint;
};

enum class Errand {
    kStudy,       // book -> book
    kStudyLarge,  // book -> book, with layouts
    kDraw,        // wishes -> texts, an empty one for each that failed or has a layout
    kDrawOne,     // a wish -> the bare text in place of a Reply
    kList,        // book -> texts: every valid input, if there are at most kMostListed
    kRead,        // text -> tape, and the book with any new sites
    kReplay,      // tape -> texts and tape: the nearest valid input, if there is one
};

struct Request {
    Errand errand = Errand::kStudy;
    Int milliseconds = 0;  // of CPU time, after which it makes do
    Book book;
    std::vector<Wish> wishes;
    std::string text;
    Tape tape;

    void fields(Wire& wire) { wire(errand, milliseconds, book, wishes, text, tape); }
};

struct Reply {
    Book book;
    std::vector<std::string> texts;
    Tape tape;

    void fields(Wire& wire) { wire(book, texts, tape); }
};

enum class Fault {
    kOwnWords,  // `wanted` is what the validator said
    kNotInteger,
    kNotReal,
    kNoToken,
    kOutOfRange,
    kNoMatch,
    kNoLetter,
    kNoEnd,
    kEndUnread,
    kBadPattern,
    kBadCount,
};

struct Rejection {
    Fault fault = Fault::kOwnWords;
    Int line = 0;
    std::string name;
    std::string wanted;
    std::string found;

    void fields(Wire& wire) { wire(fault, line, name, wanted, found); }
};

}  // namespace judge::stand_in
