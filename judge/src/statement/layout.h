#pragma once

// The format that fits both the samples and what the statement says of each line.

#include "spec/draft/outline.h"
#include "statement/lines.h"

namespace judge::statement {

bool any_is_for(Notion notion, const Nouns& nouns);

// One name of the spec, and what the statement calls it.
struct Value : spec::Field {
    std::string spoken;
    Nouns nouns;
    Nouns line_nouns;
    int line = -1;         // as in Clause::line
    int listed_item = -1;  // if the line's values are listed one by one
    bool is_in_case = false;
    bool counts_cases = false;

    bool is_text() const { return kind == Kind::kText; }
    bool is_column() const { return !height.empty(); }
    bool is_list() const { return is_array || is_column(); }
    bool is_grid() const { return is_column() && (is_array || !length.empty()); }
    bool is_in_form() const { return form >= 0; }
    bool is_about(Notion notion) const;
    // The last that says more than "number" does. Empty if none does.
    std::string telling_noun() const;
    const std::string& list_size() const { return is_array ? width : height; }
    const std::string& grid_width() const { return is_array ? width : length; }
};

struct Layout {
    std::string format;
    std::vector<Value> values;       // which point into the samples
    bool follows_statement = false;  // else the samples alone gave it
};

// Offers the likeliest first, until `take` returns true. Offers none if no format fits.
void offer_layouts(const InputDescription& input,
                   const std::vector<spec::format_inference::Sample>& samples,
                   const std::function<bool(Layout)>& take);

}  // namespace judge::statement
