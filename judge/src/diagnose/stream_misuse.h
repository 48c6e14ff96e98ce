#pragma once

#include "diagnose/source_review.h"

namespace judge {

// Notes where C's streams and C++'s are both used after they have been told apart.
void note_mixed_streams(SourceReview& review);

// Notes rewinding and flushing the input, which clear only a keyboard's.
void note_keyboard_habits(SourceReview& review);

}  // namespace judge
