#include "validators/input_model.h"

#include "base/text.h"

namespace judge::validators {
namespace {

using choices::Choices;
using choices::Cut;
using choices::kNone;
using stand_in::Book;
using stand_in::Kind;
using stand_in::Tape;

// A choice's tag is its site in the book. A loop that no count announces gets a made-up count, with
// a site past the book's, at the start of the choices.
class ValidatorModel : public choices::InputModel {
  public:
    ValidatorModel(Ask ask, stand_in::Reply first, std::size_t hash)
        : ask_(std::move(ask)), book_(std::move(first.book)) {
        for (int id = 0; id < std::ssize(book_.sites); ++id)
            sites.push_back(site_for(id, first.tape));
        for (int id = 0; id < std::ssize(book_.sites); ++id) {
            add_edge_list(id);
            const stand_in::Site& site = book_.sites[id];
            if (site.loop == kNone && (site.kind != Kind::kRepeat || site.key < 0)) continue;
            loop_heads_.push_back(id);
            sites.push_back({.range = {1, kMaxInt}, .is_number = true, .is_size = true});
        }
        last_ = {hash, choices_of(std::move(first.tape))};
    }

    std::optional<Choices> read(std::string_view input) const override {
        if (last_.second && last_.first == std::hash<std::string_view>()(input))
            return std::exchange(last_.second, std::nullopt);
        auto reply =
            ask_({.errand = stand_in::Errand::kRead, .book = book_, .text = std::string(input)});
        return reply ? choices_of(std::move(reply->tape)) : std::nullopt;
    }

    std::optional<std::string> draw(const Choices& choices, const Cut& cut) const override {
        last_ = {};
        auto reply = ask_(
            {.errand = stand_in::Errand::kReplay, .book = book_, .tape = tape_of(choices, cut)});
        if (!reply || reply->texts.empty()) return std::nullopt;
        last_ = {std::hash<std::string>()(reply->texts[0]), choices_of(std::move(reply->tape))};
        return std::move(reply->texts[0]);
    }

  private:
    using Cells = std::vector<Int>;

    static bool is_plain_number(const std::string& text) {
        const auto number = parse_integer(text);
        return number && std::to_string(*number) == text;
    }

    choices::Site site_for(int id, const Tape& tape) const {
        const stand_in::Site& known = book_.sites[id];
        if (known.kind == Kind::kRepeat) return {};
        const stand_in::Role& role = known.role;
        choices::Site site{.name = name_of(book_, id),
                           .range = {std::min(known.lo, known.hi), known.hi},
                           .is_listed = role.is_listed != 0};
        // A token that the validator turns into a number shrinks as one.
        site.is_number = !known.is_text() || known.rule[stand_in::kSource] == stand_in::kNumber;
        bool is_used[256] = {};
        for (std::size_t cell = 0; known.is_text() && cell < tape.sites.size(); ++cell) {
            if (tape.sites[cell] != id) continue;
            const std::string& text = tape.texts[tape.values[cell]];
            site.is_number = site.is_number && is_plain_number(text);
            for (const unsigned char letter : text) is_used[letter] = true;
        }
        if (site.is_number) {
            if (known.is_text()) site.range = {role.is_size != 0 ? 0 : kMinInt, kMaxInt};
            site.is_size = role.is_size != 0;
            site.is_domain = role.is_domain != 0;
            site.domain = role.domain;
            site.counted_by = role.counted_by;
            site.is_permutation = known.rule[stand_in::kOrder] == stand_in::kDistinct &&
                                  role.domain != kNone && role.domain == role.counted_by;
            return site;
        }
        // Only letters that it has are tried: a lax validator may allow what the statement does
        // not.
        for (int letter = 0; letter < 256; ++letter) {
            if (is_used[letter]) site.letters += static_cast<char>(letter);
        }
        if (site.letters.empty()) site.letters = "a";
        site.range = {1, kMaxInt};
        site.has_fixed_length = role.length_by != kNone || known.lo == known.hi;
        site.is_size = !site.has_fixed_length;
        return site;
    }

