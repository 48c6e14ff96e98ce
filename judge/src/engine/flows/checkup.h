#pragma once

#include "engine/session.h"
#include "model/checkup.h"
#include "model/request.h"

namespace judge {

// Starts each toolchain confined, as judging would, and asks the kernel what it can enforce.
Checkup examine_machine(Session& session);

// The Debian packages that judging these would need, beyond what is installed.
std::set<std::string> missing_packages(Session& session, const std::vector<Request>& requests);

}  // namespace judge
