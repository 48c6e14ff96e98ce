#include "base/stream.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Stream, ComparesBytesHoweverTheyAreCut) {
    const std::string_view texts[] = {"", "a", "abcabc", "abcabd", "abcab", "xbcabc"};
    for (const std::string_view one : texts) {
        for (const std::string_view other : texts) {
            for (std::size_t chunk = 1; chunk <= 7; ++chunk) {
                StringReader left(one, chunk);
                StringReader right(other, 3);
                EXPECT_EQ(have_same_bytes(left, right), one == other) << one << " " << other;
            }
        }
    }
}

}  // namespace
}  // namespace judge