    void add_edge_list(int from) {
        const stand_in::Site& site = book_.sites[from];
        const int to = site.role.partner;
        if (to == kNone || !sites[from].is_number || !sites[to].is_number ||
            !sites[from].is_listed || sites[to].domain == kNone ||
            sites[from].domain != sites[to].domain || sites[from].is_size)
            return;
        const auto has = [&](int flag) { return (site.rule[stand_in::kPairing] & flag) != 0; };
        edge_lists.push_back({.from = from,
                              .to = to,
                              .vertex_count = sites[to].domain,
                              .list = from,
                              .direction = has(stand_in::kUpwards) || site.role.partner_reach != 0
                                               ? 1
                                           : has(stand_in::kDownwards) ? -1
                                                                       : 0,
                              .is_connected = has(stand_in::kConnected),
                              .is_simple = has(stand_in::kUndirected),
                              .allows_loops = false,
                              .allows_repeats = !has(stand_in::kNoRepeats)});
    }

    std::optional<Choices> choices_of(Tape tape) const {
        if (tape.sites.empty()) return std::nullopt;
        Choices choices;
        for (std::size_t loop = 0; loop < loop_heads_.size(); ++loop) {
            choices.tags.push_back(static_cast<std::int16_t>(book_.sites.size() + loop));
            choices.values.push_back(std::ranges::count(tape.sites, loop_heads_[loop]) - 1);
        }
        for (std::size_t cell = 0; cell < tape.sites.size(); ++cell) {
            const std::int16_t id = tape.sites[cell];
            const bool is_known = id < std::ssize(book_.sites);
            Int value = tape.values[cell];
            if (is_known && book_.sites[id].is_text()) {
                if (static_cast<std::size_t>(value) >= tape.texts.size()) return std::nullopt;
                std::string& text = tape.texts[value];
                if (sites[id].is_number && !is_plain_number(text)) return std::nullopt;
                value = sites[id].is_number ? parse_integer(text).value_or(0)
                                            : std::ssize(choices.texts);
                if (!sites[id].is_number) choices.texts.push_back(std::move(text));
            }
            choices.tags.push_back(is_known ? id : Choices::kAlternative);
            choices.values.push_back(value);
        }
        return choices;
    }

    bool is_counted(int tag, int size) const {
        return tag >= 0 && tag < std::ssize(book_.sites) &&
               (book_.sites[tag].role.counters >> size & 1) != 0;
    }

    static Cells cells_of(const Choices& choices, int site, Int begin, Int end) {
        Cells cells;
        for (Int cell = begin; cell < end; ++cell) {
            if (choices.tags[cell] == site) cells.push_back(cell);
        }
        return cells;
    }

    // An item reaches from its head to the next; the last, as far as it reads what the others did.
    // Returns where that is.
    static Int drop_items(const Choices& choices, const Cells& heads,
                          const std::function<bool(Int)>& goes, std::vector<char>& is_dropped) {
        if (heads.empty()) return 0;
        std::uint64_t seen = 0;
        const auto bit = [&](Int cell) {
            return choices.tags[cell] < 0 ? 0 : std::uint64_t{1} << choices.tags[cell];
        };
        for (Int cell = heads[0]; cell < heads.back(); ++cell) seen |= bit(cell);
        Int end = heads.back() + 1;
        while (end < choices.size() && (seen & bit(end)) != 0 &&
               choices.tags[end] != choices.tags[heads[0]])
            ++end;
        for (Int item = 0; item < std::ssize(heads); ++item) {
            if (goes(item))
                std::fill(
                    is_dropped.begin() + heads[item],
                    is_dropped.begin() + (item + 1 < std::ssize(heads) ? heads[item + 1] : end), 1);
        }
        return end;
    }

