#include "base/text.h"
#include "cli/arguments.h"
#include "engine/suite/test_suite.h"
#include "problem/new_case.h"
#include "report/evidence.h"
#include "workspace/paste.h"

namespace judge {
namespace {

// A reference given an invalid input answers nonsense, and that would be a false WA.
std::string answer_by_reference(Session& session, TestSuite& suite, const TestCase& test) {
    std::string answer;
    session.run([&](Worker& worker) {
        const Message objection = suite.inputs().validator_objection(worker, test.input);
        if (!objection.empty()) throw Error("add.invalid", suite.problem().validator, objection);
        suite.require_oracle_passes_fixed_cases(worker);
        const auto given = suite.oracle().answer(worker, test);
        if (!given) throw Error("add.brute_gave_up", suite.problem().brute);
        answer = given->text();
    });
    return answer;
}

class AddCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID]", id_);
        synopsis.option("--input FILE", input_file_, "option.add_input");
        synopsis.option("--answer FILE", answer_file_, "option.add_answer");
        synopsis.flag("--reference", asks_reference_, "option.add_reference");
        synopsis.option("--name NAME", name_, "option.add_name");
    }

    int execute(Consoles& consoles) override {
        Session session(current_repository(), 1);
        const Problem problem =
            load_problem(session.repository, chosen_id(session.repository, id_));
        const FixedCase planned = plan_case(problem, name_);
        const bool has_oracle = !problem.reference.empty() || !problem.brute.empty();
        if (asks_reference_ && !answer_file_.empty()) {
            throw Error("set.one_of", "--answer, --reference");
        }
        if (asks_reference_ && !has_oracle) throw Error("add.no_reference", problem.tests_folder);

        const std::string input = given_text(input_file_, consoles.errors, "paste.input");
        if (input.empty() && input_file_.empty()) throw Error("add.no_input");
        std::optional<std::string> answer = given_answer(problem, has_oracle, consoles.errors);
        require_new_input(problem, input);
        const TestCase test{planned.name, false, CaseText::of_text(input)};
        if (!problem.spec.empty()) {
            const Message objection =
                TestSuite(session, problem).inputs().spec_objection(test.input);
            if (!objection.empty()) throw Error("add.invalid", problem.spec, objection);
        }
        if (!answer && !problem.config.interactor) {
            if (!has_oracle) throw Error("add.no_answer");
            TestSuite suite(session, problem);
            answer = answer_by_reference(session, suite, test);
            const Excerpt excerpt = CaseText::of_text(*answer).excerpt(2048);
            consoles.out.say(Message("add.answered", suite.oracle().references().front().source()));
            consoles.out.print(
                labelled(consoles.out, "label.expected", quoted(consoles.out, excerpt, 8)));
        }
        const fs::path added = add_case(problem, name_, input, answer);
        consoles.out.say(Message("add.added", added, problem.id));
        return kExitPassed;
    }

  private:
    std::optional<std::string> given_answer(const Problem& problem, bool has_oracle,
                                            Console& console) const {
        const bool input_was_piped =
            (input_file_.empty() || input_file_ == "-") && !input_is_terminal();
        if (answer_file_ == "-" && input_was_piped) throw Error("add.one_pipe");
        const MessageId<0> prompt =
            has_oracle ? MessageId<0>("paste.answer_or_not") : "paste.answer";
        if (!answer_file_.empty()) return given_text(answer_file_, console, "paste.answer");
        if (asks_reference_ || problem.config.interactor || !input_is_terminal())
            return std::nullopt;
        const std::string pasted = given_text("-", console, prompt);
        return trim(pasted).empty() ? std::nullopt : std::optional(pasted);
    }

    std::string id_;
    std::string input_file_;
    std::string answer_file_;
    std::string name_;
    bool asks_reference_ = false;
};

}  // namespace

SubcommandEntry add_command() {
    return {"add", "about.add", "help.add", make_command<AddCommand>};
}

}  // namespace judge
