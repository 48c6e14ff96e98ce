#include <set>

#include "base/text.h"
#include "choices/reduce.h"

namespace judge::choices {
namespace {

std::string shown(Wide value, const Site& site) {
    if (site.places > 0) return number_text(value, site.places);
    return (value < 0 ? "-" : "") + with_commas(static_cast<std::uint64_t>(magnitude(value)));
}

Message describe_numbers(const Site& site, const std::vector<Int>& values) {
    const auto [least, most] = std::ranges::minmax(values);
    if (values.size() == 1) return Message("describe.one", site.name, shown(least, site));
    if (least == most) return Message("describe.every", site.name, shown(least, site));
    const Wide step = Wide{values[1]} - values[0];
    const auto breaks_step = [&](Int a, Int b) { return Wide{b} - a != step; };
    if (values.size() > 2 && std::ranges::adjacent_find(values, breaks_step) == values.end()) {
        return Message("describe.run", site.name, shown(values[0], site), shown(values[1], site),
                       shown(values.back(), site));
    }
    return Message("describe.between", site.name, shown(least, site), shown(most, site));
}

Message describe_texts(const Site& site, const std::vector<Int>& places, const Choices& choices) {
    std::size_t longest = 0;
    std::set<char> letters;
    for (const Int place : places) {
        longest = std::max(longest, choices.texts[place].size());
        letters.insert(choices.texts[place].begin(), choices.texts[place].end());
    }
    const std::string length = with_commas(longest);
    if (letters.size() == 1) {
        const std::string letter(1, *letters.begin());
        return places.size() == 1 ? Message("describe.repeated", site.name, letter, length)
                                  : Message("describe.one_letter", site.name, letter);
    }
    return places.size() == 1 ? Message("describe.length", site.name, length)
                              : Message("describe.lengths", site.name, length);
}

}  // namespace

Message describe(const InputModel& model, std::string_view input) {
    constexpr int kMostParts = 8;
    const std::optional<Choices> choices = model.read(input);
    if (!choices) return {};
    std::vector<std::vector<Int>> by_site(model.sites.size());
    for (Int cell = 0; cell < choices->size(); ++cell) {
        if (choices->tags[cell] >= 0) by_site[choices->tags[cell]].push_back(choices->values[cell]);
    }
    Message whole;
    int parts = 0;
    for (std::size_t id = 0; id < by_site.size() && parts < kMostParts; ++id) {
        const Site& site = model.sites[id];
        if (by_site[id].empty() || site.name.empty()) continue;
        const Message part = site.is_text() ? describe_texts(site, by_site[id], *choices)
                                            : describe_numbers(site, by_site[id]);
        whole = parts++ == 0 ? part : Message("describe.and", whole, part);
    }
    return whole;
}

}  // namespace judge::choices
