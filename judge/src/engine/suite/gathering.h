#pragma once

#include "engine/session.h"
#include "model/request.h"

namespace judge {

// The problem that a saved page describes. It is imported once, into the cache.
Problem problem_of_page(Session& session, const fs::path& page);

// What the user gave: the problem's folders, if it has any, then the page. Throws if there is no
// such problem, or it is broken.
Problem own_problem(Session& session, const Request& request);

// The same, with what the libraries add.
Problem gather_problem(Session& session, Worker& worker, const Request& request);

}  // namespace judge
