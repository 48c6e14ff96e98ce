#pragma once

#include "library/libraries.h"

namespace judge {

// `problem`, with what the offer has and it lacks. What it has already always stays.
Problem with_offer(Problem problem, const Offer& offer);

// For what runs nothing, and so takes each library's word that it holds the same problem.
Problem with_every_offer(Problem problem, const Libraries& libraries);

}  // namespace judge
