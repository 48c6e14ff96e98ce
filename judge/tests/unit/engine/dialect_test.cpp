#include "toolchain/dialect.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace judge {
namespace {

struct Adapted {
    std::vector<std::string> flags = {"-O2", "-static"};
    std::vector<std::string> linking;

    Adapted(std::string_view macros, Family family) {
        Dialect::of_macros(macros).adapt(family, flags, linking);
    }
    bool has(const char* flag) const { return std::count(flags.begin(), flags.end(), flag) > 0; }
};

TEST(Dialect, OneLikeBojsGetsBojsFlags) {
    EXPECT_EQ(Adapted("#define __GNUC__ 13\n", Family::kC).flags,
              (std::vector<std::string>{"-O2", "-static"}));
}

TEST(Dialect, Gcc14IsPermissiveInCAlone) {
    EXPECT_TRUE(Adapted("#define __GNUC__ 14\n", Family::kC).has("-fpermissive"));
    EXPECT_FALSE(Adapted("#define __GNUC__ 14\n", Family::kCpp).has("-fpermissive"));
}

TEST(Dialect, AMacLinksItsStackAndNothingStatically) {
    const Adapted mac("#define __APPLE__ 1\n#define __clang__ 1\n", Family::kCpp);
    EXPECT_FALSE(mac.has("-static"));
    EXPECT_TRUE(mac.has("-idirafter"));
    EXPECT_EQ(mac.linking, std::vector<std::string>{"-Wl,-stack_size,0x20000000"});
    EXPECT_FALSE(Adapted("#define __APPLE__ 1\n", Family::kCpp).has("-idirafter"));
}

TEST(Dialect, OnArmEachLineStaysWhereItWas) {
    const std::string source =
        "  # pragma GCC target(\"avx2\") /* a\nb */\n#pragma GCC optimize(\"O3\")\n"
        "[[gnu::target(\"avx\")]] int f() { return target(\"x\"); }\n";
    EXPECT_EQ(Dialect{.is_x86 = false}.adapted_source(source),
              "/* a\nb */\n#pragma GCC optimize(\"O3\")\n"
              "[[gnu::unused]] int f() { return target(\"x\"); }\n");
    EXPECT_EQ(Dialect{}.adapted_source(source), source);
}

}  // namespace
}  // namespace judge
