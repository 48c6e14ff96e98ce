#pragma once

#include <string>
#include <vector>

// Commands that reports suggest.
namespace judge {

// As arguments of a judge command, where a leading dash would make them options.
std::string id_argument(const std::string& id);
std::string path_argument(const std::string& path);

// A judge command, ready to paste into a shell.
std::string command_text(const std::vector<std::string>& arguments);

}  // namespace judge
