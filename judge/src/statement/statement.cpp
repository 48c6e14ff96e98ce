#include "statement/statement.h"

#include <re2/re2.h>

#include "base/text.h"
#include "spec/spec.h"
#include "statement/answer.h"
#include "statement/clocks.h"
#include "statement/facts.h"
#include "statement/habits.h"
#include "statement/spec_text.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostProperties = 24;

// Empty if the text is a spec that accepts every sample, and can make inputs.
Message objection_to(const std::string& text, const std::vector<std::string>& samples) try {
    const spec::Spec spec = spec::parse_to_validate(text, "input.spec");
    for (std::size_t i = 0; i < samples.size(); ++i) {
        StringReader sample(samples[i]);
        if (const auto objection = spec::validate(spec, sample))
            return Message("statement.rejects_sample", i + 1, *objection);
    }
    spec::parse(text, "input.spec");
    return {};
} catch (const Error& error) {
    return error.message();
}

bool samples_meet(SpecText spec, const std::string& constraint,
                  const std::vector<std::string>& samples) {
    const auto says = [&](const std::vector<std::string>& lines) {
        return std::ranges::count(lines, constraint) > 0;
    };
    if (!says(spec.stated)) spec.stated.push_back(constraint);
    return objection_to(spec.text(), samples).empty();
}

void add_once(SpecText& spec, std::vector<std::string>& lines, const std::string& constraint) {
    if (std::ranges::count(spec.stated, constraint) +
            std::ranges::count(spec.held_back, constraint) ==
        0)
        lines.push_back(constraint);
}

// A spec calls a whole grid distinct, or each block by itself. So rows that are rankings, or
// choices, become blocks.
void set_rows_apart(SpecText& spec, const Knowledge& known,
                    const std::vector<std::string>& samples) {
    for (const Value& grid : known.layout.values) {
        const std::string distinct = "distinct " + grid.name;
        if (!grid.is_array || !grid.is_column() || known.beside(grid).size() > 1 ||
            (known.size_above(grid).empty() && !known.is_promised(distinct)) ||
            samples_meet(spec, distinct, samples))
            continue;
        SpecText apart = spec;
        const std::string indent(grid.is_in_case ? 8 : 4, ' ');
        apart.format = replace_all(spec.format, " lines: " + grid.name + "[",
                                   " times:\n" + indent + grid.name + "[");
        if (!samples_meet(apart, distinct, samples)) continue;
        spec = std::move(apart);
        if (!known.is_promised(distinct)) spec.held_back.push_back(distinct);
    }
}

// With gaps nothing can be tried on the samples, so the likeliest reading stands.
void add_properties(SpecText& spec, Knowledge& known, const std::vector<std::string>& samples) {
    std::size_t count = 0;
    for (const auto& [readings, sentence] : known.properties) {
        bool is_read = false;
        for (const std::string& reading : readings) {
            if (++count > kMostProperties) {
                is_read = false;
                break;
            }
            if (spec.gaps.empty() ? !samples_meet(spec, reading, samples)
                                  : is_read || sentence.empty())
                continue;
            add_once(spec, is_read || sentence.empty() ? spec.held_back : spec.stated, reading);
            is_read = true;
        }
        if (!is_read && !sentence.empty()) known.leave_unread(sentence);
    }
}

void add_habits(SpecText& spec, const Knowledge& known, const std::vector<std::string>& samples) {
    const auto keep_if_met = [&](const std::string& habit) {
        if (!samples_meet(spec, habit, samples)) return false;
        add_once(spec, spec.held_back, habit);
        return true;
    };
    for (const std::string& polygon : likely_polygons(known)) {
        if (keep_if_met(polygon)) break;
    }
    for (const std::string& habit : likely_habits(known)) keep_if_met(habit);
}

bool may_have_lost_exponent(const Clause& clause) {
    static const RE2 kFlattened(R"((^|[^\d,.^{])(10[3-9]|101[0-8]|23[012]|26[0-4])($|[^\d,]|, ))");
    return RE2::PartialMatch(clause.sentence, kFlattened);
}

std::set<std::string> latin_words_in(const std::string& text) {
    static const RE2 kWord(R"((\w+))");
    std::set<std::string> words;
    re2::StringPiece rest(text);
    for (std::string word; RE2::FindAndConsume(&rest, kWord, &word);) words.insert(word);
    return words;
}

