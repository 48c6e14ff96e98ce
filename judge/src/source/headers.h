#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/tokens.h"

// Reading all of the standard library takes most of the time of compiling a short program.
namespace judge {

// The standard headers that a C++ source's words call for, besides <string>. It may need others.
std::vector<std::string_view> headers_called_for(const SourceTokens& tokens);

std::string include_lines(std::span<const std::string_view> names);

// `includes`, with those that `source` calls for in place of <bits/stdc++.h>.
std::string with_fewer_headers(std::string_view includes, std::string_view source);

}  // namespace judge
