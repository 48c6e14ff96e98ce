#include "statement/formula.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "statement/regex.h"

namespace judge::statement {
namespace {

constexpr int kDeepestBrackets = 4;
constexpr std::size_t kLongestList = 12;
constexpr std::size_t kLongestPlainName = 2;

bool is_name_part(const std::string& part) {
    return (is_letter(part[0]) || part[0] == '@') && part != "gcd" && part != "min" &&
           part != "max" && part != "sum";
}

bool is_english_word(std::string_view word) {
    return word.size() > kLongestPlainName && std::ranges::all_of(word, is_letter) &&
           word.back() >= 'a';
}

// Of a word, by what follows it: "cost <= 9", or "cost, time <= 9".
bool is_compared(std::string_view rest) {
    static const RE2 kSign(R"(^(?: ?, ?[A-Za-z]\w*){0,5} ?(?:<|!=))");
    return RE2::PartialMatch(piece(rest), kSign);
}

// Each step takes nothing if it fails. A value is NaN where it depends on a name.
class TermReader {
  public:
    explicit TermReader(std::string_view& rest) : rest_(rest) {}

    std::optional<Term> read() {
        const auto value = attempt([&] { return sum(); });
        if (!value) return std::nullopt;
        return Term{parts_, std::isnan(*value) ? std::nullopt : value};
    }

  private:
    using Value = std::optional<double>;

    template <typename Step>
    Value attempt(Step step) {
        const std::string_view before = rest_;
        const std::size_t size = parts_.size();
        const Value value = step();
        if (!value) {
            rest_ = before;
            parts_.resize(size);
        }
        return value;
    }

    bool take(std::string_view symbol) {
        const std::size_t gap = rest_.starts_with(' ') ? 1 : 0;
        if (!rest_.substr(gap).starts_with(symbol)) return false;
        rest_.remove_prefix(gap + symbol.size());
        parts_.emplace_back(symbol);
        return true;
    }

    Value after(std::string_view symbol, Value (TermReader::*operand)()) {
        return attempt([&] { return take(symbol) ? (this->*operand)() : std::nullopt; });
    }

    Value sum() {
        Value total = after("-", &TermReader::product);
        total = total ? -*total : product();
        while (total) {
            if (const Value more = after("+", &TermReader::product)) {
                *total += *more;
            } else if (const Value less = after("-", &TermReader::product)) {
                *total -= *less;
            } else {
                break;
            }
        }
        return total;
    }

    // As in 2N and N(N-1).
    Value unspoken_factor() {
        const bool follows = rest_.starts_with('(') ||
                             (!rest_.empty() && is_letter(rest_[0]) && is_digit(parts_.back()[0]));
        if (!follows) return std::nullopt;
        parts_.emplace_back("*");
        return power();
    }

    Value product() {
        Value total = power();
        while (total) {
            Value factor = after("*", &TermReader::power);
            if (!factor) factor = attempt([&] { return unspoken_factor(); });
            if (factor) {
                *total *= *factor;
            } else if (const Value divisor = after("/", &TermReader::power)) {
                *total = *divisor == 0 ? NAN : std::floor(*total / *divisor);
            } else if (after("%", &TermReader::power)) {
                *total = NAN;
            } else {
                break;
            }
        }
        return total;
    }

    Value power() {
        const Value base = primary();
        const Value exponent = base ? after("^", &TermReader::primary) : std::nullopt;
        return exponent ? std::pow(*base, *exponent) : base;
    }

    Value bracketed() {
        if (take("min(") || take("max(") || take("sum(") || take("gcd(")) {
            parts_.back().pop_back();
            parts_.emplace_back("(");
            return sum() && (!take(",") || sum()) && take(")") ? Value(NAN) : std::nullopt;
        }
        const bool is_absolute = take("|");
        if (!is_absolute && !take("(")) return std::nullopt;
        const Value inner = sum();
        if (!inner || !take(is_absolute ? "|" : ")")) return std::nullopt;
        return is_absolute ? std::abs(*inner) : inner;
    }

    Value primary() {
        ++depth_;
        const Value inner =
            depth_ > kDeepestBrackets ? std::nullopt : attempt([&] { return bracketed(); });
        --depth_;
        if (inner) return inner;
        const std::string_view text = rest_.substr(rest_.starts_with(' ') ? 1 : 0);
        if (text.empty()) return std::nullopt;
        const bool is_number = is_digit(text[0]);
        if (!is_number && !is_letter(text[0]) && text[0] != '@') return std::nullopt;
        const auto goes_on = [&](std::size_t at) {
            if (!is_number) return is_word_character(text[at]);
            return is_digit(text[at]) ||
                   (text[at] == '.' && at + 1 < text.size() && is_digit(text[at + 1]));
        };
        std::size_t length = 1;
        while (length < text.size() && goes_on(length)) ++length;
        // As in "where -5 <= x".
        if (is_english_word(text.substr(0, length)) && !is_compared(text.substr(length)))
            return std::nullopt;
        take(text.substr(0, length));
        return is_number ? parse_real(parts_.back()).value_or(INFINITY) : NAN;
    }

