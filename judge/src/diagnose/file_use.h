#pragma once

#include "diagnose/source_review.h"

namespace judge {

// Notes where a solution opens a file, such as input.txt, whatever machine it runs on.
void note_file_use(SourceReview& review);

}  // namespace judge
