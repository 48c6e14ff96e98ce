// testcase.ac: testcase/boj/<id>/{metadata.yaml,correct_*,generator_*,singlegen_*,sample_*,...}.

#include "library/testcase_ac.h"

#include <algorithm>

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "library/collection.h"
#include "problem/boj_links.h"

namespace judge {
namespace {

class TestcaseAc : public Collection {
  public:
    explicit TestcaseAc(fs::path root) : root_(std::move(root)) {}

    Message format() const override { return Message::verbatim("testcase.ac"); }
    std::size_t count() const override {
        return std::ranges::count(list_folder(root_ / "testcase/boj"), true,
                                  &FolderEntry::is_folder);
    }

    std::vector<fs::path> folders_of(const std::string& id) const override {
        const fs::path folder = root_ / "testcase/boj" / id;
        return boj_number(id) == id && is_folder(folder) ? std::vector{folder}
                                                         : std::vector<fs::path>();
    }

    Problem read(const std::string& id, const Settings& settings) const override {
        const fs::path folder = root_ / "testcase/boj" / id;
        const std::vector<fs::path> files = files_to_lend(root_, folder);
        const fs::path described = folder / "metadata.yaml";
        const YamlFile metadata(is_file(described) ? read_text(described, megabytes(1)) : "",
                                described);
        Problem problem{.id = id, .config = collected_config(metadata)};
        problem.config.title = composed(fitted(trim(metadata.text("title")), 300));
        problem.config.url = boj_url(id);
        auto languages = metadata.texts("codes");
        for (const fs::path& file : files) {
            if (!add_program(file, problem)) {
                add_input(file, problem);
                continue;
            }
            problem.loans[file] = {.language = our_language_id(languages[file.filename()]),
                                   .include_folders = {(root_ / kCollectionTestlib).parent_path()}};
        }
        if (!problem.checker.empty()) problem.config.checker = {.type = CheckType::kProgram};
        problem.validator_uses_testlib = !problem.validator.empty();
        sort_references(problem, settings);
        return problem;
    }

  private:
    static bool add_program(const fs::path& file, Problem& problem) {
        const std::string stem = file.stem();
        if (stem.starts_with("correct")) {
            problem.lent_references.push_back(file);
        } else if (stem.starts_with("generator") || stem.starts_with("singlegen")) {
            problem.generators.push_back(file);
        } else if (stem == "validator" || stem == "checker") {
            (stem == "checker" ? problem.checker : problem.validator) = file;
        } else {
            return stem.starts_with("rejected");
        }
        return true;
    }

    static void add_input(const fs::path& file, Problem& problem) {
        const auto named = collected_case(file.filename());
        if (!named) return;
        const fs::path answer = file.parent_path() / named->answer_file;
        if (is_file(answer)) {
            problem.cases.push_back({named->name, file, answer});
        } else {
            problem.stored_inputs.push_back(file);
        }
    }

    const fs::path root_;
};

}  // namespace

ProblemConfig collected_config(const YamlFile& metadata) {
    ProblemConfig config{
        .limits = {plausible_time(metadata.number("timeLimitMs").value_or(0) / 1000),
                   plausible_memory(metadata.number("memoryLimitMb"))},
        .checker_unknown = metadata.text("isSpecialJudge").empty()};
    if (metadata.is_true("isSpecialJudge")) config.checker = {.type = CheckType::kMany};
    return config;
}

std::string our_language_id(const std::string& theirs) {
    if (theirs == "nodejs") return "node";
    if (theirs == "rust2021") return "rust";
    return replace_all(theirs, "cpp", "c++");
}

std::optional<CollectedCase> collected_case(const std::string& file_name) {
    if (contains(file_name, ".out")) return std::nullopt;
    const std::size_t mark = file_name.find(".in");
    if (mark == std::string::npos) {
        if (!file_name.starts_with("testcase")) return std::nullopt;
        return CollectedCase{replace_all(fs::path(file_name).stem().native(), "_", "-")};
    }
    const std::string stem = file_name.substr(0, mark);
    return CollectedCase{replace_all(stem, "_", "-"), stem + ".out" + file_name.substr(mark + 3)};
}

std::unique_ptr<Collection> open_testcase_ac(const fs::path& root) {
    return is_folder(root / "testcase/boj") ? std::make_unique<TestcaseAc>(root) : nullptr;
}

}  // namespace judge
