#pragma once

#include <functional>
#include <optional>

#include "base/message.h"
#include "stand_in/protocol.h"

namespace judge::validators {

// Puts a request to the validator. None if it broke.
using Ask = std::function<std::optional<stand_in::Reply>(stand_in::Request)>;

std::string packed(stand_in::Request request);

// A validator is anybody's program: none unless each index in its reply is in range.
std::optional<stand_in::Reply> unpacked_reply(std::string_view bytes);

// Why it rejected an input, from what it printed. Empty if that is no Rejection.
Message reason_in(std::string_view bytes);

// For a person: the read's own name, less an index, or else one that is made up.
std::string name_of(const stand_in::Book& book, int site);

}  // namespace judge::validators