    // Where it cannot tell which items are meant, the replay drops the last.
    void drop_counted(const Choices& choices, const Cut& cut, Int end,
                      std::vector<char>& is_dropped) const {
        const int size = choices.tags[cut.cell];
        const Int count = choices.values[cut.cell] + cut.length;
        for (Int cell = cut.cell + 1; cell < end && count > 0; ++cell) {
            const int head = choices.tags[cell];
            if (!is_counted(head, size)) continue;
            const stand_in::Role& role = book_.sites[head].role;
            Int stretch = cell;
            while (stretch < end && (role.counted_by != size || role.rows_by == kNone ||
                                     is_counted(choices.tags[stretch], size)))
                ++stretch;
            const Cells heads = cells_of(choices, head, cell, stretch);
            const Int items = std::ssize(heads);
            const auto is_cut = [&](Int item) {
                return item >= cut.at && item < cut.at + cut.length;
            };
            const auto goes = [&](Int item) {
                if (items == count - 1) return is_cut(item + (cut.at + cut.length > items ? 1 : 0));
                if (items == count || items == count + 1) return is_cut(item);
                if (items % count != 0) return false;
                return (role.counted_by == size && is_cut(item % count)) ||
                       ((role.counted_by != size || role.rows_by == size) &&
                        is_cut(item / (items / count)));
            };
            cell = drop_items(choices, heads, goes, is_dropped) - 1;
        }
    }

    Tape tape_of(const Choices& choices, const Cut& cut) const {
        std::vector<char> is_dropped(choices.size());
        const int size = cut.cell == kNone ? kNone : choices.tags[cut.cell];
        Int end = cut.cell + 1;
        while (size != kNone && end < choices.size() && choices.tags[end] != size) ++end;
        if (cut.masked_list != kNone) {
            drop_items(
                choices, cells_of(choices, cut.masked_list, cut.cell, end),
                [&](Int item) { return item < std::ssize(cut.mask) && cut.mask[item]; },
                is_dropped);
        } else if (size >= std::ssize(book_.sites)) {
            drop_items(
                choices, cells_of(choices, loop_heads_[size - book_.sites.size()], 0, end),
                [&](Int item) { return item >= cut.at && item < cut.at + cut.length; }, is_dropped);
        } else if (size >= 0) {
            drop_counted(choices, cut, end, is_dropped);
        }
        Tape tape;
        for (Int cell = 0; cell < choices.size(); ++cell) {
            const std::int16_t id = choices.tags[cell];
            if (id < 0 || id >= std::ssize(book_.sites) || is_dropped[cell] != 0) continue;
            const stand_in::Site& site = book_.sites[id];
            const bool is_in_scope = cell > cut.cell && cell < end && cut.masked_list == kNone;
            Int value = choices.values[cell];
            if (is_in_scope && cut.renumbers && sites[id].domain == size && !sites[id].is_size) {
                const Int first = cut.at + std::clamp<Int>(site.lo, 0, 1);
                if (value > first) value = std::max(first, value - cut.length);
            }
            if (site.is_text()) {
                std::string text =
                    sites[id].is_number ? std::to_string(value) : choices.texts[value];
                if (is_in_scope && site.role.length_by == size && cut.at < std::ssize(text))
                    text.erase(cut.at, cut.length);
                value = std::ssize(tape.texts);
                tape.texts.push_back(std::move(text));
            }
            tape.sites.push_back(id);
            tape.values.push_back(value);
        }
        return tape;
    }

    Ask ask_;
    Book book_;
    std::vector<int> loop_heads_;
    // The reducer reads what was just drawn, and a run of the validator is saved.
    mutable std::pair<std::size_t, std::optional<Choices>> last_;
};

}  // namespace

std::unique_ptr<choices::InputModel> input_model(Ask ask, const Book& book, std::string input) {
    const std::size_t hash = std::hash<std::string>()(input);
    auto first = ask({.errand = stand_in::Errand::kRead, .book = book, .text = std::move(input)});
    if (!first || first->tape.sites.empty()) return nullptr;
    return std::make_unique<ValidatorModel>(std::move(ask), std::move(*first), hash);
}

}  // namespace judge::validators
