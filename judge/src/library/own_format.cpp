// A repository like the user's own, such as the shelf.

#include "base/files.h"
#include "library/collection.h"
#include "problem/links.h"
#include "problem/repository.h"
#include "problem/settings_file.h"

namespace judge {
namespace {

class OwnFormat : public Collection {
  public:
    explicit OwnFormat(fs::path root) : root_(std::move(root)) {}

    Message format() const override { return Message("library.own_format"); }
    std::size_t count() const override { return problem_ids({root_}).size(); }

    std::vector<fs::path> folders_of(const std::string& id) const override {
        if (!is_folder(root_ / "problems" / id)) return {};
        const Repository repository{root_, {.languages = {}}};
        return {repository.problem_folder(id), find_tests_folder(repository, id)};
    }

    Problem read(const std::string& id, const Settings& settings) const override {
        const Bounds bounds{root_, root_};
        for (const fs::path& folder : folders_of(id)) bounds.require(folder);
        // Its own settings could name any program as a compiler.
        Problem problem = load_problem({root_, settings}, id);
        Loan loan;
        for (const fs::path& folder : load_settings(root_).include_folders) {
            if (bounds.hold(folder)) loan.include_folders.push_back(folder);
        }
        for (const fs::path& program : problem.generators) problem.loans[program] = loan;
        for (const fs::path& program : {problem.validator, problem.checker, problem.interactor}) {
            if (!program.empty()) problem.loans[program] = loan;
        }
        const auto lend_reference = [&](const fs::path& program) {
            if (program.empty()) return;
            problem.lent_references.push_back(program);
            problem.loans[program] = loan;
            problem.loans[program].is_brute = program == problem.brute;
        };
        lend_reference(problem.reference);
        lend_reference(problem.brute);
        // Nothing says that its owner's solution is right, so it only stands in.
        if (problem.reference.empty() && !problem.sources.empty()) {
            const SourceFile solution = choose_source(problem, settings);
            bounds.require(solution.path);
            loan.language = solution.language->id;
            lend_reference(solution.path);
        }
        return problem;
    }

  private:
    const fs::path root_;
};

}  // namespace

std::unique_ptr<Collection> open_own_format(const fs::path& root) {
    return is_folder(root / "problems") ? std::make_unique<OwnFormat>(root) : nullptr;
}

}  // namespace judge
