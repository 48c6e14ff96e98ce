#pragma once

#include "stand_in/draw/chance.h"

namespace judge::stand_in {

// Changes to single values, by site and by which of its reads it is.
class Pins {
  public:
    struct Pin {
        std::uint32_t salt = 0;
        int text = -1;
    };

    Pin at(int site, Int read) const {
        return site < size_of(pins_) && read < size_of(pins_[site]) ? pins_[site][read] : Pin{};
    }
    const std::string& text_of(Pin pin) const { return texts_[pin.text]; }
    void redraw(int site, Int read, std::uint64_t salt) {
        place(site, read) = {static_cast<std::uint32_t>(salt | 1), -1};
    }
    void fix(int site, Int read, std::string_view text) {
        place(site, read).text = static_cast<int>(texts_.size());
        texts_.emplace_back(text);
    }

  private:
    Pin& place(int site, Int read) {
        if (pins_.empty()) pins_ = std::vector<std::vector<Pin>>(kMostSites);
        while (size_of(pins_[site]) <= read) pins_[site].push_back({});
        return pins_[site][read];
    }

    std::vector<std::vector<Pin>> pins_;
    std::vector<std::string> texts_;
};

// A valid input: by site, what was read.
using Example = std::vector<std::vector<std::string>>;

// With the book's rules, all that decides an input.
struct Recipe {
    std::uint64_t seed = 0;
    Int size = 0;
    Style style;
    bool is_exact = false;  // each size is at its cap, and not anywhere up to it
    Int bytes = 4000;       // sizes are held back to stay within about so many
    std::vector<Int> caps;  // by site, in place of `size`
    Restraint restraint;
    // A value that has no declared bound may be anything, to find out whether a check bounds it.
    bool is_bold = false;
    // With one, only sizes are drawn: the rest is the example's, with a part of each list repeated.
    Example stretched;

    int forced_site = kNoSite;
    Int forced_value = 0;
    Pins pins;
};

// Past this, a draw is given up.
inline Int most_bytes(const Recipe& recipe) {
    return std::min(16 * recipe.bytes + 60'000, recipe.bytes + 16'000'000);
}

// Chooses each value as the recipe likes it and the site's rule demands.
class Drawer : public Source {
  public:
    explicit Drawer(const Book& book) : book_(book) {}

    void start(const Recipe& recipe);
    void write(const Ask& ask, std::string& text) override;
    bool goes_on(int site, bool would_end_mid_line) override;

    // The largest value that a size had, and whether that was about all that it could have.
    Int reach_of(int site) const { return states_[site].reach; }
    bool was_full(int site) const { return states_[site].was_full; }
    // The letters that a text is drawn from, before any is banned.
    std::string alphabet_of(int site, const Pattern::Piece* piece) const;

  private:
    struct Range {
        Int lo;
        Int hi;
    };

    // A list is a site's values since its count was last read.
    struct State {
        Int reads = 0;
        Int index = 0;  // in the list
        Int list = -1;
        Int expected = 1;  // the list's length
        Int last = 0;
        Range range{};
        Int reach = 0;
        bool was_full = false;
        Style style;
        std::uint64_t seed = 0;  // of the list
        Int cursor = 0;
        KeySet seen;
        KeySet edges;
        std::vector<Int> values;  // for a text, where each starts
        std::vector<Int> labels;
        std::vector<Int> turns;
        std::string alphabet;
        std::string usual;
        bool has_pending = false;  // the far end of an edge
        Int pending = 0;
        Int count_reads = 0;  // when it was last stretched
        Int first_read = 0;   // since then
    };

    // drawer.cpp
    State& enter(int site);
    bool ends_loop(int site);
    Int rounds_of(int loop);
    void remember(int site, Int value, std::uint64_t key);
    bool is_taken(int site, std::uint64_t key) const;
    Int once_at(int site, int which, Int count) const;

    // numbers.cpp
    Int number(const Ask& ask);
    Int beside(int site, int other) const;
    Range narrowed(const Ask& ask) const;
    Int restrained(Range range) const;
    Int size_in(int site, Range range, bool is_bounded);
    Int affordable(int site) const;
    bool placed(int site, Range range, Int& value);
    Int ordered(int site, Range range);
    Int styled(int site, Range range);
    Int near_end(Range range, int end);
    Range window_of(int site, Range range) const;
    Int filtered(int site, Range range, Int value);
    bool is_allowed(int site, Int value) const;

    // edges.cpp
    bool starts_edge(int site) const;
    Int edge(int site, Range range);
    Int one_among(int site, const std::vector<Int>& values);
    Int parent_of(const State& state, Int child) const;

    // stretch.cpp
    bool stretch(const Ask& ask, std::string& text);
    Int origin_of(Int place, int size, Int old_count, Int count);

    // texts.cpp
    void write_text(const Ask& ask, std::string& text);
    void compose(const Ask& ask, std::string& text);
    Int one_of(int site, Int count);
    void write_pieces(const Ask& ask, Int length, std::string& text);
    void write_letters(int site, std::string_view alphabet, Int length, std::string& text);
    void write_like_sample(int site, std::string& text);
    void shape_text(const Ask& ask, std::string& text, std::size_t start);

    const Book& book_;
    const Recipe* recipe_ = nullptr;
    State states_[kMostSites];
    Chance chance_;
    bool is_redrawn_ = false;    // this value failed in the recipe's style
    std::uint64_t watched_ = 0;  // the sites whose values another site looks up
    std::uint64_t related_ = 0;  // or has any relation to
    int first_edge_ = kNoSite;
    Int ending_line_ = -1;
    const std::string* ending_ = nullptr;
};

bool passes_filter(Int filter, Int value);

struct Span {
    __int128 lo = INT64_MIN;
    __int128 hi = INT64_MAX;
};
// The values that stand in a Relation to `other`, as far as bounds can say.
Span allowed_by(Int relation, __int128 other);

inline bool is_by_line(const Rule& rule) {
    return rule[kOrder] == kDistinctInLine || rule[kOrder] == kRisingInLine ||
           rule[kOrder] == kRisingStrictlyInLine;
}

inline Int number_in(std::string_view text) {
    Int value = 0;
    for (const char letter : text.substr(0, 19)) {
        if (letter >= '0' && letter <= '9')
            value = within(static_cast<__int128>(value) * 10 + letter - '0', 0, kNoLimit);
    }
    return !text.empty() && text[0] == '-' ? -value : value;
}

}  // namespace judge::stand_in
