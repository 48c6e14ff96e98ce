#include "source/constants.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Constants, AreFoundAsTheyAreWrittenAndAsTheyAreWorkedOut) {
    Constants constants;
    constants.add_those_of("int m = 1e9 + 7, a[1 << 4]; // 55\nputs(\"NO\"); c == 'x';",
                           Syntax::kCpp);
    constants.add_those_of("limit = 10**3 - 1_0  # 66\n", Syntax::kPython);
    EXPECT_EQ(constants.numbers,
              (std::vector<Int>{-7, 1, 3, 4, 7, 10, 16, 990, 1000, 1'000'000'000, 1'000'000'007}));
    EXPECT_EQ(constants.words, (std::vector<std::string>{"NO", "x"}));
}

}  // namespace
}  // namespace judge
