#pragma once

#include <functional>

#include "base/message.h"
#include "choices/choices.h"

namespace judge::choices {

// The smallest input found that `still_fails`, which sees only valid inputs, each once.
// An input that the model cannot read is returned as it is.
std::string reduce(const InputModel& model, std::string_view input,
                   const std::function<bool(std::string_view)>& still_fails,
                   const std::function<bool()>& should_stop);

// An input that is too long to show, in a line: "N = 46,342, every A is 1,000".
// Empty if the model cannot read it.
Message describe(const InputModel& model, std::string_view input);

}  // namespace judge::choices
