#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/stream.h"
#include "choices/choices.h"
#include "spec/model/model.h"

namespace judge::spec {

using Tape = choices::Choices;

struct Reading {
    std::optional<Message> fault;
    Int cells = 0;             // numbers and characters
    double highest_share = 0;  // how far up its range any value outside a list stands
};

// Checks an input, and records it if `tape` is given.
Reading read_input(const Model& model, Reader& input, Tape* tape);

}  // namespace judge::spec
