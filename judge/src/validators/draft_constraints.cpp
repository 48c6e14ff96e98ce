#include "base/integers.h"
#include "base/text.h"
#include "validators/draft.h"

namespace judge::validators {
namespace {

namespace si = stand_in;

std::string bound_text(Int value, int places = 0) {
    if (places > 0) return number_text(value, places);
    std::string digits = std::to_string(value);
    const std::size_t zeros = digits.size() - 1 - digits.find_last_not_of('0');
    if (value != 0 && zeros >= 6 && digits.size() - zeros <= (value < 0 ? 2U : 1U))
        return digits.substr(0, digits.size() - zeros) + "e" + std::to_string(zeros);
    if (magnitude(value) < 10'000) return digits;
    return (value < 0 ? "-" : "") +
           replace_all(with_commas(static_cast<std::uint64_t>(magnitude(value))), ",", "_");
}

class ConstraintDrafter {
  public:
    ConstraintDrafter(const si::Book& book, std::string_view format)
        : book_(book), names_(spec_names(book)) {
        for (const char letter : format)
            words_ += is_word_character(letter) || letter == '"' ? letter : ' ';
    }

    std::string draft(bool has_rules) {
        for (int id = 0; id < std::ssize(book_.sites); ++id) {
            if (!is_named(id)) continue;
            const si::Site& site = book_.sites[id];
            if (site.kind == si::Kind::kToken || site.kind == si::Kind::kLine)
                add_text(site, names_[id]);
            else
                add_bounds(site, names_[id]);
        }
        for (int id = 0; has_rules && id < std::ssize(book_.sites); ++id) {
            if (is_named(id) && is_numeric(book_.sites[id])) add_rule(book_.sites[id], names_[id]);
        }
        return "where\n" + text_ + (modest_.empty() ? "" : "only generate\n" + modest_);
    }

  private:
    bool is_named(int id) const {
        return id != si::kNoSite && contains(words_, " " + names_[id] + " ");
    }
    void add(const std::string& line) { text_ += line + "\n"; }
    Int constant(const si::Site& site, int slot, Int otherwise) const {
        return site.rule[slot] == 0 ? otherwise : book_.numbers[site.rule[slot] - 1];
    }

    void add_bounds(const si::Site& site, const std::string& name) {
        const bool is_loop = site.kind == si::Kind::kRepeat;
        const bool is_real = site.kind == si::Kind::kReal;
        if (is_real && site.places > 0)
            add(name + " has up to " + std::to_string(site.places) + " decimals");
        const int places = is_real ? site.places : 0;
        const bool is_open = is_loop || site.kind == si::Kind::kToken ||
                             site.kind == si::Kind::kLine ||
                             (site.role.is_size != 0 && site.hi >= 100'000'000);
        const Int lo = is_real ? site.lo
                               : constant(site, si::kLeast,
                                          is_loop                           ? 1
                                          : site.kind == si::Kind::kInteger ? site.lo
                                                                            : kMinInt);
        const Int hi =
            is_real ? site.hi : constant(site, si::kMost, is_open ? site.limit : site.hi);
        std::string most = bound_text(hi, places);
        if (is_named(site.role.domain)) {
            const Wide gap = Wide{site.hi} - book_.sites[site.role.domain].hi;
            most = names_[site.role.domain] + (gap == -1 ? " - 1" : gap == 1 ? " + 1" : "");
        }
        const std::string least = lo <= -kMaxInt ? "" : bound_text(lo, places) + " <= ";
        if (hi != kMaxInt || !least.empty())
            add(least + name + (hi == kMaxInt ? "" : " <= " + most));
        if (hi == kMaxInt)
            modest_ += (least.empty() ? "1 <= " : "") + name +
                       " <= " + bound_text(std::max<Int>(lo, 0) + 100 - (lo == 1 ? 1 : 0)) + "\n";
        if (is_named(site.role.floor))
            add(names_[site.role.floor] + (site.role.floor_gap == 0 ? " <= " : " < ") + name);
    }

    // In the order of the ASCII table, with runs as ranges.
    static std::string class_of(std::string_view letters) {
        const auto has = [&](char letter) { return contains(letters, {&letter, 1}); };
        std::string text = "[";
        for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
            int count = 0;
            for (char letter = range[0]; letter <= range[2]; ++letter) count += has(letter) ? 1 : 0;
            for (char letter = range[0]; letter <= range[2] && count <= 4; ++letter)
                text += has(letter) ? std::string(1, letter) : "";
            if (count > 4) text += range;
        }
        for (char letter = ' '; letter <= '~'; ++letter) {
            if (has(letter) && !is_letter(letter) && !is_digit(letter))
                text += (contains("\\]^-", {&letter, 1}) ? "\\" : "") + std::string(1, letter);
        }
        return text + "]";
    }

    void add_text(const si::Site& site, const std::string& name) {
        const Int source = site.rule[si::kSource];
        if (source == si::kNumber) return add_bounds(site, name);
        if (source == si::kWords) {
            std::vector<std::string> words;
            for (int i = 0; i < std::ssize(book_.words); ++i) {
                if ((site.rule[si::kBanned] & si::bit_of(i)) == 0 && book_.words[i] != site.ending)
                    words.push_back("\"" + book_.words[i] + "\"");
            }
            return add(name + " in {" + join(words, ", ") + "}");
        }
        const std::string& pattern = site.pattern;
        const bool is_class = pattern.starts_with('[') &&
                              pattern.find('[', 1) == std::string::npos &&
                              !contains(pattern.substr(pattern.rfind(']') + 1), "|");
        if (!pattern.empty() && !is_class)
            return add(name + " matches " +
                       (contains(pattern, "|") ? "(" + pattern + ")" : pattern));
        const std::string sources[] = {"",           book_.letters, "",  "abcdefghij",
                                       "ABCDEFGHIJ", "0123456789",  "01"};
        std::string letters = source > 0 && source < si::kWords ? sources[source] : "";
        const bool is_declared = is_class && letters.empty() && !pattern.starts_with("[^");
        if (letters.empty())
            letters = site.examples.empty() ? sources[si::kLowerCase] : join(site.examples, "");
        const Int most = std::min(constant(site, si::kMost, site.limit), site.hi);
        const std::string least =
            std::to_string(std::max<Int>(constant(site, si::kLeast, site.lo), 1));
        const std::string form =
            name + " matches " +
            (is_declared ? replace_all(pattern.substr(0, pattern.rfind(']') + 1), "\\ ", " ")
                         : class_of(letters));
        if (is_named(site.role.length_by))
            return add(form + "{" + names_[site.role.length_by] + "}");
        if (most < INT32_MAX)
            return add(form + "{" + (least == std::to_string(most) ? "" : least + ",") +
                       std::to_string(most) + "}");
        add(form + "+");
        modest_ += "len(" + name + ") <= 100\n";
    }

    void add_rule(const si::Site& site, const std::string& name) {
        constexpr const char* kOrderWords[] = {
            nullptr,      "distinct",      nullptr,      nullptr,  "sorted",
            "increasing", "nonincreasing", "decreasing", "sorted", "increasing"};
        constexpr const char* kSigns[] = {nullptr, " >= ", " > ", " <= ", " < ", " != "};
        const Int order = site.rule[si::kOrder];
        const bool is_one_line = site.role.rows_by == si::kNoSite && order == si::kDistinctInLine;
        if (is_one_line) add("distinct " + name);
        if (order > 0 && order < std::ssize(kOrderWords) && kOrderWords[order] != nullptr)
            add(kOrderWords[order] + (" " + name));
        if (order == si::kSymmetric || order == si::kSymmetricZeroDiagonal)
            add("symmetric " + name);
        if (order == si::kZeroDiagonal || order == si::kSymmetricZeroDiagonal)
            add("diagonal(" + name + ") = 0");
        const Int filter = site.rule[si::kFilter];
        if (filter == si::kOdd || filter == si::kEven)
            add(name + " % 2 = " + (filter == si::kOdd ? "1" : "0"));
        if (filter == si::kNotZero && order == 0) add(name + " != 0");
        if (site.rule[si::kMultiple] != 0)
            add(name + " % " + bound_text(constant(site, si::kMultiple, 1)) + " = 0");
        for (const int slot : {si::kRelation, si::kSecondRelation}) {
            const Int relation = si::relation_in(site.rule[slot]);
            const int other = si::site_in(site.rule[slot]);
            if (relation > 0 && relation < std::ssize(kSigns) && is_named(other))
                add(name + kSigns[relation] + names_[other]);
            if (relation == si::kAtLeastOneLess && is_named(other))
                add(name + " >= " + names_[other] + " - 1");
        }
        const auto has = [&](int flag) { return (site.rule[si::kPairing] & flag) != 0; };
        if (site.rule[si::kPairing] == 0 || !is_named(site.role.partner)) return;
        const std::string& partner = names_[site.role.partner];
        const std::string ends = name + ", " + partner;
        if (has(si::kConnected) &&
            site.role.counted_by == book_.sites[site.role.partner].role.domain) {
            add("tree " + ends);
        } else {
            if (has(si::kConnected)) add("connected " + ends);
            if (has(si::kNoRepeats))
                add(has(si::kUndirected) ? "simple " + ends : "distinct (" + ends + ")");
            if (has(si::kAcyclic)) add("acyclic " + ends);
            if (site.rule[si::kPairing] == (si::kNoLoops | si::kNoRepeats))
                add(name + " != " + partner);
        }
        if (has(si::kUpwards) || has(si::kDownwards))
            add(name + (has(si::kUpwards) ? " < " : " > ") + partner);
    }

    const si::Book& book_;
    const std::vector<std::string> names_;
    std::string words_ = " ";
    std::string text_;
    std::string modest_;
};

}  // namespace

std::string draft_constraints(const stand_in::Book& book, std::string_view format, bool has_rules) {
    return ConstraintDrafter(book, format).draft(has_rules);
}

}  // namespace judge::validators
