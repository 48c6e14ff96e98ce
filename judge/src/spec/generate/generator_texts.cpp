#include <set>

#include "spec/generate/generator.h"
#include "spec/generate/grid_draft.h"
#include "spec/input/text_bounds.h"

namespace judge::spec {
namespace {

// Makes `text` share a start with `bound`, and then step past it in `direction`. If `is_close`,
// the start is as long and the step as small as can be, which leaves most room for later strings.
void step_past(std::string& text, std::string_view bound, int direction, const std::string& letters,
               bool is_close, Random& random) {
    const auto letters_past = [&](std::size_t at) -> std::string_view {
        if (at == bound.size()) return direction > 0 ? letters : std::string_view();
        if (direction > 0) return {std::ranges::upper_bound(letters, bound[at]), letters.end()};
        return {letters.begin(), std::ranges::lower_bound(letters, bound[at])};
    };
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < text.size() && at <= bound.size(); ++at) {
        if (!letters_past(at).empty()) places.push_back(at);
    }
    if (places.empty()) {
        // A string comes before any that it is the start of.
        text = direction > 0 ? std::string(bound) + letters[0]
                             : bound.substr(0, std::min(text.size(), bound.size() - 1));
        return;
    }
    const std::size_t at = is_close ? places.back() : places[random.below(std::ssize(places))];
    const std::string_view past = letters_past(at);
    text.replace(0, at, bound.substr(0, at));
    text[at] = !is_close       ? past[random.below(std::ssize(past))]
               : direction > 0 ? past.front()
                               : past.back();
}

}  // namespace

bool Generator::choose_text(int id, Interval lengths, std::string& text) {
    const Var& var = model_.vars[last_var_ = id];
    Source& source = sources_[id];
    if (!planning_.strings[id].empty() && tries() == 0) {
        text = planning_.strings[id][state_.position(var.loop)];
        return true;
    }
    if (var.values.direction != 0) {
        if (!source.is_ready) prepare_sorted_texts(id, lengths);
        if (tries() == 0 && source.next < std::ssize(source.texts)) {
            text = std::move(source.texts[source.next++]);
            if (text_stands(id, lengths, text)) return true;
            text.clear();
        }
    } else if (var.role.is_grid && tries() == 0 &&
               draw_row(id, static_cast<Int>(lengths.hi), text)) {
        return true;
    }
    if (!draw_text(id, lengths, tries(), text)) return false;
    if (!var.values.text_rules.empty()) move_within_bounds(id, lengths, text);
    leave_room_for_later_texts(id, lengths, text);
    return true;
}

bool Generator::text_stands(int id, Interval lengths, const std::string& text) {
    state_.set_text(id, text);
    return lengths.holds(text.size()) && !state_.fault(id);
}

bool Generator::draw_row(int id, Int columns, std::string& text) {
    Source& source = sources_[id];
    if (!source.is_ready) prepare_rows(id, columns);
    if (!source.grid && source.plan.empty()) return false;
    const Int row = state_.position(model_.vars[id].loop);
    for (Int column = 0; column < columns; ++column) {
        text += static_cast<char>(
            source.plan.empty() ? source.grid->at(row, column, random_)
                                : source.plan[(row * columns + column) % std::ssize(source.plan)]);
    }
    return true;
}

