#pragma once

#include <string>
#include <string_view>

namespace judge {

// The line that best says why a build failed, cut to fit in a message.
std::string first_compiler_error(std::string_view output);

}  // namespace judge
