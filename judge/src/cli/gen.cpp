#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "engine/suite/gathering.h"
#include "engine/suite/test_suite.h"
#include "problem/new_case.h"
#include "problem/user_files.h"
#include "report/figures.h"

namespace judge {
namespace {

class GenCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID]", id_);
        synopsis.option("CASE,--case NAME", names_, "option.gen_case");
        synopsis.mention("[CASE...]");
        CLI::Option* const out = synopsis.option("--out FOLDER", folder_, "option.gen_out");
        synopsis.flag("--answer", prints_answer_, "option.gen_answer")->excludes(out);
        synopsis.flag("--force", overwrites_, "option.gen_force")->needs(out);
        synopsis.flag("!--no-library", request_.uses_libraries, "option.no_library");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Session session(current_repository(), jobs_);
        request_.id = chosen_id(session.repository, id_);
        Problem problem;
        session.run([&](Worker& worker) { problem = gather_problem(session, worker, request_); });
        if (!problem.can_generate()) throw Error("stress.nothing_to_generate", problem.id);
        if (prints_answer_ && names_.empty()) throw Error("gen.answer_needs_case");
        TestSuite suite(session, problem);
        session.run([&](Worker& worker) {
            const std::vector<const PlannedInput*> chosen = suite.planned_inputs(names_);
            if (names_.empty()) {
                for (const Message& lack : suite.inputs().shortfall()) consoles.errors.say(lack);
            }
            if (!folder_.empty()) return write_out(worker, suite, chosen, consoles.out);
            if (names_.empty()) return list(worker, suite, chosen, consoles.out);
            for (const PlannedInput* planned : chosen) print(worker, suite, *planned);
        });
        return kExitPassed;
    }

  private:
    static void list(Worker& worker, TestSuite& suite,
                     const std::vector<const PlannedInput*>& chosen, Console& console) {
        // Only a bound on the answer is worth building a reference for.
        const bool is_answer_bounded = AnswerBounds(suite.problem()).exist();
        for (const PlannedInput* planned : chosen) {
            const auto input = planned->make(worker);
            if (!input || (is_answer_bounded && !suite.make_case(worker, *planned))) continue;
            console.print(padded(escaped(planned->name) + " ", 32) + size_text(input->size()) +
                          "\n");
        }
    }

    void print(Worker& worker, TestSuite& suite, const PlannedInput& planned) const {
        std::optional<CaseText> text = planned.make(worker);
        if (!text) throw Error("gen.no_such_case", planned.name, suite.problem().id);
        if (prints_answer_) {
            const auto test = suite.make_case(worker, planned);
            if (!test) throw Error("suite.past_answer_bounds");
            text = test->answer;
        }
        if (!text) throw Error("gen.no_answer", planned.name, suite.problem().tests_folder);
        drain(*text->open(), report_file("-"));
    }

    void write_file(const fs::path& path, const CaseText& text) const {
        PendingFile file(overwrites_ ? behind_link(path) : path);
        drain(*text.open(), [&](std::string_view chunk) { file.write(chunk); });
        if (overwrites_) return file.replace();
        if (file.create() || (is_file(path) && reads_as(path, text.text()))) return;
        throw Error("gen.file_differs", path);
    }

    static void protect_user_files(const fs::path& folder,
                                   const std::vector<const PlannedInput*>& chosen) {
        UserFiles user_files;
        for (const PlannedInput* planned : chosen) {
            for (const char* ending : {".in", ".out"}) {
                const fs::path file = folder / (planned->name + ending);
                if (is_file(file)) user_files.protect(file);
            }
        }
    }

    void write_out(Worker& worker, TestSuite& suite, const std::vector<const PlannedInput*>& chosen,
                   Console& console) const {
        std::atomic<std::size_t> inputs = 0;
        std::atomic<std::size_t> answers = 0;
        const fs::path folder = absolute_path(folder_);
        if (overwrites_) protect_user_files(folder, chosen);
        worker.for_each(chosen.size(), [&](Worker& helper, std::size_t i) {
            const auto test = suite.make_case(helper, *chosen[i]);
            if (!test) return true;
            write_file(folder / (test->name + ".in"), test->input);
            if (test->answer) write_file(folder / (test->name + ".out"), *test->answer);
            ++inputs;
            if (test->answer) ++answers;
            return true;
        });
        console.say(Message("gen.written", inputs.load(), answers.load(), folder));
    }

    std::string id_;
    Request request_;
    std::vector<std::string> names_;
    std::string folder_;
    bool prints_answer_ = false;
    bool overwrites_ = false;
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry gen_command() {
    return {"gen", "about.gen", "help.gen", make_command<GenCommand>};
}

}  // namespace judge
