#include "validators/reply.h"

#include "base/text.h"

namespace judge::validators {
namespace {

bool is_sound(const stand_in::Site& site, const stand_in::Book& book) {
    using namespace stand_in;
    const Role& role = site.role;
    bool is_in_range = true;
    for (const int other :
         {role.domain, role.floor, role.counted_by, role.rows_by, role.length_by, role.partner,
          site.loop, site_in(site.rule[kRelation]), site_in(site.rule[kSecondRelation])})
        is_in_range &= other >= kNoSite && other < std::ssize(book.sites);
    for (const int slot : {kLeast, kMost, kMultiple})
        is_in_range &= site.rule[slot] >= 0 && site.rule[slot] <= std::ssize(book.numbers);
    return is_in_range && site.rule[kRelation] >= 0 && site.rule[kSecondRelation] >= 0 &&
           site.places >= 0;
}

Message shown_letter(const std::string& letter) {
    if (letter.empty()) return Message("validator.the_end");
    if (letter == "\n") return Message("validator.a_newline");
    if (letter == " ") return Message("validator.a_space");
    return Message::verbatim("\"" + letter + "\"");
}

Message reason_for(const stand_in::Rejection& why) {
    using stand_in::Fault;
    const Message what = why.name.empty() ? Message::verbatim(why.found)
                                          : Message("describe.one", why.name, why.found);
    switch (why.fault) {
        case Fault::kNotInteger: return Message("validator.not_integer", what);
        case Fault::kNotReal: return Message("validator.not_real", what);
        case Fault::kNoToken:
            return Message("validator.expected", Message("validator.a_value"),
                           shown_letter(why.found));
        case Fault::kOutOfRange: return Message("validator.out_of_range", what, why.wanted);
        case Fault::kNoMatch: return Message("validator.no_match", what, why.wanted);
        case Fault::kNoLetter:
        case Fault::kNoEnd:
            return Message("validator.expected", shown_letter(why.wanted), shown_letter(why.found));
        case Fault::kEndUnread: return Message("validator.end_unread");
        case Fault::kBadPattern: return Message("validator.bad_pattern", why.wanted);
        case Fault::kBadCount: return Message("validator.bad_count", why.found);
        default: return Message::verbatim(why.wanted);
    }
}

}  // namespace

std::string packed(stand_in::Request request) {
    stand_in::Wire wire;
    wire(request);
    return std::move(wire.packed);
}

std::optional<stand_in::Reply> unpacked_reply(std::string_view bytes) {
    stand_in::Reply reply;
    stand_in::Wire wire(bytes);
    wire(reply);
    const std::vector<stand_in::Site>& sites = reply.book.sites;
    const stand_in::Tape& tape = reply.tape;
    if (!wire.is_whole() || sites.size() > stand_in::kMostSites ||
        tape.values.size() != tape.sites.size() || tape.separators.size() != tape.sites.size())
        return std::nullopt;
    for (const stand_in::Site& site : sites) {
        if (!is_sound(site, reply.book)) return std::nullopt;
    }
    for (std::size_t cell = 0; cell < tape.sites.size(); ++cell) {
        const std::size_t site = tape.sites[cell];
        if (site >= sites.size() ||
            (sites[site].is_text() &&
             static_cast<std::size_t>(tape.values[cell]) >= tape.texts.size()))
            return std::nullopt;
    }
    return reply;
}

Message reason_in(std::string_view bytes) {
    stand_in::Rejection why;
    stand_in::Wire wire(bytes);
    wire(why);
    if (!wire.is_whole()) return {};
    return why.line == 0 ? reason_for(why)
                         : Message("validator.at_line", why.line, reason_for(why));
}

std::string name_of(const stand_in::Book& book, int site) {
    std::string name;
    for (const char letter : book.sites[site].name) {
        if (letter == '[' || letter == '{' || letter == '(') break;
        if (is_letter(letter) || (!name.empty() && is_digit(letter)))
            name += letter;
        else if (!name.empty() && name.back() != '_')
            name += '_';
    }
    while (!name.empty() && (name.back() == '_' || name.ends_with("_i") || name.ends_with("_ij") ||
                             name.ends_with("_j")))
        name.erase(name.rfind('_'));
    return name.empty() ? (book.sites[site].is_text() ? "s" : "x") + std::to_string(site + 1)
                        : name;
}

}  // namespace judge::validators
