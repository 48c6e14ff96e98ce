#include "engine/probe/disassembly.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

constexpr const char* kListing =
    "0000000000001000 <main>:\n"
    "main():\n"
    "/build/Main.cc:1\n"
    "  1000:\tpush   %rbx\n"
    "/build/Main.cc:2\n"
    "  1001:\tcall   900 <__sanitizer_cov_trace_pc>\n"
    "/usr/include/vector:8\n"
    "inlined by /build/Main.cc:3 (main)\n"
    "  1006:\tjne    1020 <main+0x20>\n"
    "/build/Main.cc:4 (discriminator 1)\n"
    "  1008:\tcall   900 <__sanitizer_cov_trace_pc>\n"
    "/build/Main.cc:3\n"
    "  100d:\tnop\n"
    "/build/Main.cc:5\n"
    "  100e:\tnop\n"
    "/build/Main.cc:6\n"
    "  1020:\tret\n"
    "\n"
    "0000000000001030 <unused>:\n"
    "/build/Main.cc:8\n"
    "  1030:\tcall   900 <__sanitizer_cov_trace_pc>\n"
    "  1035:\tjmp    1040 <unused+0x10>\n"
    "/build/Main.cc:9\n"
    "  1040:\tret\n";

TEST(Disassembly, ALineIsMissedOnlyIfNoneOfItsCodeCanHaveRun) {
    using Lines = std::vector<std::size_t>;
    EXPECT_EQ(lines_not_run(kListing, "Main.cc", 0x1000, {6}), (Lines{4, 5, 8, 9}));
    EXPECT_EQ(lines_not_run(kListing, "Main.cc", 0x1000, {6, 0x35}), (Lines{4, 5}));
}

TEST(Disassembly, APlaceThatIsNotListedMakesItSayNothing) {
    EXPECT_TRUE(lines_not_run(kListing, "Main.cc", 0x1000, {6, 7}).empty());
}

TEST(Disassembly, DiscardedCodeIsOutsideTheRange) {
    const CodeRange range = own_code_range(
                                "    LOAD off    0x0 vaddr 0x400000 paddr 0x400000\n"
                                "    LOAD off    0x1000 vaddr 0x401000 paddr 0x401000\n"
                                "    Address            Length\n"
                                "    0000000000401500 0000000000000020\n"
                                "    0000000000000000 0000000000000030\n"
                                "    0000000000401100 0000000000000010\n")
                                .value();
    EXPECT_EQ(std::tuple(range.base, range.start, range.end),
              std::tuple(0x400000, 0x401100, 0x401520));
    EXPECT_FALSE(own_code_range(""));
}

}  // namespace
}  // namespace judge
