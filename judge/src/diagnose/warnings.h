#pragma once

#include "diagnose/source_review.h"

namespace judge {

// Notes those of the compiler's warnings that predict a rejection.
void note_warnings(SourceReview& review, std::string_view compiler_output);

}  // namespace judge
