#pragma once

// What has been read of the values so far.

#include <map>

#include "statement/layout.h"

namespace judge::statement {

using Values = std::vector<const Value*>;

inline constexpr double kLargestExact = 1e15;

struct TextRule {
    std::string letters;  // as between the brackets of a pattern
    std::optional<Int> shortest;
    std::optional<Int> longest;
    std::string length;           // another value, which it equals
    std::set<std::string> words;  // all that it may be, if the statement lists them
    std::string form;             // of a clock
    std::set<char> digits;        // that it may hold, as it may those between them
    bool has_one_length = false;  // in a list
    bool is_number = false;       // too large for 64 bits

    bool is_bounded() const {
        return longest || !length.empty() || !words.empty() || !form.empty();
    }
};

// Words such as "distinct" can mean several constraints. Each that the samples meet is kept.
struct Property {
    std::vector<std::string> readings;
    std::string sentence;  // which is unread if they meet none; empty if that does not matter
};

struct Knowledge {
    explicit Knowledge(Layout found);

    Layout layout;
    std::vector<Comparison> comparisons;    // in the spec's names
    std::vector<Comparison> consequences;   // which hold only sometimes, and are made to always
    std::map<std::string, TextRule> texts;  // for each value that is a string
    std::vector<Property> properties;
    std::vector<std::string> narrowings;  // keep a promise by making less than the samples have
    std::set<std::string> literals;       // symbols and numbers that the statement shows
    std::set<std::string> words;          // its Latin ones, as they were written
    std::set<std::string> nouns;
    std::set<std::string> signed_names;  // whose lower bound is negative
    std::set<std::string> mentions;      // names that are spoken of, as K is in "the K-th"
    std::set<std::string> explained;     // as 1 is in "1 is land"
    // By a value's name, as 0 and 1 are in "if t = 0 ..., and if t = 1 ...".
    std::map<std::string, std::set<std::string>> choices;
    std::map<std::string, std::string> cell_nouns;  // as "land" is for 1
    std::set<std::string> story_properties;         // such as "distinct", of whatever it may be
    std::set<std::string> story_letters;            // such as "a-z", of whatever string it may be
    int sample_count = 0;
    bool may_have_no_answer = false;
    int form = -1;                // whose names are meant, where the forms of a query share some
    int line = -1;                // likewise, where lines share some
    bool numbers_things = false;  // from 1 to something, in its story
    bool numbers_from_zero = false;
    bool allows_repeats = false;
    std::vector<std::string> unread;

    Values values_where(const std::function<bool(const Value&)>& test) const;
    // Those on its line, and itself.
    Values beside(const Value& value) const;
    // By the statement's name for it, which may have an index. Null if there is none.
    const Value* value_called(const std::string& spoken) const;
    // By the spec's name. Null if there is none.
    const Value* value_named(const std::string& name) const;
    bool speaks_of(Notion notion) const;
    bool is_text(const Value& value) const { return texts.contains(value.name); }
    bool has(const Comparison& comparison) const;
    // Some sentence may mean that constraint.
    bool is_promised(const std::string& constraint) const;
    // False only if a sample plainly breaks it.
    bool may_hold(const Comparison& comparison) const;
    bool has_lower_bound(const Value& value) const;
    bool has_upper_bound(const Value& value) const;
    bool are_bounded(const Values& values) const;                     // from above, all of them
    std::optional<double> ceiling_of(const std::string& name) const;  // a constant one
    std::optional<double> reach_of(const std::string& name) const;    // or that of its bound
    std::string size_above(const Value& value) const;  // its upper bound, unless that is constant
    bool run_up_to_one_size(const Value& first, const Value& second) const;
    // The two columns that hold the ends of edges; empty if none do.
    Values edge_ends() const;
    // The same, where a sentence has shown that there are edges.
    Values first_pair() const;
    std::vector<Values> points() const;  // each an x and a y
    const Value* vertex_count() const;   // null if there is no size

    // With the spec's names. A bound on a string is one on its length.
    void compare(Comparison comparison);
    // As a property. False if there is no reading.
    bool keep(const Clause& clause, std::vector<std::string> readings);
    void leave_unread(const std::string& sentence);
};

std::string names_of(const Values& values);
Term term_of(const std::string& word);
// Of its numbers in the samples.
double least_seen(const Value& value);
double greatest_seen(const Value& value);
std::set<char> letters_seen(const Value& value);
std::set<std::size_t> lengths_seen(const Value& value);
bool is_all_digits(const Value& value);
// The kinds of cell in the samples, as a spec writes them. None if there are many.
std::set<std::string> cells_seen(const Value& grid);

}  // namespace judge::statement
