#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/target.h"
#include "engine/flows/run.h"
#include "engine/suite/gathering.h"
#include "problem/boj_links.h"
#include "report/evidence.h"
#include "report/terminal.h"
#include "source/java.h"
#include "workspace/clipboard.h"

namespace judge {
namespace {

class CopyCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID|FILE]", id_);
        target_.declare(synopsis);
        synopsis.flag("-f,--force", forced_, "option.copy_force");
        synopsis.flag("--print", prints_, "option.copy_print");
        declare_jobs(synopsis, jobs_);
    }

    int execute(Consoles& consoles) override {
        Console& console = prints_ ? consoles.errors : consoles.out;
        Session session(target_.repository_for({id_}), jobs_);
        const Repository& repository = session.repository;
        const Request request = target_.only_request(session, id_);
        LastGreen green = last_green_of(session, request);
        const Problem problem = own_problem(session, request);
        const SourceFile source =
            choose_source(problem, repository.settings, request.source, request.language);
        const std::string judged = read_source(source.path);

        if (forced_) {
            console.say(Message("copy.forced"));
        } else if (const auto facts = green.recorded()) {
            show_worth(console, assess(*facts, request.subject(problem.is_lone())));
        } else {
            TerminalReporter terminal(console, {});
            judge_problems(session, {request}, {}, {&terminal, &green});
            if (terminal.tally().passed == 0) {
                consoles.errors.complain(Message("copy.refused"));
                return std::max(kExitFailed, terminal.tally().exit_status());
            }
        }
        if (!forced_ && green.is_outdated()) throw Error("copy.changed", source.path);

        const bool is_java = source.language->family == Family::kJava;
        const std::string text = is_java ? java_as_main(judged) : judged;
        if (valid_utf8_length(text) != text.size()) throw Error("copy.not_text", source.path);
        if (prints_) {
            write_all(kStandardOutput, text, "/dev/stdout");
        } else {
            console.say(Message("copy.copied", source.path, copy_to_clipboard(text)));
        }
        if (text != judged) console.say(Message("copy.renamed"));
        const std::string link = submit_url(request.id, problem.config.url);
        console.say(link.empty() ? Message("copy.language", source.language->name)
                                 : Message("copy.submit", link, source.language->name));
        return kExitPassed;
    }

  private:
    static void show_worth(Console& console, const Assessment& worth) {
        std::string out = console.painted(Tone::kGood, "✓ ") +
                          console.words(Message("copy.just_green")) + " · " +
                          console.words(worth.tested_on) + "\n";
        for (const Message& note : worth.assumptions) out += labelled(console, "label.note", note);
        console.print(out + worth_rows(console, worth));
    }

    std::string id_;
    TargetOptions target_;
    bool forced_ = false;
    bool prints_ = false;
    unsigned jobs_ = 1;
};

}  // namespace

SubcommandEntry copy_command() {
    return {"copy", "about.copy", "help.copy", make_command<CopyCommand>};
}

}  // namespace judge