    std::string_view& rest_;
    std::vector<std::string> parts_;
    int depth_ = 0;
};

using TermList = std::vector<Term>;

bool is_variable(const Term& term) {
    return term.is_name() || term.is_absolute_name();
}

std::string take_sign(std::string_view& rest) {
    const std::string_view text = rest.substr(rest.starts_with(' ') ? 1 : 0);
    for (const std::string_view sign : {"<=", ">=", "!=", "<", ">", "="}) {
        if (!text.starts_with(sign)) continue;
        rest = text.substr(sign.size());
        return std::string(sign);
    }
    return "";
}

// One term, or variables with commas between them.
TermList take_list(std::string_view& rest, bool may_be_many) {
    TermList list;
    for (std::string_view ahead = rest; list.size() < kLongestList; ahead.remove_prefix(1)) {
        auto term = TermReader(ahead).read();
        if (!term || (!list.empty() && !is_variable(*term))) break;
        list.push_back(std::move(*term));
        rest = ahead;
        if (ahead.starts_with(" ,")) ahead.remove_prefix(1);
        if (!may_be_many || !is_variable(list.back()) || !ahead.starts_with(',')) break;
    }
    return list;
}

// In "1 <= a, b <= N, a != b" the first comma is within a list, and the second ends the chain.
bool list_goes_on(std::string_view rest, const std::vector<TermList>& chain,
                  const std::string& sign) {
    const TermList list = take_list(rest, true);
    const std::string next = take_sign(rest);
    if (next.empty()) return chain.size() == 1 && list.size() > 1 && list.back().text().size() == 1;
    if (list.empty() || next[0] != sign[0] || is_variable(chain[0][0])) return false;
    if (chain.size() == 1) return true;
    if (list.back().is_absolute_name()) return false;
    const auto is_known = [&](const Term& term) {
        return std::ranges::any_of(chain[1],
                                   [&](const Term& known) { return known.parts == term.parts; });
    };
    const auto bound = TermReader(rest).read();
    return std::ranges::none_of(list, is_known) && bound && bound->constant;
}

std::vector<Comparison> take_chain(std::string_view& rest) {
    std::vector<Comparison> comparisons;
    std::vector<TermList> chain{take_list(rest, true)};
    // "In this case, N <= 9" starts with no list.
    if (chain[0].size() > 1 && is_english_word(chain[0][0].text())) return {};
    while (!chain[0].empty()) {
        std::string_view ahead = rest;
        const std::string sign = take_sign(ahead);
        if (sign.empty()) break;
        TermList list = take_list(ahead, list_goes_on(ahead, chain, sign));
        if (list.empty()) break;
        TermList lefts = chain.back();
        // "a != b != c" means that all three differ.
        if (sign == "!=" && chain.size() == 2 && comparisons.back().sign == sign)
            lefts.insert(lefts.end(), chain[0].begin(), chain[0].end());
        for (const Term& left : lefts) {
            for (const Term& right : list) {
                comparisons.push_back(sign[0] == '>' ? Comparison{right, "<" + sign.substr(1), left}
                                                     : Comparison{left, sign, right});
            }
        }
        chain.push_back(std::move(list));
        rest = ahead;
    }
    return comparisons;
}

}  // namespace

bool Term::is_name() const {
    return parts.size() == 1 && is_name_part(parts[0]);
}

bool Term::is_absolute_name() const {
    return parts.size() == 3 && parts[0] == "|" && is_name_part(parts[1]);
}

std::vector<std::string> Term::names() const {
    std::vector<std::string> found;
    std::ranges::copy_if(parts, std::back_inserter(found), is_name_part);
    return found;
}

std::string Term::text() const {
    std::string text;
    for (const std::string& part : parts) {
        const bool is_spaced = contains("+-*/%", part) && !text.empty() && !text.ends_with('(');
        text += is_spaced ? " " + part + " " : part == "," ? ", " : part;
    }
    return text;
}

std::optional<Formula> find_formula(std::string_view text) {
    const std::size_t last_sign = text.find_last_of("<>=");
    for (std::size_t start = 0; last_sign != text.npos && start < last_sign; ++start) {
        if (text[start] == ' ' || (start > 0 && is_word_character(text[start - 1]))) continue;
        std::string_view rest = text.substr(start);
        auto comparisons = take_chain(rest);
        if (!comparisons.empty())
            return Formula{start, text.size() - start - rest.size(), std::move(comparisons)};
    }
    return std::nullopt;
}

}  // namespace judge::statement
