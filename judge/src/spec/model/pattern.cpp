#include "spec/model/pattern.h"

#include <unordered_set>

namespace judge::spec {
namespace {

// Where in the text a match can stand, sorted. Following all at once needs no backtracking.
using Positions = std::vector<Int>;

void sort_positions(Positions& positions) {
    std::sort(positions.begin(), positions.end());
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
}

struct Matcher {
    std::string_view text;
    const PatternScope& scope;

    Positions after_letters(const Pattern& pattern, const Positions& starts) const {
        const Interval repeats = scope.repeats(pattern);
        Positions ends;
        Int run_end = 0;
        for (const Int start : starts) {
            const Wide limit = std::min<Wide>(start + repeats.hi, text.size());
            run_end = std::max(run_end, start);
            while (run_end < limit && pattern.has(text[run_end])) ++run_end;
            const Wide first =
                std::max<Wide>(start + repeats.lo, ends.empty() ? 0 : ends.back() + 1);
            for (Wide end = first; end <= run_end; ++end) ends.push_back(static_cast<Int>(end));
        }
        return ends;
    }

    Positions after_repeat(const Pattern& pattern, Positions current) const {
        const Interval repeats = scope.repeats(pattern);
        // A part that may be empty can make up any number of repeats.
        const Wide fewest = scope.lengths(pattern.parts[0]).lo == 0 ? 0 : repeats.lo;
        std::unordered_set<Int> reached;
        for (Wide count = 0; !current.empty() && !repeats.empty(); ++count) {
            if (count >= fewest) {
                std::erase_if(current, [&](Int end) { return !reached.insert(end).second; });
            }
            if (count == repeats.hi) break;
            current = after(pattern.parts[0], current);
        }
        Positions ends(reached.begin(), reached.end());
        sort_positions(ends);
        return ends;
    }

    Positions after(const Pattern& pattern, Positions starts) const {
        if (pattern.kind == Pattern::Kind::kLetters) return after_letters(pattern, starts);
        if (pattern.kind == Pattern::Kind::kRepeat) return after_repeat(pattern, std::move(starts));
        if (pattern.kind == Pattern::Kind::kSequence) {
            for (const Pattern& part : pattern.parts) starts = after(part, std::move(starts));
            return starts;
        }
        Positions ends;
        for (const Pattern& part : pattern.parts) {
            for (const Int end : after(part, starts)) ends.push_back(end);
        }
        sort_positions(ends);
        return ends;
    }
};

struct Spelling {
    const PatternScope& scope;
    Speller& speller;
    std::string& out;

    Int pick_near(Interval allowed, Interval wanted) const {
        const Wide lo = allowed.clamp(wanted.lo);
        return speller.pick(static_cast<Int>(lo),
                            static_cast<Int>(std::max(lo, allowed.clamp(wanted.hi))));
    }

    // Writes one of several parts, leaving what the `others` can fill. Returns its length.
    Int write_share(const Pattern& part, Int length, Interval others) const {
        const std::size_t before = out.size();
        write(part, pick_near(scope.lengths(part), {length - others.hi, length - others.lo}));
        return static_cast<Int>(out.size() - before);
    }

    void write_sequence(const Pattern& pattern, Int length) const {
        Interval others{0, 0};
        const auto add = [&](const Pattern& part, int sign) {
            const Interval own = scope.lengths(part);
            others = {others.lo + sign * own.lo, others.hi + sign * own.hi};
        };
        for (const Pattern& part : pattern.parts) add(part, 1);
        for (const Pattern& part : pattern.parts) {
            add(part, -1);
            length -= write_share(part, length, others);
        }
    }

    void write_either(const Pattern& pattern, Int length) const {
        std::vector<const Pattern*> nearest;
        Wide least = kInfinity;
        for (const Pattern& part : pattern.parts) {
            const Wide distance = magnitude(scope.lengths(part).clamp(length) - length);
            if (distance < least) nearest.clear();
            least = std::min(least, distance);
            if (distance == least) nearest.push_back(&part);
        }
        write(*nearest[speller.pick(0, std::ssize(nearest) - 1)], length);
    }

    void write_repeat(const Pattern& pattern, Int length) const {
        const Interval one = scope.lengths(pattern.parts[0]);
        if (one.hi <= 0 || (one.lo == 0 && length <= 0)) return;
        const Interval fitting{(length + one.hi - 1) / one.hi, length / std::max<Wide>(one.lo, 1)};
        Int count = pick_near(scope.repeats(pattern), fitting);
        if (one.lo == 0) count = std::min(count, length);
        for (; count > 0; --count) {
            length -= write_share(pattern.parts[0], length, one * Interval{count - 1, count - 1});
        }
    }

    void write(const Pattern& pattern, Int length) const {
        switch (pattern.kind) {
            case Pattern::Kind::kSequence: return write_sequence(pattern, length);
            case Pattern::Kind::kEither: return write_either(pattern, length);
            case Pattern::Kind::kRepeat: return write_repeat(pattern, length);
            case Pattern::Kind::kLetters:
                for (Wide left = scope.repeats(pattern).clamp(length); left > 0; --left) {
                    out += speller.letter(pattern, out.size());
                }
        }
    }
};

}  // namespace

void Pattern::set_letters(const std::bitset<256>& all) {
    letter_set = all;
    letters.clear();
    for (char c = ' '; c <= '~'; ++c) {
        if (has(c)) letters += c;
    }
}

Interval PatternScope::repeats(const Pattern& pattern) const {
    return Interval{exprs.evaluate(pattern.fewest, values), exprs.evaluate(pattern.most, values)} &
           Interval{0, kMaxInt};
}

Interval PatternScope::lengths(const Pattern& pattern) const {
    const Interval possible{0, kMaxInt};
    return {possible.clamp(exprs.evaluate(pattern.shortest, values)),
            possible.clamp(exprs.evaluate(pattern.longest, values))};
}

bool matches(const Pattern& pattern, std::string_view text, const PatternScope& scope) {
    if (!std::all_of(text.begin(), text.end(), [&](char c) { return pattern.has(c); }))
        return false;
    if (pattern.kind == Pattern::Kind::kLetters) return scope.repeats(pattern).holds(text.size());
    const Positions ends = Matcher{text, scope}.after(pattern, {0});
    return !ends.empty() && ends.back() == std::ssize(text);
}

void spell(const Pattern& pattern, Int length, const PatternScope& scope, Speller& speller,
           std::string& out) {
    Spelling{scope, speller, out}.write(pattern, length);
}

}  // namespace judge::spec
