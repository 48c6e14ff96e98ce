#include "stand_in/draw/drawer.h"

namespace judge::stand_in {

void Drawer::start(const Recipe& recipe) {
    recipe_ = &recipe;
    ending_line_ = -1;
    watched_ = related_ = 0;
    first_edge_ = kNoSite;
    for (State& state : states_) {
        state.reads = state.index = state.last = state.reach = state.count_reads =
            state.first_read = 0;
        state.list = -1;
        state.was_full = state.has_pending = false;
    }
    for (int id = 0; id < size_of(book_.sites); ++id) {
        const Site& site = book_.sites[id];
        for (const int slot : {kRelation, kSecondRelation}) {
            const Int relation = relation_in(site.rule[slot]);
            if (relation != 0) related_ |= 1UL << site_in(site.rule[slot]);
            if (relation == kAmong || relation == kNotAmong)
                watched_ |= 1UL << site_in(site.rule[slot]);
        }
        if (first_edge_ == kNoSite && site.role.partner != kNoSite && site.role.domain != kNoSite &&
            book_.sites[site.role.partner].role.domain == site.role.domain)
            first_edge_ = id;
    }
}

// Starts a new list if it is time to, and seeds the next value.
Drawer::State& Drawer::enter(int id) {
    const Site& site = book_.sites[id];
    State& state = states_[id];
    const Int order = site.rule[kOrder];
    const int count = site.role.counted_by;

    Int list = count == kNoSite || order == kDistinctEverywhere ? 0 : states_[count].reads;
    if (is_by_line(site.rule)) list = line;
    if (list != state.list) {
        state.list = list;
        state.index = state.cursor = 0;
        state.expected = count != kNoSite ? states_[count].last : site.role.is_listed != 0 ? 10 : 1;
        if (site.role.rows_by != kNoSite && !is_by_line(site.rule))
            state.expected =
                within(static_cast<__int128>(state.expected) * states_[site.role.rows_by].last, 1,
                       kAnyCount);
        state.expected = within(state.expected, 1, kAnyCount);
        state.seen.clear();
        state.edges.clear();
        state.values.clear();
        Chance chance(recipe_->seed + 1, state.reads * 64 + id);
        state.seed = chance.next();
        state.style = recipe_->style;
        if (state.style.values == Values::kMixed) {
            const bool is_tiny = chance.percent(recipe_->size <= 8 ? 50 : 15);
            state.style.values =
                is_tiny ? Values::kTiny
                : chance.percent(30)
                    ? Values::kRandom
                    : static_cast<Values>(chance.below(static_cast<Int>(Values::kMixed)));
        }
        if (state.style.shape == Shape::kMixed)
            state.style.shape =
                chance.percent(60)
                    ? Shape::kRandom
                    : static_cast<Shape>(chance.below(static_cast<Int>(Shape::kMixed)));
        if (state.style.letters == Letters::kMixed)
            state.style.letters =
                chance.percent(40) ? Letters::kRandom
                : chance.percent(50)
                    ? Letters::kFew
                    : static_cast<Letters>(chance.below(static_cast<Int>(Letters::kMixed)));
    }
    const std::uint32_t salt = recipe_->pins.at(id, state.reads).salt;
    is_redrawn_ = salt != 0;
    chance_ = Chance(recipe_->seed + (std::uint64_t{salt} << 32), state.reads * 64 + id);
    return state;
}

void Drawer::remember(int id, Int value, std::uint64_t key) {
    State& state = states_[id];
    const Int order = book_.sites[id].rule[kOrder];
    const bool is_watched = (watched_ >> id & 1) != 0;
    if (is_watched || (order >= kDistinct && order <= kDistinctEverywhere)) state.seen.add(key);
    if ((related_ >> id & 1) != 0 || order != 0 || book_.sites[id].rule[kForm] != 0)
        state.values.push_back(value);
    ++state.index;
    ++state.reads;
}

bool Drawer::is_taken(int id, std::uint64_t key) const {
    const Rule& rule = book_.sites[id].rule;
    for (const int slot : {kRelation, kSecondRelation}) {
        const State& other = states_[site_in(rule[slot])];
        if (relation_in(rule[slot]) == kNotAmong && other.reads > 0 && other.seen.has(key))
            return true;
    }
    return rule[kOrder] >= kDistinct && rule[kOrder] <= kDistinctEverywhere &&
           states_[id].seen.has(key);
}

// Where, of `count` places, the list has the nth of the values that it has once.
Int Drawer::once_at(int id, int which, Int count) const {
    Chance chance(states_[id].seed, 7);
    const Int first = chance.below(count);
    const Int kinds = __builtin_popcountl(book_.sites[id].rule[kOnce]);
    return (first + which * chance.in(1, (count - 1) / std::max<Int>(kinds - 1, 1))) % count;
}

Int Drawer::rounds_of(int loop) {
    State& state = states_[loop];
    if (state.index == 0) {
        chance_ = Chance(recipe_->seed + 2, state.reads++ * 64 + loop);
        const Int window = book_.sites[loop].rule[kWindow];
        state.last = window == kBottom ? 0
                     : window == kTop
                         ? kAnyCount
                         : size_in(loop, narrowed({loop, Kind::kRepeat, 1, kAnyCount}), false);
    }
    return state.last;
}

bool Drawer::goes_on(int site, bool would_end_mid_line) {
    State& state = states_[site];
    // A test ends with a newline, unless the validator forbids that.
    if (would_end_mid_line && book_.sites[site].rule[kWindow] != kBottom) return true;
    const Int rounds = rounds_of(site);
    if (state.index++ < rounds) return true;
    // Only now, since a repair may end the loop before its rounds are over.
    state.reach = std::max(state.reach, rounds);
    state.index = 0;
    return false;
}

bool Drawer::ends_loop(int id) {
    const Site& site = book_.sites[id];
    if (site.loop != kNoSite && ending_line_ != line && !goes_on(site.loop, false)) {
        ending_line_ = line;
        ending_ = &site.ending;
    }
    return ending_line_ == line;
}

void Drawer::write(const Ask& ask, std::string& text) {
    const int id = ask.site;
    const std::size_t start = text.size();
    const Pins::Pin pin = recipe_->pins.at(id, states_[id].reads);
    const bool is_ending = pin.text < 0 && ends_loop(id);
    State& state = enter(id);
    const std::string* given = is_ending       ? ending_
                               : pin.text >= 0 ? &recipe_->pins.text_of(pin)
                                               : nullptr;
    std::string copied;
    if (given == nullptr && stretch(ask, copied)) given = &copied;
    if (ask.kind == Kind::kInteger || (ask.kind == Kind::kReal && given == nullptr)) {
        state.last = given != nullptr ? within(number_in(*given), ask.lo, ask.hi) : number(ask);
        append_number(text, state.last, ask.places);
        remember(id, state.last, state.last);
        return;
    }
    if (given != nullptr) {
        text += *given;
    } else {
        write_text(ask, text);
    }
    const std::string_view written = std::string_view(text).substr(start);
    const bool is_number = is_numeric(book_.sites[id]);
    if (is_number || given != nullptr)
        state.last = is_number ? number_in(written) : size_of(written);
    remember(id, is_number ? state.last : static_cast<Int>(start),
             is_number ? state.last : key_of(written));
}

}  // namespace judge::stand_in
