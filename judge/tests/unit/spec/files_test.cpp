// The specs that the repository itself holds.

#include "base/files.h"

#include "base/decode.h"
#include "support.h"

namespace judge::spec {
namespace {

TEST(Shelf, HasSpecsThatTakeItsFixedCases) {
    const fs::path shelf = fs::path(JUDGE_SOURCE_DIR) / "testcases";
    int cases = 0;
    for (const FolderEntry& problem : list_folder(shelf)) {
        const fs::path path = shelf / problem.name / "input.spec";
        if (!is_file(path)) continue;
        const Spec spec = parse(read_text(path, megabytes(1)), path);
        for (const FolderEntry& entry : list_folder(path.parent_path())) {
            if (!entry.name.ends_with(".in")) continue;
            const fs::path input = path.parent_path() / entry.name;
            EXPECT_EQ(objection(spec, read_text(input, megabytes(64))), "") << input;
            ++cases;
        }
    }
    EXPECT_GT(cases, 0);
}

TEST(Shelf, HasFixedCasesFromWhichAFormatIsDrafted) {
    const fs::path shelf = fs::path(JUDGE_SOURCE_DIR) / "testcases";
    for (const FolderEntry& problem : list_folder(shelf)) {
        if (!is_file(shelf / problem.name / "input.spec")) continue;
        std::vector<std::string> samples;
        for (const FolderEntry& entry : list_folder(shelf / problem.name)) {
            if (entry.name.ends_with(".in"))
                samples.push_back(read_text(shelf / problem.name / entry.name, megabytes(1)));
        }
        EXPECT_EQ(draft(samples).comment.id(), "spec.drafted") << problem.name;
    }
}

TEST(Manual, ShowsSpecsThatMakeValidInputs) {
    constexpr std::string_view kOpening = "```spec\n";
    const std::string page =
        read_text(fs::path(JUDGE_SOURCE_DIR) / "docs" / "input-spec.md", megabytes(1));
    int specs = 0;
    for (std::size_t at = 0; (at = page.find(kOpening, at)) != std::string::npos; ++specs) {
        at += kOpening.size();
        const std::string text = page.substr(at, page.find("```", at) - at);
        const Spec spec = parse(text, "input-spec.md");
        for (const Recipe& recipe : standard_cases(spec)) {
            if (recipe.is_large && recipe.name != "max-random") continue;
            ASSERT_EQ(objection(spec, generated(spec, recipe)), "") << text << recipe.name;
        }
    }
    EXPECT_GE(specs, 8);
}

}  // namespace
}  // namespace judge::spec
