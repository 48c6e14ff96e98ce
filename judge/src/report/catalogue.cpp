#include "report/catalogue.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr std::size_t kWidestTitle = 28;

Message tests_words(const Problem& problem) {
    const std::size_t fixed = problem.cases.size();
    if (!problem.config.unsupported.empty()) return Message("list.unsupported");
    if (problem.awaits_interactor()) return Message("list.no_interactor");
    if (!problem.can_generate()) {
        return fixed == 0 ? Message("list.untested") : Message("list.fixed", fixed);
    }
    if (!problem.interactor.empty()) return Message("list.by_interactor", fixed);
    if (!problem.reference.empty() || !problem.lent_references.empty())
        return Message("list.by_reference", fixed);
    if (!problem.brute.empty()) return Message("list.by_brute", fixed);
    return Message("list.not_compared", fixed);
}

std::string title_cell(const std::string& title) {
    std::string whole = escaped(composed(title));
    if (display_width(whole) <= kWidestTitle) return whole;
    return std::string(fitted(whole, kWidestTitle - 1)) + "…";
}

}  // namespace

std::string stated_limits_text(const StatedLimits& limits) {
    const Limits usual;
    return real_text(in_seconds(limits.time.value_or(usual.time))) + (limits.time ? " s" : " s?") +
           " · " + real_text(limits.memory.value_or(usual.memory).in_megabytes()) +
           (limits.memory ? " MB" : " MB?");
}

Catalogue::Catalogue(const Console& console) : console_(console), rows_(1) {
    constexpr MessageId<0> kColumns[] = {"list.id", "list.title", "list.tier", "list.limits",
                                         "list.tests"};
    for (const MessageId<0> id : kColumns) {
        rows_.front().push_back(console.words(Message(id)));
    }
}

void Catalogue::add(const Problem& problem) {
    const ProblemConfig& config = problem.config;
    const bool is_strong =
        problem.can_generate() && (problem.has_oracle() || !problem.interactor.empty());
    std::string tests = console_.words(tests_words(problem));
    if (!problem.origins.used.empty()) tests += " · " + escaped(join(problem.origins.used, ", "));
    rows_.push_back({escaped(composed(problem.id)), title_cell(config.title),
                     title_cell(config.tier), stated_limits_text(config.limits),
                     console_.painted(is_strong ? Tone::kGood : Tone::kWarning, tests)});
}

void Catalogue::add_broken(const std::string& id, const Message& why) {
    rows_.push_back({escaped(composed(id)), console_.painted(Tone::kBad, console_.words(why))});
}

std::string Catalogue::text() const {
    std::vector<std::size_t> widths(rows_.front().size());
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) {
            widths[i] = std::max(widths[i], display_width(row[i]));
        }
    }
    std::string out;
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t i = 0; i + 1 < row.size(); ++i) line += padded(row[i], widths[i] + 2);
        line += row.back();
        out += (out.empty() ? console_.painted(Tone::kFaint, line) : line) + "\n";
    }
    return out;
}

}  // namespace judge
