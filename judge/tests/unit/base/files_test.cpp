#include "base/files.h"

#include <gtest/gtest.h>

#include "base/hash.h"

namespace judge {
namespace {

TEST(Files, CreateNeverOverwritesAndLeavesNothingBehind) {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "new" / "a.txt";
    EXPECT_TRUE(create_file(file, "first"));
    EXPECT_FALSE(create_file(file, "second"));
    EXPECT_EQ(read_file(file, kilobytes(1)), "first");
    EXPECT_EQ(list_folder(file.parent_path()).size(), 1U);
}

TEST(Files, AnUnfinishedWriteKeepsTheOldContent) {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "a.txt";
    replace_file(file, "old");
    PendingFile(file).write("half");
    EXPECT_EQ(read_file(file, kilobytes(1)), "old");
    EXPECT_THROW(read_file(file, Bytes{2}), Error);
}

TEST(Files, ASweepSparesAWriteInProgress) {
    const TemporaryFolder folder;
    PendingFile file(folder.path() / "a.txt");
    remove_stale_temporaries(folder.path());
    EXPECT_TRUE(file.create());
}

TEST(Hash, KeepsPartsApart) {
    EXPECT_NE(Hasher().add("ab").add("c").digest(), Hasher().add("a").add("bc").digest());
}

}  // namespace
}  // namespace judge
