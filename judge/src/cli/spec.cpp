#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "engine/suite/gathering.h"
#include "engine/suite/test_suite.h"
#include "problem/boj_links.h"

namespace judge {
namespace {

spec::Draft draft_for(const Problem& problem) {
    constexpr std::size_t kMostSamples = 50;
    std::vector<std::string> samples;
    for (const FixedCase& fixed : problem.cases) {
        const CaseText input = CaseText::of_saved_file(fixed.input);
        if (input.size() <= kSmallText) samples.push_back(input.text());
        if (samples.size() == kMostSamples) break;
    }
    if (samples.empty()) throw Error("draft.no_samples", problem.tests_folder, problem.id);
    return spec::draft(samples);
}

std::optional<spec::Draft> draft_from_validator(Session& session, const Problem& problem) {
    if (problem.validator.empty()) return std::nullopt;
    const auto validator = ValidatorInputs::build(session, problem.validator, samples_of(problem));
    return validator ? validator->draft() : std::nullopt;
}

class SpecCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID]", id_);
        synopsis.flag("--print", only_prints_, "option.spec_print");
        synopsis.flag("!--no-library", request_.uses_libraries, "option.no_library");
    }

    int execute(Consoles& consoles) override {
        const Repository around = repository_or_none(current_folder());
        // A draft that is only printed can be of any problem that a library has.
        request_.names_file = only_prints_ && request_.uses_libraries && boj_number(id_) == id_ &&
                              !id_.empty() && !is_folder(around.problem_folder(id_)) &&
                              !Libraries(around).folders_of(id_).empty();
        Session session(request_.names_file ? around : current_repository(), 1);
        request_.id = request_.names_file ? id_ : chosen_id(session.repository, id_);
        const Problem problem = own_problem(session, request_);
        if (!problem.spec.empty() && !only_prints_) {
            TestSuite suite(session, problem);
            const std::size_t planned = suite.plan().inputs.size();
            consoles.out.say(Message("draft.exists", problem.spec, problem.cases.size(), planned));
            return kExitPassed;
        }
        Problem lent;
        session.run([&](Worker& worker) { lent = gather_problem(session, worker, request_); });
        const auto from_validator = draft_from_validator(session, lent);
        const auto [comment, text] =
            from_validator ? *from_validator : draft_for(problem.cases.empty() ? lent : problem);
        const std::string draft = "# " + consoles.out.words(comment) + "\n" + text;
        consoles.out.print(escaped(draft, true));
        if (only_prints_) return kExitPassed;
        const fs::path file = problem.tests_folder / "input.spec";
        if (!create_file(file, draft)) throw Error("gen.file_differs", file);
        consoles.errors.print("\n");
        consoles.errors.say(either(from_validator.has_value(), "validator.draft_written",
                                   "draft.written", file, problem.id));
        return kExitPassed;
    }

  private:
    std::string id_;
    Request request_;
    bool only_prints_ = false;
};

}  // namespace

SubcommandEntry spec_command() {
    return {"spec", "about.spec", "help.spec", make_command<SpecCommand>};
}

}  // namespace judge
