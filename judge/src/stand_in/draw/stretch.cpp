// Makes a long input of a short valid one. That keeps promises for which there is no rule, such as
// where a grid's special cells lie.

#include <utility>

#include "stand_in/draw/drawer.h"

namespace judge::stand_in {

// Which of the example's items goes to a place. All lists of one size repeat the same part.
Int Drawer::origin_of(Int place, int size, Int old_count, Int count) {
    if (old_count < 1 || count <= old_count) return place;
    Chance of_size(recipe_->seed + 3, size);
    const Int width = of_size.percent(40) ? 1 : of_size.in(1, old_count);
    const Int start = of_size.in(0, old_count - width);
    if (place < start + width) return place;
    if (const Int later = place - (count - old_count); later >= start + width) return later;
    return start + (of_size.percent(50) ? chance_.below(width) : (place - start) % width);
}

// False if the value is to be drawn as usual.
bool Drawer::stretch(const Ask& ask, std::string& text) {
    const int id = ask.site;
    const Site& site = book_.sites[id];
    const Example& example = recipe_->stretched;
    if (id >= size_of(example) || example[id].empty() || scales(site) || is_redrawn_) return false;
    const Int old_reads = size_of(example[id]) - (site.loop != kNoSite ? 1 : 0);
    if (old_reads == 0) return false;
    const auto old_value = [&](int size) {
        if (book_.sites[size].kind == Kind::kRepeat) return old_reads;
        return example[size].empty() ? 0 : within(number_in(example[size][0]), 0, kAnyCount);
    };
    const auto origin = [&](Int place, int size) {
        return origin_of(place, size, old_value(size), states_[size].last);
    };
    State& state = states_[id];
    Int read = state.reads;
    if (const int count = site.role.counted_by; count != kNoSite) {
        if (std::exchange(state.count_reads, states_[count].reads) != states_[count].reads)
            state.first_read = state.reads;
        read -= state.first_read;
        if (const Int width = states_[count].last; site.role.rows_by != kNoSite && width > 0) {
            read = origin(read / width, site.role.rows_by) * old_value(count) +
                   origin(read % width, count);
        } else {
            const bool is_one_list = example[count].size() == 1 && old_value(count) > 0;
            const Int each = is_one_list ? std::max<Int>(old_reads / old_value(count), 1) : 1;
            read = origin(read / each, count) * each + read % each;
        }
    }
    const std::string& old_text = example[id][read % old_reads];
    const Int old_length = size_of(old_text);
    const int by = site.role.length_by;
    const bool is_alone = site.role.is_listed == 0 && has_length(site);
    const Int length = by != kNoSite ? old_length - old_value(by) + states_[by].last
                       : is_alone    ? size_in(id, narrowed(ask), ask.has_range)
                                     : old_length;
    for (Int i = 0; i < std::min(length, most_bytes(*recipe_)) && old_length > 0; ++i)
        text += old_text[origin_of(i, by != kNoSite ? by : id, old_length, length)];
    return true;
}

}  // namespace judge::stand_in