// Lines of several lengths look like numbered queries, and any few words like keywords.
bool has_untold_forms(const Knowledge& known, const Statement& statement) {
    static const RE2 kKeyword(R"re("([^"]+)")re");
    const std::string& format = known.layout.format;
    if (!contains(format, "|")) return false;
    const std::string text =
        statement.description + statement.input + statement.limits + statement.output;
    re2::StringPiece rest(format);
    for (std::string keyword; RE2::FindAndConsume(&rest, kKeyword, &keyword);) {
        if (contains(text, keyword)) return false;
    }
    const auto is_named_in_form = [](const Value& value) {
        return value.is_in_form() && !value.spoken.empty();
    };
    return contains(format, "\"") || (!known.speaks_of(Notion::kQuery) &&
                                      std::ranges::none_of(known.layout.values, is_named_in_form));
}

// One line of one sample has so many values, and nothing else says that every input has.
bool has_untold_width(const Knowledge& known) {
    return std::ranges::any_of(known.layout.values, [&](const Value& list) {
        return list.step > 0 && list.width == std::to_string(list.words.size()) &&
               !known.literals.contains(list.width);
    });
}

// Like keywords, text and nameless columns make a draft whole even where they are not meant.
bool takes_any_bound(const Value& value) {
    if (value.is_text()) return true;
    return value.is_array ? parse_integer(value.width).has_value()
                          : value.spoken.empty() && !value.counts_cases;
}

Reading read_as(Layout layout, const Statement& statement, std::vector<Clause> clauses,
                const std::set<std::string>& words) {
    Knowledge known(std::move(layout));
    known.sample_count = static_cast<int>(statement.samples.size());
    known.words = words;
    const std::set<std::string> answer_bounds = take_answer_bounds(known, clauses);
    take_clocks(known, clauses);
    learn_facts(known, clauses);
    SpecText spec = write_bounds(known);
    for (const std::string& line : answer_bounds) spec.stated.push_back(line);
    for (const auto& [left, sign, right] : known.consequences)
        add_once(spec, spec.held_back, left.text() + " " + sign + " " + right.text());
    for (const std::string& line : known.narrowings) add_once(spec, spec.held_back, line);
    if (spec.gaps.empty()) {
        if (Message objection = objection_to(spec.text(), statement.samples); !objection.empty())
            spec.gaps.push_back(std::move(objection));
    }
    if (spec.gaps.empty()) set_rows_apart(spec, known, statement.samples);
    add_properties(spec, known, statement.samples);
    if (spec.gaps.empty()) add_habits(spec, known, statement.samples);
    if (!known.layout.follows_statement || has_untold_forms(known, statement) ||
        has_untold_width(known))
        spec.gaps.insert(spec.gaps.begin(), Message("statement.format_from_samples"));
    const auto is_flattened = [](const Clause& clause) {
        return clause.is_about_input() && may_have_lost_exponent(clause);
    };
    if (statement.is_pasted && std::ranges::any_of(clauses, is_flattened))
        spec.gaps.push_back(Message("statement.lost_exponent"));

    Reading reading{spec.text(), spec.gaps};
    std::set<std::string> seen;
    for (const std::string& sentence : known.unread) {
        if (seen.insert(sentence).second) reading.unread.push_back(sentence);
    }
    return reading;
}

}  // namespace

Reading read(const Statement& statement) {
    const std::size_t size = (statement.description + statement.input + statement.limits +
                              statement.output + statement.last_subtask)
                                 .size();
    if (size > kLongestStatement.count)
        return {.gaps = {Message("statement.too_long", kLongestStatement.count / 1024)}};
    std::vector<Clause> clauses = clauses_of(statement);
    const auto samples = spec::format_inference::read_samples(statement.samples);
    const auto words = latin_words_in(statement.description + statement.input + statement.limits);
    // Small samples fit several formats. The one that makes sense of all the bounds is meant.
    std::optional<Reading> best;
    offer_layouts(describe_input(clauses), samples, [&](Layout layout) {
        if (layout.values.empty()) return true;
        if (best &&
            (contains(layout.format, "|") || std::ranges::any_of(layout.values, takes_any_bound)))
            return false;
        Reading reading = read_as(std::move(layout), statement, clauses, words);
        const bool is_whole = reading.is_whole();
        if (!best || is_whole) best = std::move(reading);
        return is_whole;
    });
    return best.value_or(Reading{.gaps = {Message("statement.no_format")}});
}

}  // namespace judge::statement
