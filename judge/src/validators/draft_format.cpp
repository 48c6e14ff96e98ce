#include <algorithm>

#include "base/integers.h"
#include "base/text.h"
#include "validators/draft.h"
#include "validators/reply.h"

namespace judge::validators {
namespace {

class FormatDrafter {
  public:
    FormatDrafter(const stand_in::Book& book, const stand_in::Tape& tape)
        : sites_(book.sites), tape_(tape), names_(spec_names(book)) {
        bool starts_line = true;
        for (int cell = 0; cell < std::ssize(tape.sites); ++cell) {
            const stand_in::Kind kind = sites_[tape.sites[cell]].kind;
            if (kind == stand_in::Kind::kRepeat) continue;
            if (starts_line) lines_.emplace_back();
            lines_.back().push_back(cell);
            starts_line = tape.separators[cell] == '\n';
            is_sayable_ &=
                kind != stand_in::Kind::kLetter && (starts_line || tape.separators[cell] == ' ');
        }
    }

    std::optional<std::string> draft() {
        write_lines(0, lines_.size(), 0, "");
        return is_sayable_ && !text_.empty() ? std::optional(text_) : std::nullopt;
    }

  private:
    using Line = std::vector<int>;

    int head_of(std::size_t line) const { return tape_.sites[lines_[line][0]]; }
    std::string text_of(int cell) const {
        return sites_[tape_.sites[cell]].is_text() ? tape_.texts[tape_.values[cell]]
                                                   : std::to_string(tape_.values[cell]);
    }

    // `count` in terms of a size, as that was last read before `cell`; empty if it is not plain.
    std::string in_terms_of(int size, int cell, Int count) const {
        while (--cell >= 0 && tape_.sites[cell] != size) {
        }
        const Int value = cell < 0 ? 0 : parse_integer(text_of(cell)).value_or(0);
        const std::string& name = names_[size];
        if (count == value) return name;
        if (count == value - 1 || count == value + 1) return name + (count < value ? "-1" : "+1");
        return value > 0 && count % value == 0 ? std::to_string(count / value) + "*" + name : "";
    }

    // The count of a line's own list is the innermost of its first site's counters.
    std::uint64_t loops_around(std::size_t line) const {
        const stand_in::Role& role = sites_[head_of(line)].role;
        const bool is_list =
            lines_[line].size() > 1 && tape_.sites[lines_[line][1]] == head_of(line);
        const bool has_own_count = is_list && role.counted_by != stand_in::kNoSite &&
                                   role.rows_by != role.counted_by &&
                                   sites_[role.counted_by].kind != stand_in::Kind::kRepeat &&
                                   role.counted_by != outermost_test_count();
        return role.counters & ~(has_own_count ? std::uint64_t{1} << role.counted_by : 0);
    }

    int outermost_test_count() const {
        return sites_[head_of(0)].role.is_test_count != 0 ? head_of(0) : stand_in::kNoSite;
    }

    std::string items_of(const Line& line, bool fixes_head = false) {
        std::vector<std::string> items;
        for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
            const int id = tape_.sites[line[at]];
            const stand_in::Role& role = sites_[id].role;
            while (end < line.size() && tape_.sites[line[end]] == id) ++end;
            const auto count = static_cast<Int>(end - at);
            const bool is_own_count =
                role.counted_by != stand_in::kNoSite && std::ranges::any_of(line, [&](int cell) {
                    return tape_.sites[cell] == role.counted_by;
                });
            std::string item = names_[id];
            if (at == 0 && fixes_head) {
                item = sites_[id].is_text() ? "\"" + text_of(line[0]) + "\"" : text_of(line[0]);
            } else if (count > 1 || is_own_count) {
                const bool is_fixed =
                    role.counted_by == stand_in::kNoSite ||
                    ((open_loops_ >> role.counted_by & 1) != 0 && role.rows_by != role.counted_by);
                const std::string length = is_fixed ? std::to_string(count)
                                                    : in_terms_of(role.counted_by, line[at], count);
                is_sayable_ &= !length.empty();
                item += "[" + length + "]";
            }
            items.push_back(item);
        }
        return join(items, " ");
    }

    // Of lines that are one item each.
    std::string forms_of(const std::vector<std::size_t>& lines) {
        const auto sites_in = [&](std::size_t line) {
            std::uint64_t sites = 0;
            for (const int cell : lines_[line]) sites |= std::uint64_t{1} << tape_.sites[cell];
            return sites;
        };
        const std::size_t longest = *std::ranges::max_element(
            lines, {}, [&](std::size_t line) { return lines_[line].size(); });
        const stand_in::Site& head = sites_[head_of(longest)];
        if (head.role.is_size != 0 || std::ranges::all_of(lines, [&](std::size_t line) {
                return sites_in(line) == sites_in(longest);
            })) {
            const bool is_triangle = lines.size() > 2 && lines_[lines[0]].size() == 1 &&
                                     lines_[lines.back()].size() == lines.size() &&
                                     head.role.is_size == 0;
            return is_triangle ? names_[head_of(longest)] + "[i]" : items_of(lines_[longest]);
        }
        std::vector<std::string> forms;
        for (const std::size_t line : lines) {
            const std::string form = items_of(lines_[line], true);
            if (std::ranges::count(forms, form) == 0)
                forms.insert(std::ranges::lower_bound(forms, form), form);
        }
        return join(forms, " | ");
    }

