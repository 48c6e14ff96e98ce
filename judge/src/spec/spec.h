#pragma once

// `input.spec`: a statement's input section, from which inputs are checked, made and shrunk.
// The language is taught in docs/input-spec.md. A const Spec may be shared between threads.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/integers.h"
#include "base/message.h"
#include "base/stream.h"
#include "base/units.h"
#include "choices/choices.h"

namespace judge::spec {

// Changes whenever a recipe gives other bytes. With the spec's text and the name of a standard
// case, it makes a cache key.
inline constexpr int kGeneratorVersion = 6;

struct Model;

struct Spec {
    std::shared_ptr<const Model> model;  // of the inputs that are made
    std::shared_ptr<const Model> valid;  // the same, less the lines under `only generate`
};

// Throws an Error that names `path`, a line and a column if the spec is malformed, contradictory
// or unbounded.
Spec parse(std::string_view text, const fs::path& path);

// Only for `validate`, and quicker: it does not find out whether any input can be made.
Spec parse_to_validate(std::string_view text, const fs::path& path);

// Empty if the input is valid; else the line, the column and the constraint that it breaks.
// Spaces at the end of a line and blank lines at the end of the input are let pass.
std::optional<Message> validate(const Spec& spec, Reader& input);

// How near a valid input comes to the largest that the spec allows, from 0 to 1.
double fullness(const Spec& spec, Reader& input);

// What `answer < 2^31` promises of the numbers in the output; without such a line, all of them.
Interval answer_range(const Spec& spec);

// What one generated input is made from.
struct Recipe {
    std::string name;       // such as "small-07", "medium-2" or "max-descending"
    bool is_large = false;  // at or near full size, where a brute force will not finish

    // The rest is the generator's own business.
    std::uint64_t seed = 0;
    std::int64_t size = 0;  // the most that a count may be
    int profile = 0;
};

// The fixed set that `judge run` uses, from smallest to largest. Past the deadline, part of it.
std::vector<Recipe> standard_cases(const Spec& spec, Deadline deadline = kNoDeadline);

// What a set that `standard_cases` planned lacks, because the spec is too hard to fill. For an
// ordinary spec it is empty, and costs at most one full-size input; else up to a few seconds.
std::vector<Message> shortfall_of(const Spec& spec, const std::vector<Recipe>& planned);

// For a search: early trials are tiny, most stay cheap, and some reach full size.
Recipe random_case(const Spec& spec, std::uint64_t seed, std::uint64_t trial);

// Streams a valid input, the same on every machine. False, with nothing written, if the recipe
// leads to none, or to none by the deadline.
bool generate(const Spec& spec, const Recipe& recipe, const Sink& sink,
              Deadline deadline = kNoDeadline);

// How many valid inputs there are; empty if more than `cap`, too hard to count, or if
// `only generate` leaves some out.
std::optional<std::uint64_t> count_inputs(const Spec& spec, std::uint64_t cap);

// Every valid input, smallest first, of a spec that `count_inputs` can count; with another it may
// search for ever. One thread at a time may pull from it.
class Enumerator {
  public:
    explicit Enumerator(const Spec& spec);
    ~Enumerator();

    // Empty after the last.
    std::optional<std::string> next();

  private:
    class Search;
    std::unique_ptr<Search> search_;
};

// The inputs that may be made, for the reducer.
std::unique_ptr<choices::InputModel> input_model(const Spec& spec);

// choices::reduce, by that model.
std::string shrink(const Spec& spec, std::string_view input,
                   const std::function<bool(std::string_view)>& still_fails,
                   const std::function<bool()>& should_stop);

struct Draft {
    Message comment;  // for the file's first line
    std::string text;
};

// A spec's format lines, inferred from sample inputs, with `?` for each bound to fill in.
Draft draft(const std::vector<std::string>& sample_inputs);

}  // namespace judge::spec
