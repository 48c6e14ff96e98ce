#pragma once

#include <map>

#include "choices/habits.h"
#include "engine/suite/inputs.h"

namespace judge {

// A problem's InputModel, for every worker at once. What it draws is valid. Thread-safe.
class InputEditor {
  public:
    // The more sites `example` has, the more can be edited.
    InputEditor(const InputMaker& inputs, CaseText example)
        : inputs_(inputs), example_(std::move(example)) {}

    // Null if there is none. The sites are the same for each worker.
    const choices::InputModel* model(Worker& worker) const;

    std::optional<choices::Choices> read(Worker& worker, const CaseText& input) const;
    std::optional<CaseText> draw(Worker& worker, const choices::Edit& edit) const;

  private:
    const InputMaker& inputs_;
    const CaseText example_;
    mutable std::mutex mutex_;
    mutable std::map<const Worker*, std::unique_ptr<choices::InputModel>> models_;
};

}  // namespace judge
