#include "statement/queries.h"

#include "base/text.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostKinds = 5;

// Of the samples' last lines. None if their first value is unlike a kind.
std::set<std::string> kinds_of_query(const Knowledge& known) {
    const Value& kind = *known.beside(known.layout.values.back())[0];
    const std::set<std::string> kinds(kind.words.begin(), kind.words.end());
    return !kind.is_column() || kind.is_grid() || known.is_text(kind) || kinds.size() > kMostKinds
               ? std::set<std::string>()
               : kinds;
}

void narrow_to_places(Knowledge& known, const Clause& clause, const Values& line,
                      const Value& size) {
    const Value* before = nullptr;
    for (const Value* value : line) {
        const auto ends_range = [&](const Token& token) {
            return token.meaning == Meaning::kNumbering &&
                   token.text.ends_with(" " + value->spoken);
        };
        if (!known.mentions.contains(value->spoken) &&
            std::ranges::none_of(clause.tokens, ends_range))
            continue;
        const std::string least = known.numbers_from_zero || least_seen(*value) == 0 ? "0" : "1";
        known.narrowings.push_back((before == nullptr ? least : before->name) + " <= " +
                                   value->name + (least == "0" ? " < " : " <= ") + size.name);
        before = value;
    }
}

}  // namespace

bool learn_every_form(Knowledge& known, const Clause& clause) {
    if (!known.values_where(&Value::is_in_form).empty()) return true;
    const std::string& name = known.beside(known.layout.values.back())[0]->name;
    const std::set<std::string> kinds = kinds_of_query(known);
    for (const std::string& kind : kinds)
        known.properties.push_back({{"count(" + name + ", " + kind + ") >= 1"}, clause.sentence});
    return !kinds.empty();
}

bool learn_query_kinds(Knowledge& known, const Clause& clause, const std::string& name) {
    if (clause.has(Meaning::kBound) || clause.has(Meaning::kPromise)) return false;
    // Unless it starts a line that goes on, only the value itself is explained.
    if (const Value* named = known.value_called(name);
        named != nullptr && !named->counts &&
        (named == known.beside(*named).back() || named != known.beside(*named)[0])) {
        std::set<std::string> kinds(named->words.begin(), named->words.end());
        for (std::size_t i = 1; i < clause.tokens.size(); ++i) {
            if (clause.tokens[i].meaning == Meaning::kCondition &&
                clause.tokens[i - 1].meaning == Meaning::kLiteral)
                kinds.insert(clause.tokens[i - 1].text);
        }
        if (kinds.size() <= kMostKinds && clause.has(Meaning::kCondition))
            known.choices[named->name].merge(kinds);
        return true;
    }
    const Values line = known.beside(known.layout.values.back());
    const Value& kind = *line[0];
    const std::set<std::string> kinds = kinds_of_query(known);
    const Value* size = known.vertex_count();
    if (known.value_called(name) != &kind || line.size() < 2 || kinds.size() < 2 || size == nullptr)
        return false;
    known.choices[kind.name] = kinds;
    known.narrowings.push_back(kind.name + " in {" + join({kinds.begin(), kinds.end()}, ", ") +
                               "}");
    narrow_to_places(known, clause, line, *size);
    // "M changes and K questions"
    if (const std::size_t plus = kind.height.find(" + "); plus != std::string::npos) {
        known.properties.push_back(
            {{"count(" + kind.name + ", " + *kinds.begin() + ") = " + kind.height.substr(0, plus)},
             clause.sentence});
    }
    return true;
}

}  // namespace judge::statement
