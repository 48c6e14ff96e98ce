#pragma once

#include "engine/search/sources.h"

namespace judge {

// The smallest valid input found within `budget` that fails `trial` the same way.
Failure shrink(Worker& worker, TestSuite& suite, const Trial& trial, Failure failure,
               Duration budget);

// Says in a line what the input is, if it is too long to be shown.
void describe_input(TestSuite& suite, const CaseText& input, Evidence& evidence);

}  // namespace judge
