// Lists all valid inputs, where there are few, by following each value that a read allows.

#include <algorithm>

#include "stand_in/study/bench.h"

namespace judge::stand_in {
namespace {

constexpr Int kMostTries = 20'000;

// Counts through the inputs as an odometer does. A wheel's range may depend on those before it.
class Odometer : public Source {
  public:
    void write(const Ask& ask, std::string& text) override {
        is_stuck |= ask.kind != Kind::kInteger || __int128{ask.hi} - ask.lo >= kMostTries;
        if (at_ == wheels_.size()) wheels_.push_back({ask.lo, ask.hi});
        append_number(text, wheels_[at_++].value);
    }

    bool goes_on(int /*site*/, bool /*would_end_mid_line*/) override {
        is_stuck = true;
        return false;
    }

    // False after the last.
    bool turn() {
        at_ = 0;
        while (!wheels_.empty() && wheels_.back().value == wheels_.back().last) wheels_.pop_back();
        if (!wheels_.empty()) ++wheels_.back().value;
        return !wheels_.empty();
    }

    bool is_stuck = false;  // something was read that cannot be counted through

  private:
    struct Wheel {
        Int value;
        Int last;
    };

    std::vector<Wheel> wheels_;
    std::size_t at_ = 0;
};

}  // namespace

std::vector<std::string> list_inputs(Bench& bench) {
    std::vector<std::string> texts;
    Odometer odometer;
    Int tries = 0;
    do {
        const bool is_valid = bench.reading.draw(odometer, {.bytes = 256, .steps = 1'000'000});
        if (is_valid) texts.push_back(bench.trace().text);
        const bool is_decided = is_valid || bench.reading.status == kRejected;
        if (odometer.is_stuck || !is_decided || size_of(texts) > kMostListed ||
            ++tries > kMostTries || cpu_milliseconds() > watch.deadline)
            return {};
    } while (odometer.turn());
    const auto is_listed = [&](const std::string& text) {
        return std::count(texts.begin(), texts.end(), text) > 0;
    };
    const std::vector<std::string>& examples = bench.book.examples;
    if (!std::all_of(examples.begin(), examples.end(), is_listed)) texts.clear();
    return texts;
}

}  // namespace judge::stand_in
