#pragma once

#include "stand_in/draw/drawer.h"

namespace judge::stand_in {

// Where recipes are tried on the validator.
class Bench {
  public:
    explicit Bench(Book& known) : book(known), reading(known), drawer(known) {}

    // Draws once, passing over failed checks.
    bool attempt(const Recipe& recipe);
    // After one that failed: changes the values that seem to be at fault, until `rounds` in a row
    // bring
    // nothing or that much work is done.
    bool repair(Recipe& recipe, Int rounds, Int work);
    // Both.
    bool settle(Recipe& recipe, Int rounds);
    // Pins a valid input's values, so that the recipe gives that input.
    bool pin_to(const std::string& input, Recipe& recipe);

    const Trace& trace() const { return reading.trace; }
    // How far the last run was from being accepted; 0 if it was.
    double distance() const;

    // Effort is counted in work, about a nanosecond each, so that a study ends alike on any
    // machine. The clock only guards against a validator that is slow where it cannot be watched.
    void allow(Int milliseconds) { work_limit_ = work_ + milliseconds * 1'000'000; }
    // At least that much more of both, whatever was spent.
    void allow_afresh(Int milliseconds);
    bool is_spent() const { return work_ > work_limit_ || is_late(); }
    bool is_late() const { return is_late_; }
    Int work() const { return work_; }

    Book& book;
    Reading reading;
    Drawer drawer;

  private:
    void mend(const Trace& failed, Recipe& recipe, bool is_first, Chance& chance) const;
    void copy_good_lines(const Trace& failed, const std::vector<Int>& reads, Recipe& recipe) const;
    bool follow_hint(const Trace& failed, const Failure& failure, Int& cell, std::string& text,
                     Chance& chance) const;

    Int work_ = 0;
    Int work_limit_ = kNoLimit;
    Int next_look_at_clock_ = 0;
    Int usual_steps_ = 0;
    bool is_late_ = false;
};

// survey.cpp: finds the loops that end at a marker, and each site's role.
void survey(Bench& bench);

// rules.cpp: changes the book's rules until these recipes are accepted, as far as it can.
// False if it changed none.
bool learn_rules(Bench& bench, const std::vector<Recipe>& recipes);

void prune_rules(Bench& bench, const std::vector<Recipe>& recipes);

// study.cpp
void study(Bench& bench);
std::vector<Recipe> trial_recipes(Int size, Int bytes, int count);
// The input is left in the bench's trace.
bool grant(Bench& bench, const Wish& wish);

// examples.cpp: the same, by small changes to a valid input, or by repeating parts of one.
bool vary_example(Bench& bench, const Wish& wish);
bool stretch_example(Bench& bench, Recipe recipe);

// listing.cpp: every valid input; none unless that is certain.
std::vector<std::string> list_inputs(Bench& bench);

// layouts.cpp
void find_layouts(Bench& bench);
Recipe recipe_in_layout(const Book& book, const std::vector<Int>& caps, const Wish& wish);
bool draw_in_layout(Bench& bench, const std::vector<Int>& caps, const Wish& wish);

inline constexpr Int kMostBytes = 24'000'000;

}  // namespace judge::stand_in
