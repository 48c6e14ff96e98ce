#include "statement/cells.h"

#include "base/text.h"

namespace judge::statement {
namespace {

// Null unless the input has just one.
const Value* only_grid(const Knowledge& known) {
    const Values grids = known.values_where(&Value::is_grid);
    return grids.size() == 1 ? grids[0] : nullptr;
}

// As a spec writes it. Empty unless the token is a kind of cell in the samples.
std::string as_cell_of(const Value& grid, const Token& token) {
    const std::string cell = grid.is_array ? token.text : '"' + token.text + '"';
    const bool is_symbol = token.meaning == Meaning::kLiteral || token.meaning == Meaning::kName ||
                           token.meaning == Meaning::kMention || token.meaning == Meaning::kForm;
    return is_symbol && cells_seen(grid).contains(cell) ? cell : "";
}

// "w가 0인 귤이 적어도 하나 있다". Else empty.
std::string count_in_named_list(const Knowledge& known, const Clause& clause,
                                const std::string& constraint) {
    if (!constraint.starts_with("count") || clause.describes_line || clause.tokens.size() < 2)
        return "";
    for (std::size_t i = 0; i + 1 < clause.tokens.size(); ++i) {
        const Token& token = clause.tokens[i];
        const bool is_equation = token.comparisons.size() == 1 && token.comparisons[0].sign == "=";
        const bool is_in_words =
            token.meaning == Meaning::kName && clause.tokens[i + 1].meaning == Meaning::kLiteral;
        if (!is_equation && !is_in_words) continue;
        const Value* list =
            known.value_called(is_equation ? token.comparisons[0].left.text() : token.text);
        const std::string number =
            is_equation ? token.comparisons[0].right.text() : clause.tokens[i + 1].text;
        if (list != nullptr && list->is_list() && parse_integer(number))
            return replace_all(replace_all(constraint, "@", list->name), "$", number);
    }
    return "";
}

}  // namespace

void learn_cell_nouns(Knowledge& known, const Clause& clause) {
    const Value* grid = only_grid(known);
    std::string cell;
    std::string noun;
    const auto end_pair = [&] {
        if (!cell.empty() && !noun.empty()) known.cell_nouns.try_emplace(noun, cell);
        cell = noun = "";
    };
    for (const Token& token : grid == nullptr ? std::vector<Token>() : clause.tokens) {
        if (token.meaning == Meaning::kAnd) end_pair();
        if (std::string own = as_cell_of(*grid, token); !own.empty()) cell = std::move(own);
        if (token.meaning == Meaning::kNoun && !is_noun_for(Notion::kPlace, token.text))
            noun = token.text;
    }
    end_pair();
}

std::string cell_counted_in(const Knowledge& known, std::span<const Token> topic) {
    const Value* grid = only_grid(known);
    if (grid == nullptr || topic.empty()) return "";
    const auto is_name = [](const Token& word) {
        return word.meaning == Meaning::kName || word.meaning == Meaning::kMention;
    };
    // "귤은 최대 5개", where a letter stands for 귤.
    if (const auto named = known.cell_nouns.find(topic.back().text);
        named != known.cell_nouns.end() && std::ranges::none_of(topic, is_name) &&
        !grid->is_array && std::ranges::none_of(letters_seen(*grid), is_digit))
        return named->second;
    if (!is_noun_for(Notion::kAmount, topic.back().text)) return "";
    // A bare 수 is as likely to be the number in a cell.
    if (topic.back().meaning != Meaning::kNoun && (grid->is_array || is_all_digits(*grid)))
        return "";
    for (auto word = topic.rbegin() + 1; word != topic.rend(); ++word) {
        if (std::string cell = as_cell_of(*grid, *word);
            !cell.empty() && known.value_called(word->text) == nullptr)
            return cell;
        if (const auto named = known.cell_nouns.find(word->text); named != known.cell_nouns.end())
            return named->second;
    }
    return "";
}

bool learn_cell_count(Knowledge& known, const Clause& clause, const std::string& cell,
                      const std::string& bound) {
    const auto formula = find_formula(bound);
    if (!formula) return false;
    const std::string count = "count(" + only_grid(known)->name + ", " + cell + ")";
    for (const auto& [left, sign, right] : formula->comparisons)
        known.keep(clause,
                   {replace_all(left.text() + " " + sign + " " + right.text(), "@", count)});
    return true;
}

// The samples tell which cells may be meant.
bool learn_of_cells(Knowledge& known, const Clause& clause, const std::string& constraint) {
    if (!clause.is_about_input() &&
        (clause.section != Section::kDescription || !constraint.starts_with("count(@, $) = ")))
        return false;
    if (const std::string count = count_in_named_list(known, clause, constraint); !count.empty())
        return known.keep(clause, {count});
    const Values grids = known.values_where([&](const Value& value) {
        // A list of kinds is like a grid of one row.
        const bool is_row = value.is_array
                                ? !known.has_upper_bound(value)
                                : value.is_text() && !value.is_column() && !clause.describes_line;
        return value.is_grid() || (is_row && clause.is_about_input() &&
                                   constraint.starts_with("count") && !cells_seen(value).empty());
    });
    if (const std::size_t end = constraint.find(';'); end != std::string::npos) {
        return learn_of_cells(known, clause, constraint.substr(0, end)) &&
               learn_of_cells(known, clause, constraint.substr(end + 1));
    }
    // "The line has just one number"
    if (grids.empty()) return clause.describes_line || clause.has(Meaning::kCondition);
    std::vector<std::string> readings;
    for (const Value* grid : grids) {
        std::set<std::string> cells = cells_seen(*grid);
        const auto is_spoken_of = [&](const std::string& cell) {
            return std::ranges::any_of(clause.tokens, [&](const Token& token) {
                return token.text == replace_all(cell, "\"", "");
            });
        };
        if (std::ranges::any_of(cells, is_spoken_of))
            std::erase_if(cells, std::not_fn(is_spoken_of));
        if (cells.empty() || !contains(constraint, "$")) cells = {"0"};
        const std::string sized =
            replace_all(replace_all(constraint, "#", grid->height), "~", grid->grid_width());
        for (const std::string& cell : cells)
            readings.push_back(replace_all(replace_all(sized, "@", grid->name), "$", cell));
    }
    return known.keep(clause, std::move(readings));
}

}  // namespace judge::statement
