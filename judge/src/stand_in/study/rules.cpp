// Hill climbing: of all changes to one slot of one rule, take the one that brings some trial inputs
// nearest to being accepted. A change that takes more freedom away must gain more.

#include "stand_in/study/bench.h"

namespace judge::stand_in {
namespace {

struct Change {
    int site = 0;
    int slot = 0;
    Int value = 0;
    double cost = 0;
    int second_slot = kSlots;
    Int second_value = 0;
};

// A rule that leaves a size few values passes checks by keeping inputs small. If a sample breaks
// it, that is all that it does.
template <typename Test>
bool suits_samples(const Site& site, Test passes) {
    for (const std::string& example : site.examples) {
        if (scales(site) && example != site.ending && !passes(number_in(example))) return false;
    }
    return true;
}

class Learner {
  public:
    Learner(Bench& bench, const std::vector<Recipe>& recipes)
        : bench_(bench), book_(bench.book), recipes_(recipes) {
        for (const std::string& example : book_.examples) {
            if (!bench.reading.read(example)) continue;
            for (Cell cell : bench.trace().cells) {
                if (is_numeric(book_.sites[cell.site]))
                    cell.value = number_in(bench.trace().text_of(cell));
                if (known_cells_.size() < 1000) known_cells_.push_back(cell);
            }
        }
    }

    bool learn() {
        bool has_changed = false;
        for (int round = 0; round < 40 && !bench_.is_spent() && look() && take_best_change();
             ++round)
            has_changed = true;
        return has_changed;
    }

    // A rule that was a step on the way may be needed no more.
    void prune() {
        for (int id = 0; id < size_of(book_.sites); ++id) {
            for (int slot = 0; slot < kSlots && !bench_.is_spent(); ++slot) {
                const Int value = book_.sites[id].rule[slot];
                if (value == 0 || slot == kSource) continue;
                look();
                book_.sites[id].rule[slot] = 0;
                if (gain(-0.001) < -0.001) book_.sites[id].rule[slot] = value;
            }
        }
    }

  private:
    // A relation that a valid input breaks may still pass every check, but forbids too much.
    bool fits_examples(Int relation, int other) const {
        Span span;
        int before = kNoSite;
        for (const Cell& cell : known_cells_) {
            if (cell.site == site_ && (cell.value < span.lo || cell.value > span.hi)) return false;
            // The last of a whole list says nothing of the next list's first.
            if (cell.site == other && other < site_)
                span = before == other ? Span() : allowed_by(relation, cell.value);
            before = cell.site;
        }
        return true;
    }

    std::uint64_t failed_checks() const {
        std::uint64_t checks = 0;
        for (const Failure& failure : bench_.trace().failures) checks |= 1UL << failure.check % 61;
        return checks;
    }

    // Each value that a site has had sets one of 64 bits.
    void note_variety(std::uint64_t (&variety)[kMostSites]) const {
        const Trace& trace = bench_.trace();
        for (Int i = 0; i < std::min<Int>(size_of(trace.cells), 200); ++i)
            variety[trace.cells[i].site] |= 1UL << key_of(trace.text_of(trace.cells[i])) % 64;
    }

    // In doublings.
    double volume_of_last_run() const {
        Int volume = 1;
        for (const Cell& cell : bench_.trace().cells)
            volume += has_length(book_.sites[cell.site]) ? cell.length : 1;
        return __builtin_log2(static_cast<double>(volume));
    }

    double loss_of_last_run() const {
        std::uint64_t visited = 0;
        for (const Cell& cell : bench_.trace().cells) visited |= 1UL << cell.site;
        // Else the best rule would be the one that keeps away from a difficult kind of line.
        return bench_.distance() - 0.4 * __builtin_popcountl(visited);
    }

