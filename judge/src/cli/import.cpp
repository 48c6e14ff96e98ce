#include "cli/import.h"

#include "base/text.h"
#include "cli/command.h"
#include "platform/subprocess.h"
#include "platform/this_process.h"

// judge-import does the work of these two. It takes their arguments by position.
namespace judge {
namespace {

class ImportCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("PATH...", paths_);
        synopsis.flag("-n,--dry-run", dry_run_, "option.import_dry_run");
        synopsis.flag("--all", all_, "option.import_all");
        synopsis.flag("-v,--verbose", verbose_, "option.import_verbose");
    }

    int execute(Consoles& consoles) override {
        if (paths_.empty()) throw Error("usage.error", Message("import.no_path"), "import");
        const std::string flags =
            std::string(dry_run_ ? "n" : "") + (all_ ? "a" : "") + (verbose_ ? "v" : "");
        paths_.insert(paths_.begin(), {"import", flags});
        hand_over_to_importer(paths_, consoles.out);
    }

  private:
    std::vector<std::string> paths_;
    bool dry_run_ = false;
    bool all_ = false;
    bool verbose_ = false;
};

class ListenCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.option("--port N", port_, "option.listen_port");
    }

    int execute(Consoles& consoles) override {
        const std::int64_t port = parse_integer(port_).value_or(-1);
        if (!port_.empty() && (port < 0 || port > 65535)) {
            throw Error("usage.error", Message("listen.port"), "listen");
        }
        hand_over_to_importer({"listen", port_}, consoles.out);
    }

  private:
    std::string port_;
};

}  // namespace

void hand_over_to_importer(std::vector<std::string> words, const Console& console) {
    const fs::path program = companion_program("judge-import");
    words.insert(words.begin(), program);
    const char* language = console.locale() == Locale::kKorean ? "ko" : "en";
    throw Error("usage.no_companion", program,
                become_program(std::move(words), "JUDGE_LANG", language).message());
}

SubcommandEntry import_command() {
    return {"import", "about.import", "help.import", make_command<ImportCommand>};
}

SubcommandEntry listen_command() {
    return {"listen", "about.listen", "help.listen", make_command<ListenCommand>};
}

}  // namespace judge
