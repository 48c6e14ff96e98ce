#pragma once

#include <functional>
#include <span>

#include "choices/habits.h"
#include "choices/intent.h"

// Families of inputs that are known to defeat common slips, and that chance never gives.
namespace judge::choices {

struct HardInput {
    std::string name;
    std::function<std::optional<Edit>()> make;  // none if the family does not fit after all
    Intent intent = Intent::kKnownSlip;
};

// The input that they are written over. The families refer to it.
struct Workpiece {
    const InputModel& model;
    const Habits& habits;
    const Choices& base;
    std::vector<List> lists = lists_in(model, habits, base);
};

// Against Dijkstra without the check for stale entries, SPFA, and union without balance.
std::vector<HardInput> hard_graphs(const Workpiece& full);
// Against quicksort with a pivot in the middle.
std::vector<HardInput> hard_orders(const Workpiece& full);
// Against libstdc++'s unordered containers.
std::vector<HardInput> hard_keys(const Workpiece& full);
// Against polynomial hashes: modulo 2^64, or with a base and a modulus among `constants`.
std::vector<HardInput> hard_texts(const Workpiece& small, std::span<const Int> constants);

}  // namespace judge::choices