    // Measures the present rules. False if there is nothing to mend.
    bool look() {
        losses_.clear();
        distances_.clear();
        volumes_.clear();
        failed_once_ = failed_often_ = 0;
        std::memset(variety_, 0, sizeof variety_);
        hints_.clear();
        suspects_ = 0;
        for (const Recipe& recipe : recipes_) {
            bench_.attempt(recipe);
            losses_.push_back(loss_of_last_run());
            distances_.push_back(bench_.distance());
            volumes_.push_back(bench_.trace().is_finished ? volume_of_last_run() : 0);
            const Trace& trace = bench_.trace();
            failed_often_ |= failed_once_ & failed_checks();
            failed_once_ |= failed_checks();
            note_variety(variety_);
            int checked = -1;
            for (const Failure& failure : trace.failures) {
                if (failure.check == checked || hints_.size() > 200) continue;
                checked = failure.check;
                for (Int cell = std::max(failure.line_start, failure.cells - 8);
                     cell < failure.cells; ++cell)
                    suspects_ |= 1UL << trace.cells[cell].site;
                for (int back = 0; back < 2; ++back) {
                    hints_.push_back(failure.hints[back].left);
                    hints_.push_back(failure.hints[back].right);
                }
            }
        }
        return !hints_.empty();
    }

    // By how much the trials come nearer on average; given up once it cannot reach `needed`.
    double gain(double needed) {
        const auto count = static_cast<double>(recipes_.size());
        double left = 0;
        for (const double distance : distances_) left += distance;
        double sum = 0;
        int tried = 0;
        cured_ = failed_often_;
        std::memset(variety_left_, 0, sizeof variety_left_);
        for (const bool failed : {true, false}) {
            for (std::size_t i = 0; i < recipes_.size(); ++i) {
                if ((distances_[i] > 0) != failed) continue;
                if ((sum + left) / count < needed || (tried++ >= 3 && sum <= 0 && needed > 0))
                    return -1;
                bench_.attempt(recipes_[i]);
                sum += losses_[i] - loss_of_last_run();
                // Nearly any check is passed by an input with next to nothing in it.
                if (needed > 0) sum -= 1.2 * std::max(0.0, volumes_[i] - volume_of_last_run());
                left -= distances_[i];
                cured_ &= ~failed_checks();
                note_variety(variety_left_);
            }
        }
        return sum / count;
    }

    void apply(const Change& change) {
        Rule& rule = book_.sites[change.site].rule;
        rule[change.slot] = change.value;
        if (change.second_slot != kSlots) rule[change.second_slot] = change.second_value;
        // A number that gives a length is a size, and so is drawn small.
        const int other = site_in(change.value);
        if ((change.slot == kRelation || change.slot == kSecondRelation) &&
            relation_in(change.value) >= kEqual && has_length(book_.sites[change.site]) &&
            is_numeric(book_.sites[other])) {
            book_.sites[other].role.is_size = 1;
            book_.sites[change.site].role.length_by = other;
        }
    }

    bool take_best_change() {
        Change best;
        double best_worth = 0;
        double all = 0;
        for (const double distance : distances_)
            all += distance / static_cast<double>(distances_.size());
        // The likeliest come first, in case the work runs out: cheap changes, to what was read
        // last.
        for (int turn = 0; turn < 6; ++turn) {
            const bool is_suspect = turn == 0 || turn == 1 || turn == 3;
            const int band = turn == 0 || turn == 2 ? 0 : turn == 1 || turn == 4 ? 1 : 2;
            for (int id = static_cast<int>(book_.sites.size()) - 1; id >= 0; --id) {
                if (((suspects_ >> id & 1) != 0) != is_suspect) continue;
                const Rule before = book_.sites[id].rule;
                list_changes(id);
                for (const Change& change : changes_) {
                    if (bench_.is_spent() || (change.cost < 1.3 ? 0
                                              : change.cost < 2 ? 1
                                                                : 2) != band)
                        continue;
                    // Every change must gain something, and a costly one a good share of what is
                    // wrong.
                    const double needed =
                        std::max(best_worth * change.cost,
                                 0.02 + 0.03 * (change.cost - 1) * std::min(all, 4.0));
                    const Role role = book_.sites[id].role;
                    const int other = change.slot == kRelation || change.slot == kSecondRelation
                                          ? site_in(change.value)
                                          : id;
                    const Role role_of_other = book_.sites[other].role;
                    apply(change);
                    double gained = gain(needed / 1.5);
                    // Other sizes give other luck, which is no gain.
                    const bool moves_size = scales(book_.sites[id]) && change.value != 0;
                    gained *= cured_ != 0 ? 1.5 : moves_size ? 0 : 1;
                    book_.sites[id].rule = before;
                    book_.sites[id].role = role;
                    book_.sites[other].role = role_of_other;
                    // Of two cures, the one that leaves more values is the true one.
                    gained *=
                        std::min(1.0, 0.4 + 0.8 * __builtin_popcountl(variety_left_[id]) /
                                                std::max(__builtin_popcountl(variety_[id]), 1));
                    if (gained <= needed) continue;
                    best = change;
                    best_worth = gained / change.cost;
                }
            }
            if (best_worth > all * 0.8) break;
        }
        if (best_worth > 0) apply(best);
        return best_worth > 0;
    }