    // Writes the loop that starts at `begin`, and returns the line after it.
    std::size_t write_loop(std::size_t begin, std::size_t end, int size,
                           const std::string& indent) {
        const int head = head_of(begin);
        std::vector<std::size_t> starts;
        std::uint64_t seen = 0;
        std::size_t after = begin;
        for (std::size_t line = begin; line < end; ++line) {
            if (head_of(line) == head) {
                for (; after < line; ++after) seen |= std::uint64_t{1} << head_of(after);
                starts.push_back(after++);
            } else if (after == line && (seen >> head_of(line) & 1) != 0) {
                ++after;
            }
        }
        std::string count =
            size == stand_in::kNoSite ? std::to_string(starts.size()) : names_[size];
        std::string until;
        const std::size_t last = after;
        if (size != stand_in::kNoSite && sites_[size].kind == stand_in::Kind::kRepeat) {
            until = " until EOF";
            if (sites_[head].loop == size && starts.size() > 1) {
                until = " until";
                after = starts.back();
                starts.pop_back();
                for (const int cell : lines_[after])
                    until += sites_[tape_.sites[cell]].is_text() ? " \"" + text_of(cell) + "\""
                                                                 : " " + text_of(cell);
            }
        } else if (size != stand_in::kNoSite) {
            count = in_terms_of(size, lines_[begin][0], std::ssize(starts));
            is_sayable_ &= !count.empty();
        }
        const std::uint64_t outer = open_loops_;
        if (size != stand_in::kNoSite) open_loops_ |= std::uint64_t{1} << size;
        if (after - begin == starts.size()) {
            text_ += indent + count + " lines" + until + ": " + forms_of(starts) + "\n";
        } else {
            text_ += indent + count + " times" + until + ":\n";
            starts.push_back(after);
            std::size_t fullest = 0;
            for (std::size_t i = 1; i + 1 < starts.size(); ++i) {
                if (starts[i + 1] - starts[i] > starts[fullest + 1] - starts[fullest]) fullest = i;
            }
            write_lines(starts[fullest], starts[fullest + 1], open_loops_, indent + "    ");
        }
        open_loops_ = outer;
        return last;
    }

    void write_lines(std::size_t begin, std::size_t end, std::uint64_t outer,
                     const std::string& indent) {
        while (begin < end && is_sayable_) {
            const std::uint64_t loops = loops_around(begin) & ~outer;
            int size = stand_in::kNoSite;
            // A loop that waits for its end lies outside those that have a count.
            for (int id = 0; id < std::ssize(sites_); ++id) {
                if ((loops >> id & 1) != 0 &&
                    (size == stand_in::kNoSite || sites_[id].kind == stand_in::Kind::kRepeat))
                    size = id;
            }
            bool repeats = false;
            for (std::size_t line = begin + 1; line < end; ++line)
                repeats |= head_of(line) == head_of(begin);
            if (size != stand_in::kNoSite || repeats) {
                begin = write_loop(begin, end, size, indent);
            } else {
                text_ += indent + items_of(lines_[begin++]) + "\n";
            }
        }
    }

    const std::vector<stand_in::Site>& sites_;
    const stand_in::Tape& tape_;
    const std::vector<std::string> names_;
    std::vector<Line> lines_;
    std::uint64_t open_loops_ = 0;
    std::string text_;
    bool is_sayable_ = true;
};

}  // namespace

std::vector<std::string> spec_names(const stand_in::Book& book) {
    constexpr std::string_view kReserved =
        " i j lines times until where in has matches sum min max count len total distinct sorted "
        "tree simple connected acyclic "
        "permutation path from to prime end line form balanced border diagonal parents polygon "
        "root through only generate ";
    std::vector<std::string> names;
    for (int id = 0; id < std::ssize(book.sites); ++id) {
        const std::string plain =
            book.sites[id].kind == stand_in::Kind::kRepeat ? "T" : name_of(book, id);
        std::string name = plain;
        for (int number = 2;
             contains(kReserved, " " + name + " ") || std::ranges::count(names, name) > 0; ++number)
            name = plain + std::to_string(number);
        names.push_back(name);
    }
    return names;
}

std::optional<std::string> draft_format(const stand_in::Book& book, const stand_in::Tape& example) {
    return FormatDrafter(book, example).draft();
}

}  // namespace judge::validators
