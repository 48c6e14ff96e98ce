#pragma once

#include "model/settings.h"

namespace judge {

inline constexpr std::string_view kSettingsFileName = ".judge.json";

// The defaults if the repository has no settings file.
Settings load_settings(const fs::path& root);

// Adds it to the settings, in place of one of that name, and keeps the rest as it was written.
void save_pin(const fs::path& root, const Pin& pin);

}  // namespace judge
