#pragma once

#include "stand_in/reading.h"

namespace judge::stand_in {

// Writes a tape's values, each moved into the range that is now allowed. What the validator no
// longer asks for is passed over, and what the tape lacks is made up.
class Replay : public Source {
  public:
    explicit Replay(const Tape& tape) : tape_(tape) {}

    void write(const Ask& ask, std::string& text) override {
        const Int cell = next_of(ask.site);
        if (ask.kind == Kind::kInteger) {
            append_number(text, within(cell < 0 ? 0 : tape_.values[cell], ask.lo, ask.hi));
        } else if (cell < 0 || tape_.values[cell] < 0 ||
                   tape_.values[cell] >= size_of(tape_.texts)) {
            text += '0';
        } else {
            const std::string& kept = tape_.texts[tape_.values[cell]];
            const bool has_most = ask.pattern != nullptr && ask.pattern->is_simple();
            text.append(kept, 0, has_most ? ask.hi : kept.size());
        }
    }

    bool goes_on(int site, bool /*would_end_mid_line*/) override {
        const Int cell = next_of(site);
        return cell >= 0 && tape_.values[cell] != 0;
    }

  private:
    // If the site has no cell left, the one that it had last; -1 if it had none.
    Int next_of(int site) {
        for (Int cell = at_; cell < size_of(tape_.sites) && !is_spent_[site]; ++cell) {
            if (tape_.sites[cell] != site) continue;
            at_ = after_last_[site] = cell + 1;
            return cell;
        }
        is_spent_[site] = true;
        return after_last_[site] - 1;
    }

    const Tape& tape_;
    Int at_ = 0;
    Int after_last_[kMostSites] = {};
    bool is_spent_[kMostSites] = {};
};

}  // namespace judge::stand_in
