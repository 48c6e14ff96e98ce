#include "source/headers.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

using Names = std::vector<std::string_view>;

Names called_for(std::string_view source) {
    return headers_called_for({source, Syntax::kCpp});
}

TEST(Headers, AreThoseThatWordsCallFor) {
    EXPECT_EQ(called_for("vector<int> v; cin >> n; sort(a, b);"),
              (Names{"algorithm", "iostream", "vector"}));
    EXPECT_EQ(called_for("x = max({a, b, c});"), Names{"algorithm"});
    EXPECT_EQ(called_for("s.find(\"map\"); x = max(a, b); // queue"), Names{});
}

TEST(Headers, TakeThePlaceOfAllHeadersAndOfNothingElse) {
    EXPECT_EQ(with_fewer_headers("#define A\n#include <bits/stdc++.h>\n#include <x>\n", "map m;"),
              "#define A\n#include <cstdint>\n#include <map>\n#include <string>\n#include <x>\n");
}

}  // namespace
}  // namespace judge
