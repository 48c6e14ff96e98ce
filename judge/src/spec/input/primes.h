#pragma once

#include <vector>

#include "base/integers.h"

namespace judge::spec {

bool is_prime(Int number);
// The first prime from `start` on, going by `step`, which is 1 or -1. If there is none within 64
// bits, a number beyond them on that side.
Wide nearest_prime(Wide start, int step);
std::vector<Int> primes_up_to(Int most);

}  // namespace judge::spec
