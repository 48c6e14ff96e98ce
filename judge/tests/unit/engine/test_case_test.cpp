#include "engine/judging/test_case.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

CaseText grown_from(std::string_view text) {
    GrowingText growing;
    StringReader chunks(text, 100'003);
    drain(chunks, growing.sink());
    return std::move(growing).finish();
}

TEST(GrowingText, IsTheSameTextOnEitherSideOfWhatMemoryHolds) {
    const std::size_t edge = kSmallText.count;
    for (const std::size_t size : {std::size_t{0}, edge, edge + 1, 2 * edge + 7}) {
        std::string text;
        for (int line = 0; text.size() < size; ++line) text += std::to_string(line) + "\n";
        text.resize(size);
        const CaseText grown = grown_from(text);
        const CaseText held = CaseText::of_text(text);
        EXPECT_TRUE(grown.text() == text) << size;
        EXPECT_EQ(grown.size(), held.size());
        EXPECT_EQ(grown.key(), grown_from(text).key());
        EXPECT_NE(grown.key(), grown_from(text + "7").key());
        EXPECT_EQ(grown.fingerprint(), held.fingerprint());
        // Two readers at once
        EXPECT_TRUE(grown == CaseText(grown)) << size;
    }
}

}  // namespace
}  // namespace judge
