#pragma once

#include "engine/flows/mutation.h"

namespace judge {

// Tests one problem's tests. With `mutation`, and if all else is fine, it plants faults too.
AuditResult audit(Session& session, Worker& worker, const std::string& id,
                  const std::optional<MutationOptions>& mutation);

}  // namespace judge
