#pragma once

#include <map>
#include <string>

#include "base/random.h"
#include "spec/generate/case_profile.h"

namespace judge::spec {

// Writes the strings of one case. They share their favourite letters and their period, so that
// one is likely to occur in another.
class Letterer : public Speller {
  public:
    // kLowest and kHighest favour a class's first and last letters.
    Letterer(Lettering lettering, Window window, Random& random);

    void write(const Var& var, const Pattern& pattern, Int length, const PatternScope& scope,
               std::string& text);
    // For strings that must differ from those so far.
    void write_any(const Var& var, const Pattern& pattern, Int length, const PatternScope& scope,
                   std::string& text);

    // A class's letters, the favourites first.
    const std::string& alphabet(const Pattern& letters);

  private:
    Int pick(Int lo, Int hi) override { return random_.in({lo, hi}); }
    char letter(const Pattern& letters, std::size_t position) override;
    void write_as(Lettering lettering, const Var& var, const Pattern& pattern, Int length,
                  const PatternScope& scope, std::string& text);
    void echo(const Pattern& letters, std::string& text);
    void balance(const Pattern& letters, std::string& text);

    Random& random_;
    bool is_free_;
    Lettering usual_;
    Lettering lettering_ = Lettering::kRandom;
    Int length_ = 0;
    Int few_;
    std::vector<Int> period_;
    std::string preference_;
    std::map<const Pattern*, std::string> alphabets_;
    std::string previous_;
};

}  // namespace judge::spec
