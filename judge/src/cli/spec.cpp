#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/import.h"
#include "engine/suite/gathering.h"
#include "engine/suite/test_suite.h"
#include "problem/boj_links.h"

namespace judge {
namespace {

std::vector<fs::path> small_inputs_of(const Problem& problem) {
    constexpr std::size_t kMostSamples = 50;
    std::vector<fs::path> inputs;
    for (const FixedCase& fixed : problem.cases) {
        if (CaseText::of_saved_file(fixed.input).size() <= kSmallText)
            inputs.push_back(fixed.input);
        if (inputs.size() == kMostSamples) break;
    }
    return inputs;
}

spec::Draft draft_for(const Problem& problem) {
    std::vector<std::string> samples;
    for (const fs::path& input : small_inputs_of(problem))
        samples.push_back(CaseText::of_saved_file(input).text());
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
        synopsis.option("--statement FILE", statement_, "option.statement");
        synopsis.flag("--print", only_prints_, "option.spec_print");
        synopsis.flag("!--no-library", request_.uses_libraries, "option.no_library");
    }

    int execute(Consoles& consoles) override {
        const Repository around = repository_or_none(current_folder());
        if (!statement_.empty()) draft_from_statement(around, consoles.out);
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
    // The problem need not be here, since a statement comes with its samples.
    [[noreturn]] void draft_from_statement(const Repository& around, const Console& console) const {
        const bool is_here =
            id_.empty() || boj_number(id_) != id_ || is_folder(around.problem_folder(id_));
        Problem problem{.id = id_};
        if (is_here) {
            const Repository repository = current_repository();
            problem = load_problem(repository, resolve_id(repository, chosen_id(repository, id_)));
        }
        const char* mode = only_prints_           ? "print"
                           : !is_here             ? "lone"
                           : problem.spec.empty() ? "write"
                                                  : "keep";
        const fs::path file =
            problem.spec.empty() ? problem.tests_folder / "input.spec" : problem.spec;
        std::vector<std::string> words{"spec", mode, problem.id, file, statement_};
        for (const fs::path& input : small_inputs_of(problem)) words.push_back(input);
        hand_over_to_importer(std::move(words), console);
    }

    std::string id_;
    std::string statement_;
    Request request_;
    bool only_prints_ = false;
};

}  // namespace

SubcommandEntry spec_command() {
    return {"spec", "about.spec", "help.spec", make_command<SpecCommand>};
}

}  // namespace judge
