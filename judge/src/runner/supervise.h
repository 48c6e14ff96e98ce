#pragma once

#include <sys/types.h>

#include "runner/job.h"

namespace judge::runner {

// Waits for the child, or ends it at a limit or at a word from the judge. Nothing of it is left.
// `scratch` is the open scratch folder.
void supervise(pid_t child, const Job& job, int scratch, Reply& reply);

}  // namespace judge::runner
