#pragma once

#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <sstream>

#include "base/files.h"
#include "engine/session.h"
#include "report/words.h"

namespace judge {

using Numbers = std::vector<long long>;

struct FakeRun {
    std::string output;
    RunResult result;
};

inline FakeRun prints(long long number) {
    return {std::to_string(number) + "\n"};
}

inline FakeRun crashes() {
    return {"", {.exit_code = 1, .errors = "it broke"}};
}

inline FakeRun runs_for_ever() {
    return {"", {.stop = Stop::kCpuTime, .cpu_time = std::chrono::minutes(1)}};
}

// What a program does with the numbers of its input, less the count that they start with.
using Behaviour = std::function<FakeRun(const Numbers&)>;

// Starts no process. A program's source is the name of its behaviour.
class FakeExecutor : public Executor {
  public:
    explicit FakeExecutor(const std::map<std::string, Behaviour>& behaviours)
        : behaviours_(behaviours) {}

    RunResult run(const RunSpec& spec, const StandardInput& input, const Sink& output) override {
        std::string text(size_of(input.file).count, '\0');
        std::istringstream words{std::string(read_at(input.file, {}, text))};
        words.ignore(100, '\n');
        const Numbers numbers{std::istream_iterator<long long>(words), {}};
        FakeRun run = behaviours_.at(read_file(spec.command.arguments[0], kilobytes(1)))(numbers);
        if (!run.output.empty()) output(run.output);
        run.result.output_size = {run.output.size()};
        return run.result;
    }
    DialogueResult converse(const RunSpec& /*solution*/, const RunSpec& /*interactor*/) override {
        throw std::logic_error("a fake program cannot talk");
    }
    const fs::path& work_folder() override { return folder_.path(); }
    Protection protection() override { return {6, true, true, megabytes(4096)}; }

  private:
    const std::map<std::string, Behaviour>& behaviours_;
    TemporaryFolder folder_;
};

// A repository with one problem, "p": the sum of an array. It is judged at several job counts.
class FakeProblem : public testing::TestWithParam<unsigned> {
  protected:
    FakeProblem() {
        ::setenv("JUDGE_CACHE_DIR", (folder_.path() / "cache").c_str(), 1);
        write("problems/p/problem.json", R"({"time_limit_s": 1, "memory_limit_mb": 128})");
        write("testcases/p/1.in", "2\n1 2\n");
        write("testcases/p/1.out", "3\n");
        write("testcases/p/input.spec", "N\nA[N]\nwhere\n1 <= N <= 500\n1 <= A <= 1000\n");
        program("testcases/p/reference", sum);
    }

    static FakeRun sum(const Numbers& numbers) {
        return prints(std::accumulate(numbers.begin(), numbers.end(), 0LL));
    }

    static std::string english(const Message& message) {
        return in_words(message, Locale::kEnglish);
    }

    fs::path root() const { return folder_.path() / "repository"; }
    void write(const fs::path& path, std::string_view text) { replace_file(root() / path, text); }

    void program(const std::string& path, Behaviour behaviour) {
        write(path + ".fake", path);
        behaviours_[path + "\n"] = std::move(behaviour);
    }
    void solution(Behaviour behaviour) { program("problems/p/main", std::move(behaviour)); }

    Session& session() {
        const Language fake{.id = "fake",
                            .name = "fake",
                            .extensions = {".fake"},
                            .source_name = "Main.fake",
                            .run = {"{dir}/Main.fake"}};
        Repository repository{root()};
        repository.settings.languages.push_back(fake);
        return session_.emplace(std::move(repository), GetParam(), [this](bool) {
            return std::make_unique<FakeExecutor>(behaviours_);
        });
    }

  private:
    TemporaryFolder folder_;
    std::map<std::string, Behaviour> behaviours_;
    std::optional<Session> session_;
};

}  // namespace judge
