#include "statement/clauses.h"

#include <array>
#include <atomic>
#include <deque>
#include <future>
#include <set>

#include "base/text.h"
#include "statement/regex.h"
#include "statement/sentences.h"

namespace judge::statement {
namespace {

// Finding formulas takes time that grows with the square of this.
constexpr std::size_t kLongestSentence = 1500;

constexpr std::string_view kBoundPattern =
    R"((min\([^()]*\)|-?\b(?:\d+(?:\.\d+)?[A-Zn]?|[A-Z]{2}|[A-Za-z]\d?(?:_i)?)\b(?: ?[-+*/^] ?(?:\d+|[A-Za-z])\b)*#?))"
    R"((?: ?(?:개|명|분|초|원|번|장|층|일|년|점|회|칸|줄|마리|권|살|세|도|대|시간|톤|달러|)"
    R"([cmk]?m|kg|(?:나노|센티|킬로)?(?:미터|그램|리터)))?)";
constexpr std::string_view kNamePattern = R"(\b([A-Za-z][A-Za-z]?\d?(?:_[a-z])?))";

const std::deque<RE2>& compiled_phrasings() {
    static const auto& kPatterns = never_freed([] {
        std::deque<RE2> patterns;
        for (const Phrasing& phrasing : phrasings()) {
            patterns.emplace_back(
                replace_all(replace_all(replace_all(phrasing.pattern, "\\S", "[^ ()]"), "{bound}",
                                        kBoundPattern),
                            "{name}", kNamePattern));
        }
        return patterns;
    }());
    return kPatterns;
}

void add_text(std::vector<Token>& tokens, std::string_view text) {
    if (!trim(text).empty()) tokens.push_back({Meaning::kText, std::string(text)});
}

std::vector<Token> split_at_formulas(std::string_view text) {
    std::vector<Token> tokens;
    while (auto formula = find_formula(text)) {
        add_text(tokens, text.substr(0, formula->start));
        // The spellings make "1 <= 무게 <= 9" a bound on a topic.
        const bool is_bound = contains(text.substr(formula->start, formula->length), "@");
        if (is_bound) formula->comparisons.clear();
        tokens.push_back({is_bound ? Meaning::kBound : Meaning::kFormula,
                          std::string(text.substr(formula->start, formula->length)),
                          std::move(formula->comparisons)});
        text.remove_prefix(formula->start + formula->length);
    }
    add_text(tokens, text);
    return tokens;
}

void split_at(const Phrasing& phrasing, const RE2& pattern, std::string_view text,
              std::vector<Token>& tokens) {
    std::array<re2::StringPiece, 8> groups;
    const int count = pattern.NumberOfCapturingGroups() + 1;
    while (pattern.Match(piece(text), 0, text.size(), RE2::UNANCHORED, groups.data(), count)) {
        const std::size_t start = groups[0].data() - text.data();
        add_text(tokens, text.substr(0, start));
        Token token{phrasing.meaning};
        pattern.Rewrite(&token.text, phrasing.argument, groups.data(), count);
        if (token.meaning != Meaning::kIgnored) tokens.push_back(std::move(token));
        text.remove_prefix(start + groups[0].size());
        // A phrasing that takes a whole verb takes the end of its clause too.
        static const RE2 kEndOfClause("(?:며|않고|다르고),?$");
        if (phrasing.meaning != Meaning::kBreak && RE2::PartialMatch(groups[0], kEndOfClause))
            tokens.push_back({Meaning::kBreak});
    }
    add_text(tokens, text);
}

// "cost (1 <= cost <= 9)" and "N: the count (1 <= N <= 9)" have names that look like other things.
void name_what_is_compared(std::vector<Token>& tokens) {
    std::set<std::string> names;
    for (const Token& token : tokens) {
        for (const Comparison& comparison : token.comparisons) {
            for (const Term* term : {&comparison.left, &comparison.right}) {
                if (term->is_name()) names.insert(term->text());
            }
        }
    }
    for (Token& token : tokens) {
        if ((token.meaning == Meaning::kNoun || token.meaning == Meaning::kForm) &&
            names.contains(token.text))
            token.meaning = Meaning::kName;
    }
}

std::vector<Token> tokens_of(const std::string& sentence) {
    if (sentence.size() > kLongestSentence) return {{Meaning::kPromise}};
    std::vector<Token> tokens = split_at_formulas(sentence);
    for (std::size_t row = 0; row < phrasings().size(); ++row) {
        std::vector<Token> finer;
        for (Token& token : tokens) {
            if (token.meaning == Meaning::kText) {
                split_at(phrasings()[row], compiled_phrasings()[row], token.text, finer);
            } else {
                finer.push_back(std::move(token));
            }
        }
        tokens = std::move(finer);
    }
    std::erase_if(tokens, [](const Token& token) { return token.meaning == Meaning::kText; });
    name_what_is_compared(tokens);
    return tokens;
}

// "첫째 줄에 A, 둘째 줄에 B" is two clauses; "둘째 줄부터 N개의 줄에" is one.
bool starts_another_line(const Clause& clause, const Token& token) {
    return (token.meaning == Meaning::kLine || token.meaning == Meaning::kLines) &&
           (clause.has(Meaning::kLine) || clause.has(Meaning::kLines)) &&
           (clause.has(Meaning::kName) || clause.has(Meaning::kGiven) ||
            clause.has(Meaning::kAnd)) &&
           std::ranges::any_of(clause.tokens,
                               [](const Token& one) { return one.meaning >= Meaning::kName; });
}

struct Passage {
    Sentence sentence;
    Section section;
    std::vector<Token> tokens;
};

void add_clauses(Passage passage, std::vector<Clause>& clauses) {
    std::vector<Token>& tokens = passage.tokens;
    if (std::ranges::count(tokens, Meaning::kExample, &Token::meaning) > 0) return;
    Clause fresh{.section = passage.section,
                 .sentence = passage.sentence.written.substr(0, kLongestSentence)};
    if (tokens.empty() || tokens[0].meaning != Meaning::kExplanation) clauses.push_back(fresh);
    int depth = 0;
    for (Token& token : tokens) {
        if (token.meaning == Meaning::kOpen) ++depth;
        if (token.meaning == Meaning::kClose && depth > 0) --depth;
        token.is_aside = depth > 0;
        const bool starts_remark = depth == 0 && token.meaning == Meaning::kExplanation;
        if (starts_remark) fresh.tokens = {{Meaning::kRemark}};
        if (starts_remark || (depth == 0 && (token.meaning == Meaning::kBreak ||
                                             starts_another_line(clauses.back(), token)))) {
            clauses.push_back(fresh);
        }
        if (token.meaning != Meaning::kBreak) clauses.back().tokens.push_back(std::move(token));
    }
}

}  // namespace

// The two tables are most of a draft's time, so a second thread shares the work on them.
std::vector<Clause> clauses_of(const Statement& statement) {
    const auto compiling = std::async(std::launch::async, compiled_phrasings);
    std::vector<Passage> passages;
    for (const auto& [text, section] : {std::pair{&statement.input, Section::kInput},
                                        {&statement.limits, Section::kLimits},
                                        {&statement.description, Section::kDescription},
                                        {&statement.last_subtask, Section::kDescription},
                                        {&statement.output, Section::kOutput}}) {
        for (Sentence& sentence : sentences_of(*text))
            passages.push_back({std::move(sentence), section});
    }
    std::atomic<std::size_t> taken = 0;
    const auto find_tokens = [&] {
        for (std::size_t i = taken++; i < passages.size(); i = taken++)
            passages[i].tokens = tokens_of(passages[i].sentence.plain);
    };
    auto helping = std::async(std::launch::async, find_tokens);
    find_tokens();
    helping.get();
    std::vector<Clause> clauses;
    for (Passage& passage : passages) add_clauses(std::move(passage), clauses);
    return clauses;
}

std::string without_index(const std::string& name) {
    for (const std::string_view index : {"_i", "_j", "_k", "_next", "_previous"}) {
        if (name.ends_with(index)) return name.substr(0, name.size() - index.size());
    }
    return name;
}

}  // namespace judge::statement
