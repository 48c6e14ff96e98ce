#pragma once

#include <functional>

#include "model/request.h"
#include "problem/repository.h"

namespace judge {

// A digest that changes whenever a file is saved that the problem's verdict depends on: its
// sources, its tests, the settings, or a file that `request` names. `on_folder` sees each folder
// before it is read. It never throws: a file that cannot be read is a state like any other.
std::string problem_state(const Repository& repository, const Request& request,
                          const std::function<void(const fs::path&)>& on_folder = {});

// The same, of all that is in these folders.
std::string folders_state(const std::vector<fs::path>& folders);

}  // namespace judge
