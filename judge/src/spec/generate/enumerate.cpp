#include <unordered_set>

#include "base/random.h"
#include "spec/input/writer.h"
#include "spec/spec.h"

namespace judge::spec {
namespace {

// Values in the order 0, 1, -1, 2, -2..., as far as the range has them.
Wide nth_simplest(Interval range, Wide n) {
    const Wide start = range.clamp(0);
    const Wide both_ways = std::min(start - range.lo, range.hi - start);
    if (n <= 2 * both_ways) return n % 2 == 1 ? start + (n + 1) / 2 : start - n / 2;
    return range.hi - start > both_ways ? start + n - both_ways : start - n + both_ways;
}

}  // namespace

// Writes an input as a path through a tree of numbered options.
class TreeWriter : public Writer, private Speller {
  public:
    using Writer::Writer;

  protected:
    // One of 0..options-1.
    virtual Wide decide(Wide options) = 0;
    virtual bool has_given_up() const { return false; }

  private:
    Int pick(Int lo, Int hi) override { return static_cast<Int>(lo + decide(Wide{hi} - lo + 1)); }

    char letter(const Pattern& letters, std::size_t /*position*/) override {
        return letters.letters[pick(0, std::ssize(letters.letters) - 1)];
    }

    bool choose_number(int id, Interval range) override {
        const std::vector<Int>& allowed = model_.vars[id].values.allowed;
        const Wide value = allowed.empty() ? nth_simplest(range, decide(range.size()))
                                           : allowed[pick(0, std::ssize(allowed) - 1)];
        return !has_given_up() && range.holds(value) && state_.admits(id, static_cast<Int>(value));
    }

    bool choose_text(int id, Interval lengths, std::string& text) override {
        const Int length = pick(static_cast<Int>(lengths.lo), static_cast<Int>(lengths.hi));
        spell(*model_.vars[id].role.spelling, length, state_.pattern_scope(), *this, text);
        return !has_given_up() && std::ssize(text) == length;
    }

    int choose_alternative(const Node& choice, Alternatives open) override {
        std::vector<int> kinds;
        for (int kind = 0; kind < std::ssize(choice.children); ++kind) {
            if ((open >> kind & 1) != 0) kinds.push_back(kind);
        }
        return kinds[pick(0, std::ssize(kinds) - 1)];
    }
};

// Takes every path in turn, like an odometer.
class Odometer : public TreeWriter {
  public:
    explicit Odometer(const Model& model)
        : TreeWriter(model),
          can_repeat_(std::any_of(model.vars.begin(), model.vars.end(), [](const Var& var) {
              return var.role.spelling && var.role.spelling->kind != Pattern::Kind::kLetters;
          })) {}

    bool is_done() const { return is_done_; }

    // Empty if this path is a dead end.
    std::optional<std::string> step() {
        depth_ = 0;
        std::string input;
        const bool is_whole = write([&](std::string_view chunk) { input += chunk; });
        while (!path_.empty() && ++path_.back().first == path_.back().second) path_.pop_back();
        is_done_ = path_.empty();
        // A pattern such as (a|ab)(b?) spells one string in two ways.
        if (!is_whole || (can_repeat_ && !seen_.insert(std::hash<std::string>()(input)).second))
            return std::nullopt;
        return input;
    }

  private:
    Wide decide(Wide options) override {
        if (options == 1) return 0;
        if (depth_ == path_.size()) path_.emplace_back(0, options);
        return path_[depth_++].first;
    }

    std::vector<std::pair<Wide, Wide>> path_;  // the option taken, and how many there were
    std::size_t depth_ = 0;
    bool is_done_ = false;
    bool can_repeat_;
    std::unordered_set<std::uint64_t> seen_;
};

namespace {

// Knuth's estimate: on average, the product of the options along a random path is the number of
// leaves.
class Prober : public TreeWriter {
  public:
    Prober(const Model& model, Wide limit) : TreeWriter(model), limit_(limit) {}

    // Whether the estimates of so many paths add up to more than the limit.
    bool exceeds_limit(int paths) {
        for (Wide total = 0; paths > 0; --paths) {
            product_ = 1;
            if (write([](std::string_view) {}) || has_given_up()) total += product_;
            if (total > limit_) return true;
        }
        return false;
    }

  private:
    Wide decide(Wide options) override {
        product_ = times(product_, options);
        return static_cast<std::uint64_t>(random_.in({0, options - 1}));
    }

    bool has_given_up() const override { return product_ > limit_; }

    Wide limit_;
    Wide product_ = 1;
    Random random_{0};
};

}  // namespace

class Enumerator::Search {
  public:
    explicit Search(const Spec& spec) : model(spec.model), odometer(*model) {}

    std::shared_ptr<const Model> model;
    Odometer odometer;
};

Enumerator::Enumerator(const Spec& spec) : search_(std::make_unique<Search>(spec)) {}

Enumerator::~Enumerator() = default;

std::optional<std::string> Enumerator::next() {
    while (!search_->odometer.is_done()) {
        if (auto input = search_->odometer.step()) return input;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> count_inputs(const Spec& spec, std::uint64_t cap) {
    constexpr int kPaths = 64;
    constexpr int kMargin = 16;
    constexpr Int kMaxCells = 10'000;
    const Model& model = *spec.model;
    if (spec.valid != spec.model || model.most_cells > kMaxCells ||
        Prober(model, Wide{cap} * kPaths * kMargin).exceeds_limit(kPaths)) {
        return std::nullopt;
    }
    Odometer odometer(model);
    std::uint64_t count = 0;
    for (std::uint64_t dead_ends = 0; !odometer.is_done();) {
        ++(odometer.step() ? count : dead_ends);
        if (count > cap || dead_ends > 1'000'000 / (model.most_cells + 10U) + 20 * count)
            return std::nullopt;
    }
    return count;
}

}  // namespace judge::spec
