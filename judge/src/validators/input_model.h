#pragma once

#include <memory>

#include "choices/choices.h"
#include "validators/reply.h"

namespace judge::validators {

// The inputs that a validator accepts, for the reducer. Null if it does not accept `input`, which
// shows the model what there is to read.
std::unique_ptr<choices::InputModel> input_model(Ask ask, const stand_in::Book& book,
                                                 std::string input);

}  // namespace judge::validators
