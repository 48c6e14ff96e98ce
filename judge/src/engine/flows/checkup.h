#pragma once

#include "engine/session.h"
#include "model/checkup.h"

namespace judge {

// Starts each toolchain confined, as judging would, and asks the kernel what it can enforce.
Checkup examine_machine(Session& session);

}  // namespace judge
