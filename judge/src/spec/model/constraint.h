#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spec/expression.h"
#include "spec/syntax/source.h"

namespace judge::spec {

class GridDraft;
class State;
struct Model;
struct Planning;

// Which of a constraint's hooks are called, and for what.
struct Scope {
    std::vector<int> values;   // for each value of these: allows, commit, narrow, near, adjust
    std::vector<int> lists;    // these are recorded; once they and...
    std::vector<int> scalars;  // ...these have been read, in whatever order: holds
    std::vector<int> repairs;  // for each list or grid that is drawn for these: repair
    int loop = kNone;          // at its start the memory is emptied, and then: plan
};

// A constraint that comparisons cannot express. `allows` and `holds` alone say what is valid, for
// readers and writers alike. The other hooks only help a writer, and what they offer is checked.
// Threads share a constraint, so whatever it learns of one input goes in State::memory.
class Constraint {
  public:
    Constraint() = default;
    Constraint(const Constraint&) = delete;
    Constraint& operator=(const Constraint&) = delete;
    virtual ~Constraint() = default;

    // These three are set by add_constraint.
    int slot = kNone;  // of its memory
    Place origin = kNone;
    Scope scope;

    // Adds bounds that follow from it, by derive_rule and make_room. Ranges are known by then.
    virtual void derive(Model& /*model*/) const {}

    // Whether the value that `var` has just been given may stand.
    virtual bool allows(const State& /*state*/, int /*var*/) const { return true; }
    // That value is final, and the state as it was for `allows`. A writer commits the values of a
    // line together, after choosing them all.
    virtual void commit(const State& /*state*/, int /*var*/) const {}
    virtual bool holds(const State& /*state*/) const { return true; }

    // The part of `range` that leaves the input a way to be finished. It must keep every such
    // value.
    virtual Interval narrow(const State& /*state*/, int /*var*/, Interval range) const {
        return range;
    }
    // The value that it would allow, `steps` such values away from `wish`.
    virtual std::optional<Wide> near(const State& /*state*/, int /*var*/, Int /*wish*/,
                                     int /*steps*/) const {
        return std::nullopt;
    }
    // How many values it rules out by now, each of which may cost a try.
    virtual Int excluded(const State& /*state*/) const { return 0; }

    // A better wish than the generator's own.
    virtual Int adjust(Planning& /*planning*/, int /*var*/, Int wish, Interval /*range*/) const {
        return wish;
    }
    // Fills in whole lists, or mends those that earlier constraints have filled in.
    virtual void plan(Planning& /*planning*/) const {}
    // Mends a list or grid of numbers, or the letters of a grid or of one string, row by row.
    // A list without repeats is drawn as it goes, and can only be planned.
    virtual void repair(Planning& /*planning*/, int /*var*/, std::vector<Int>& /*cells*/) const {}
    // Whether another's repair may leave this value in that cell. Asked of all that repair it.
    virtual bool suits(const State& /*state*/, const GridDraft& /*draft*/, Int /*place*/,
                       Int /*value*/) const {
        return true;
    }
    // The Features that it gives a spec, for which full-size cases are then made.
    virtual unsigned features() const { return 0; }
};

}  // namespace judge::spec
