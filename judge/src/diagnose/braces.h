#pragma once

#include "diagnose/source_review.h"

namespace judge {

// How often a token runs, in the languages whose blocks stand in braces.
bool may_repeat_by_braces(const SourceReview& review, std::size_t at);
bool may_not_run_by_braces(const SourceReview& review, std::size_t at);

}  // namespace judge