    void offer(int slot, Int value, double cost, int second_slot = kSlots, Int second_value = 0) {
        if (book_.sites[site_].rule[slot] != value || second_slot != kSlots)
            changes_.push_back({site_, slot, value, cost, second_slot, second_value});
    }

    bool is_hinted(Int constant) const {
        for (const Int hint : hints_) {
            if (hint >= constant - 2 && hint <= constant + 2) return true;
        }
        return false;
    }

    void list_changes(int id) {
        changes_.clear();
        site_ = id;
        const Site& site = book_.sites[id];
        for (int slot = 0; slot < kSlots; ++slot) offer(slot, 0, 1);
        if (site.kind == Kind::kRepeat) {
            if (site.key >= 0) {  // it waits for the end, and not for a marker
                offer(kWindow, kBottom, 3);
                offer(kWindow, kTop, 2);
            }
            list_bounds(site, true);
            return;
        }
        if (site.kind != Kind::kInteger && site.kind != Kind::kReal) list_text_changes(site);
        if (is_numeric(site) && !scales(site)) list_value_changes(site);
        if (!is_numeric(site) && !has_length(site)) return;
        list_relations(site);
        list_bounds(site, scales(site) || has_length(site));
        for (const Int filter :
             {kNotZero, kOdd, kEven, kPowerOfTwo, kPowerOfThree, kPowerOfTen, kPrime, kSquare}) {
            if (filter <= kEven ||
                suits_samples(site, [&](Int value) { return passes_filter(filter, value); }))
                offer(kFilter, filter, filter == kNotZero ? 1.05 : filter <= kEven ? 1.5 : 2.4);
        }
    }