bool Generator::draw_text(int id, Interval lengths, Int misses, std::string& text) {
    const Var& var = model_.vars[id];
    const PatternScope scope = state_.pattern_scope();
    const Pattern* pattern = &*var.role.spelling;
    // Choosing the length first would favour the longest of a set of words.
    if (pattern->kind == Pattern::Kind::kEither)
        pattern = &pattern->parts[random_.below(std::ssize(pattern->parts))];
    lengths = lengths & scope.lengths(*pattern);
    if (lengths.empty()) return false;
    const Int length = last_length_ = sizes_.wish(id, lengths);
    if (misses == 0) {
        letterer_.write(var, *pattern, length, scope, text);
    } else {
        const Interval near = lengths & Interval{0, Wide{length} + misses};
        letterer_.write_any(var, *pattern, wish_of_retry(length, near, misses), scope, text);
    }
    if (!var.role.is_grid &&
        (!quotas_over(state_, id, kNone).empty() || !var.uses.repairers.empty())) {
        std::vector<Int> cells(text.begin(), text.end());
        const std::string& letters = pattern->letters;
        mend(id, cells, kNone, [&] { return letters[random_.below(std::ssize(letters))]; });
        text.resize(cells.size());
        std::transform(cells.begin(), cells.end(), text.begin(),
                       [](Int cell) { return static_cast<char>(cell); });
    }
    return true;
}

void Generator::prepare_sorted_texts(int id, Interval lengths) {
    const Var& var = model_.vars[id];
    Source& source = sources_[id] = Source{.is_ready = true};
    const Int count = state_.count(var.loop);
    std::multiset<std::string> texts;
    // The last free string of a small pool takes about as many tries as the pool has strings.
    const Int patience = 30 + 10 * std::min<Int>(count, 1000);
    for (Int misses = 0; std::ssize(texts) < count && misses < patience;) {
        std::string text;
        bool is_new = draw_text(id, lengths, misses, text);
        if (is_new) move_within_bounds(id, lengths, text);
        is_new = is_new && text_stands(id, lengths, text) &&
                 !(var.is_distinct() && texts.contains(text));
        misses = is_new ? 0 : misses + 1 + std::ssize(text) / 100;
        if (is_new) texts.insert(std::move(text));
    }
    source.texts.assign(texts.begin(), texts.end());
    if (var.values.direction < 0) std::reverse(source.texts.begin(), source.texts.end());
}

// Strings that are compared tell most where they start alike, so some are moved without need.
void Generator::move_within_bounds(int id, Interval lengths, std::string& text) {
    constexpr int kAttempts = 8;
    const Var& var = model_.vars[id];
    const TextBounds bounds = text_bounds(state_, id);
    if (!bounds.lo && !bounds.hi) return;
    const bool is_sorted = var.values.direction != 0 && state_.previous(id);
    if (!is_sorted && text_stands(id, lengths, text) && random_.percent(70)) return;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        const bool is_close = is_sorted ? attempt < 2 : attempt % 2 == 1;
        const bool starts_low =
            bounds.lo && (!bounds.hi ||
                          (is_sorted && is_close ? var.values.direction > 0 : random_.percent(50)));
        const std::string_view bound = starts_low ? *bounds.lo : *bounds.hi;
        std::string moved(bound);
        const bool is_tie = bounds.lo == bounds.hi || attempt + 1 == kAttempts ||
                            (is_sorted ? attempt == 0 : random_.percent(15));
        if (!is_tie) {
            step_past(moved = text, bound, starts_low ? 1 : -1, var.role.spelling->letters,
                      is_close, random_);
        }
        if (!text_stands(id, lengths, moved)) continue;
        text = std::move(moved);
        return;
    }
}

// Under `S < T`, nothing is left for T once S is the last letter throughout.
void Generator::leave_room_for_later_texts(int id, Interval lengths, std::string& text) {
    for (const Var& later : std::span(model_.vars).subspan(id + 1)) {
        for (const TextRule& rule : later.values.text_rules) {
            const std::string& letters = later.role.spelling->letters;
            if (rule.other != id || rule.may_be_equal || rule.may_be_less == rule.may_be_greater ||
                letters.size() < 2 || text.empty() ||
                text.find_first_not_of(rule.may_be_less ? letters.front() : letters.back()) !=
                    std::string::npos)
                continue;
            std::string moved = text;
            moved.back() = rule.may_be_less ? letters[1] : letters[letters.size() - 2];
            if (text_stands(id, lengths, moved)) text = std::move(moved);
        }
    }
}

}  // namespace judge::spec
