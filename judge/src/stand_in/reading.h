#pragma once

#include "stand_in/include/stand_in_calls.h"
#include "stand_in/pattern.h"
#include "stand_in/rerun.h"

namespace judge::stand_in {

template <typename List>
Int size_of(const List& list) {
    return static_cast<Int>(list.size());
}

inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

inline bool is_leading_zero(std::string_view text, std::size_t at) {
    return text[at] == '0' && (at == 0 || !is_digit(text[at - 1])) && at + 1 < text.size() &&
           is_digit(text[at + 1]);
}

inline bool has_leading_zero(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_leading_zero(text, at)) return true;
    }
    return false;
}

// `lo` wins if the range is empty.
inline Int within(__int128 value, Int lo, Int hi) {
    return value < lo || hi < lo ? lo : value > hi ? hi : static_cast<Int>(value);
}

// What a read allows. A real's bounds are in units of its last place, a text's are of its length.
struct Ask {
    int site = 0;
    Kind kind = Kind::kInteger;
    Int lo = 0;
    Int hi = 0;
    bool has_range = true;
    int places = 0;
    const Pattern* pattern = nullptr;
};

struct Cell {
    int site = 0;
    std::uint32_t at = 0;
    Int length = 0;
    Int value = 0;  // a text's length
    Int hi = 0;
};

struct Failure {
    int check = 0;
    Int cells = 0;                   // how many had been read
    Int line_start = 0;              // the first of them in the same line
    Comparison hints[Watch::kKept];  // the latest first
    Comparison letters[2];
};

// One run of the validator.
struct Trace {
    std::string text;
    std::vector<Cell> cells;
    std::vector<Failure> failures;
    bool is_finished = false;  // it came to its end, if only by passing over failed checks
    bool is_too_large = false;
    Int steps = 0;

    bool is_accepted() const { return is_finished && failures.empty(); }
    std::string_view text_of(const Cell& cell) const {
        return {&text[cell.at], static_cast<std::size_t>(cell.length)};
    }
};

// Writes an input just ahead of the reading, which then checks it like any other.
class Source {
  public:
    virtual ~Source() = default;

    virtual void write(const Ask& ask, std::string& text) = 0;
    // Whether a loop that waits for the end of the line, or of the input, gets another round.
    virtual bool goes_on(int site, bool would_end_mid_line) = 0;

    Int line = 0;
};

struct Bounds {
    Int bytes = kNoLimit;
    Int steps = kNoLimit;
    Int failures = 0;  // failed checks to pass over, which shows what else is wrong
    Int least_steps = 0;
    bool stops_at_head = false;  // a fault among the first sizes is not passed over
};

// Answers the validator's calls as testlib does in its strict mode.
class Reading {
  public:
    explicit Reading(Book& known) : book(known) {}

    // Each leaves its outcome in `trace`, and says whether the input is valid.
    bool read(std::string input);
    bool draw(Source& source, Bounds bounds);

    int site_for(Int key, Kind kind);

    Book& book;
    Trace trace;
    bool keeps_cells = true;
    Rejection rejection;  // only without `keeps_cells`
    int status = 0;

    // For the validator.
    Int integer(::stand_in::Place place, Int lo, Int hi, bool has_range);
    std::uint64_t natural(::stand_in::Place place, std::uint64_t lo, std::uint64_t hi,
                          bool has_range);
    double real(::stand_in::Place place, double lo, double hi, int fewest_places, int most_places);
    std::string_view text(::stand_in::Place place, ::stand_in::Chars form, bool is_line);
    char letter(::stand_in::Place place);
    char peek(::stand_in::Place place);
    void expect(char wanted);
    void step_back(char letter);
    void skip_blanks(bool stays_in_line);
    bool is_at_end(::stand_in::Place place);
    bool takes_line_end(::stand_in::Place place);
    void expect_end();
    void accept() { has_read_end_ = true; }
    const Pattern& compiled(int site, ::stand_in::Chars form);
    void fail(int check);
    [[noreturn]] void reject(Fault fault, int site, std::string_view wanted,
                             std::string_view found);

  private:
    static constexpr int kOwnCheck = 1 << 20;

    bool run();
    void allow_few_steps();
    int site_at(::stand_in::Place place, Kind kind);
    void prepare(const Ask& ask);
    std::string_view token(int site);
    std::string_view rest_of_line();
    __int128 whole_number(int site, __int128 lo, __int128 hi);
    void keep(int site, std::string_view read, Int value, Int hi);
    bool is_unwritten() const {
        return source_ != nullptr && at_ == trace.text.size() && !is_closed_;
    }
    std::string_view here() const { return std::string_view(trace.text).substr(at_, 0); }
    bool is_mid_line() const { return !trace.text.empty() && trace.text.back() != '\n'; }
    bool asks_for_more(::stand_in::Place place, bool would_end_mid_line);

    Source* source_ = nullptr;
    Bounds bounds_;
    std::size_t at_ = 0;
    Int line_start_ = 0;
    bool has_read_end_ = false;
    bool is_closed_ = false;     // the validator was told that the input ends here
    bool has_promised_ = false;  // or that it does not
    bool has_looked_ahead_ = false;
    char owed_blank_ = 0;  // blanks were skipped, so one stands before the next value
    int last_site_ = kNoSite;
    Pattern patterns_[kMostSites + 1];
    std::int8_t recent_sites_[256] = {};
    std::string scratch_;
};

void append_number(std::string& text, Int value, int places = 0);

}  // namespace judge::stand_in