    void list_bounds(const Site& site, bool is_size) {
        const bool is_open = site.kind != Kind::kInteger || site.hi >= 100'000'000;
        for (Int place = size_of(book_.numbers); place > 0; --place) {
            const Int constant = book_.numbers[place - 1];
            const bool is_inside =
                site.kind != Kind::kInteger || (constant > site.lo && constant < site.hi);
            if ((!is_inside && constant != site.lo) ||
                (is_size && (constant < 1 || constant > 20'000'000)))
                continue;
            const bool is_named = is_hinted(constant);
            // Of two bounds that do as well, the wider is the true one.
            const double narrowness =
                0.1 * static_cast<double>(place) / static_cast<double>(book_.numbers.size());
            if (is_inside && (is_size ? is_named && is_open && constant > 2 : is_named || is_open))
                offer(kMost, place, (constant > 2 ? 1.5 : 3) - narrowness + (is_named ? 0 : 0.6));
            if (is_named || (!is_size && constant <= 1))
                offer(kLeast, place, (constant <= 2 ? 1.2 : 1.7) + narrowness);
            if (is_named && has_length(site)) offer(kLeast, place, 1.8, kMost, place);
            if (constant <= 2 ||
                !suits_samples(site, [&](Int value) { return value % constant == 0; }))
                continue;
            if (is_named && constant <= 10'000) offer(kMultiple, place, 2.5);
            if (!is_named && constant <= 1000 && site.kind == Kind::kInteger)
                offer(kMultiple, place, 2.6);
        }
    }

    void list_relations(const Site& site) {
        const int slot = site.rule[kRelation] == 0 ? kRelation : kSecondRelation;
        for (int id = 0; id < size_of(book_.sites); ++id) {
            const Site& other = book_.sites[id];
            const bool is_near =
                id >= site_ - 4 && id <= site_ + (site.role.is_listed != 0 ? 1 : 0);
            if (other.kind == Kind::kRepeat || (other.role.is_test_count != 0 && scales(site)) ||
                (!is_near && (id > site_ || (id > 2 && !scales(other)))))
                continue;
            if (id == site_) {
                if (has_length(site)) offer(slot, relation_to(kEqual, id), 1.6);
                continue;
            }
            for (Int relation = kAtLeast; relation < kRelations; ++relation) {
                const bool is_of_sets = relation == kAmong || relation == kNotAmong;
                if (is_of_sets && (is_numeric(site) != is_numeric(other) || scales(site))) continue;
                if (relation > kEqual && !has_length(site) && !scales(site) &&
                    site.role.is_listed != 0)
                    continue;
                const bool is_of_counts = relation >= kAtLeastOneLess && relation <= kAtMostSquare;
                if (is_of_counts && (!is_numeric(site) || !is_numeric(other) ||
                                     (site.role.is_listed != 0 && !scales(site))))
                    continue;
                if (scales(site) && !scales(other) &&
                    (relation == kAtMost || relation == kBelow || relation == kAtMostHalf ||
                     relation == kMultipleOf))
                    continue;
                if (has_length(site) && (relation == kUnequal || relation == kMultipleOf)) continue;
                const double cost = relation == kUnequal ? 1
                                    : relation == kAtLeastOneLess || relation == kAtMostPairs ||
                                            relation == kAtMostSquare
                                        ? 1.1
                                    : relation == kAtLeast || relation == kAtMost ? 1.2
                                    : relation <= kAtMostHalf                     ? 1.25
                                    : relation <= kMultipleOf                     ? 1.5
                                    : has_length(site)                            ? 1.3
                                                                                  : 2.6;
                const double doubt = fits_examples(relation, id) ? 0 : 0.8;
                offer(slot, relation_to(relation, id),
                      cost + doubt + (has_length(site) && relation <= kBelow ? 0.4 : 0));
                if (slot == kSecondRelation && site_in(site.rule[kRelation]) == id)
                    offer(kRelation, relation_to(relation, id), cost + doubt);
            }
        }
    }

    void list_value_changes(const Site& site) {
        for (Int window = kUpperHalf; window < kWindows; ++window)
            offer(kWindow, window, window <= kSmall ? 2.2 : window < kTop ? 3 : 4);
        offer(kFilter, kConstant, 3.4);
        if (!site.examples.empty()) offer(kFilter, kExample, 3.5);
        const bool is_narrow = site.lo >= -1 && site.hi <= 12 && site.role.domain == kNoSite;
        for (Int value = -1; value <= 12; ++value) {
            if (value < site.lo || value > site.hi || (!is_narrow && value > 0)) continue;
            offer(kBanned, site.rule[kBanned] ^ bit_of(value), 1.9);
            if (site.role.is_listed != 0) offer(kOnce, site.rule[kOnce] ^ bit_of(value), 1.5);
        }
        if (site.role.is_listed == 0) return;
        for (Int order = kDistinct; order < kOrders; ++order) {
            const bool needs_square = order >= kZeroDiagonal && order <= kSymmetricZeroDiagonal;
            if (needs_square && site.role.rows_by == kNoSite) continue;
            const bool is_strict = order == kRisingStrictly || order == kFallingStrictly ||
                                   order == kRisingStrictlyInLine;
            offer(kOrder, order,
                  order == kDistinctInLine                ? 1.08
                  : order <= kDistinctEverywhere          ? 1.1 + 0.01 * static_cast<double>(order)
                  : order == kNotItsIndex || needs_square ? 1.1
                  : order >= kIndex                       ? 3
                  : is_strict                             ? 1.45
                                                          : 1.4);
        }
        if (site.role.partner == kNoSite || scales(book_.sites[site.role.partner])) return;
        constexpr int kSimple = kNoLoops | kNoRepeats | kUndirected;
        constexpr int kTree = kSimple | kConnected;
        // Numbers that no earlier one bounds are seldom vertices, unless there is no earlier one.
        const bool is_free = site.role.domain == kNoSite && site.rule[kRelation] == 0;
        const double doubt = is_free && site_ > 1 ? 0.8 : 0;
        double cost = 1;
        for (const int flags :
             {int{kNoRepeats}, kNoLoops | kNoRepeats, kSimple, kNoLoops | kUpwards,
              kNoLoops | kAcyclic, kSimple | kUpwards, kSimple | kAcyclic, kTree, kTree | kUpwards,
              kTree | kAcyclic, kTree | kAcyclic | kReversed, kTree | kDownwards,
              kSimple | kDownwards})
            offer(kPairing, flags, (cost += 0.02) + ((flags & kConnected) != 0 ? doubt : 0));
    }

    void list_text_changes(const Site& site) {
        const Pattern pattern(site.pattern);
        const Pattern::Piece* piece =
            site.pattern.empty() ? nullptr : &pattern.pieces[pattern.widest];
        for (Int source = kOwnLetters; source < kSources; ++source) {
            const bool needs_sample = source == kSampleLetters || source >= kLikeSample;
            if ((needs_sample && site.examples.empty()) ||
                (source == kNumbers && site.kind != Kind::kLine))
                continue;
            if (site.kind == Kind::kLetter && source >= kWords) continue;
            offer(kSource, source,
                  source == kSample       ? 3.5
                  : source == kLikeSample ? 2.5
                  : source == kBits       ? 1.4
                  : source == kOwnLetters ? 1.1
                                          : 1.2,
                  kBanned, 0);
        }
        if (is_numeric(site)) return;
        if (site.role.is_listed != 0) {
            for (const Int order : {kDistinct, kDistinctInLine, kDistinctEverywhere, kZeroDiagonal,
                                    kSymmetric, kSymmetricZeroDiagonal})
                offer(kOrder, order, 1.05);
        }
        if (piece != nullptr && !pattern.is_simple() && site.rule[kSource] != kWords) {
            for (Int i = 0; i < size_of(pattern.pieces[0].rests); ++i)
                offer(kBanned, site.rule[kBanned] ^ bit_of(i), 1.6);
            return;
        }
        for (Int i = 0; i < size_of(book_.words) && i < 12 && has_length(site); ++i)
            offer(kWord, i + 1, 1.1);
        const Int kinds = site.rule[kSource] == kWords
                              ? size_of(book_.words)
                              : size_of(bench_.drawer.alphabet_of(site_, piece));
        for (Int i = 0; i < kinds && (kinds <= 24 || site.rule[kSource] == kWords); ++i) {
            offer(kBanned, site.rule[kBanned] ^ bit_of(i), 1.6);
            if (!has_length(site) || kinds > 12) continue;
            offer(kOnce, site.rule[kOnce] ^ bit_of(i), 1.3);
            if (site.role.is_listed != 0) offer(kForm, kBorder + i, 1.4);
        }
        for (Int form = kBalanced; form < kBorder && has_length(site); ++form)
            offer(kForm, form, 1.8);
        if (has_length(site)) offer(kForm, kBalanced, 1.8, kFilter, kEven);
    }

    Bench& bench_;
    Book& book_;
    const std::vector<Recipe>& recipes_;
    std::vector<Cell> known_cells_;
    std::vector<double> losses_;
    std::vector<double> distances_;
    std::vector<double> volumes_;
    std::vector<Int> hints_;
    std::uint64_t suspects_ = 0;
    std::uint64_t variety_[kMostSites] = {};
    std::uint64_t variety_left_[kMostSites] = {};  // by the change last tried
    std::uint64_t failed_once_ = 0;
    std::uint64_t failed_often_ = 0;
    std::uint64_t cured_ = 0;  // the checks that the change last tried made pass in every trial
    std::vector<Change> changes_;
    int site_ = 0;
};

}  // namespace

void prune_rules(Bench& bench, const std::vector<Recipe>& recipes) {
    Learner(bench, recipes).prune();
}

bool learn_rules(Bench& bench, const std::vector<Recipe>& recipes) {
    return Learner(bench, recipes).learn();
}

}  // namespace judge::stand_in
