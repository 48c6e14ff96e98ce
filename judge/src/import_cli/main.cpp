// judge-import, which `judge import` and `judge listen` start.

#include "base/files.h"
#include "base/text.h"
#include "import/listener.h"
#include "import_cli/printer.h"
#include "import_cli/spec_command.h"
#include "platform/signals.h"

namespace judge {
namespace {

constexpr int kExitFailed = 2;
constexpr int kExitInterrupted = 130;

int run_import(const std::vector<std::string>& paths, ImportOptions options,
               const ImportPrinter& printer) {
    // The problem at hand is finished first, so that none is left half made.
    note_stop_requests();
    options.interrupted = stop_was_requested;
    const ImportReport report =
        import_paths(find_repository(current_folder()), {paths.begin(), paths.end()}, options);
    printer.details(report);
    if (!report.problems.empty() || report.errors.empty()) printer.totals(report);
    if (stop_was_requested()) {
        printer.complain(Message("import.interrupted"));
        return kExitInterrupted;
    }
    return report.errors.empty() ? 0 : kExitFailed;
}

int run_listen(const std::vector<int>& ports, const ImportPrinter& printer) {
    const fs::path root = find_repository(current_folder()).root;
    hold_stop_requests();
    const auto receive = [&](std::string_view body) {
        // Found anew, because its settings may have changed since.
        const ImportReport report = import_post(find_repository(root), body);
        printer.details(report);
        return report.errors.empty();
    };
    const auto refuse = [&](const Message& why) {
        printer.complain(Message("listen.refused", why));
    };
    const Listener listener(ports, {receive, refuse});
    printer.say(Message("listen.ready", listener.port()));
    wait_for_stop_request();
    return kExitInterrupted;
}

// For --page, into a repository of its own.
int run_page(const fs::path& page, const fs::path& root, const ImportPrinter& printer) {
    const ImportReport report = import_paths({root}, {page}, {.all = true});
    if (report.errors.empty()) return 0;
    write_all(kStandardError, in_words(report.errors.front(), printer.locale), "/dev/stderr");
    return kExitFailed;
}

// "listen PORT", "import FLAGS PATH...", "page FILE ROOT" or "spec MODE ID SPEC STATEMENT
// INPUT...", as the judge has checked them.
int run_command(const std::vector<std::string>& words, ImportPrinter& printer) {
    if (words.size() < 2) throw Error("import.started_alone");
    if (words[0] == "page" && words.size() == 3) return run_page(words[1], words[2], printer);
    if (words[0] == "spec" && words.size() >= 5) {
        draft_spec({words[1], words[2], words[3], words[4], {words.begin() + 5, words.end()}},
                   printer);
        return 0;
    }
    if (words[0] == "listen") {
        const auto port = parse_integer(words[1]);
        if (port) return run_listen({static_cast<int>(*port)}, printer);
        return run_listen({std::begin(kCompanionPorts), std::end(kCompanionPorts)}, printer);
    }
    ImportOptions options;
    printer.verbose = contains(words[1], "v");
    printer.dry_run = options.dry_run = contains(words[1], "n");
    options.all = contains(words[1], "a");
    return run_import({words.begin() + 2, words.end()}, options, printer);
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) {
    using namespace judge;
    ImportPrinter printer;
    if (environment_variable("JUDGE_LANG") == "ko") printer.locale = Locale::kKorean;
    try {
        return run_command({argv + 1, argv + argc}, printer);
    } catch (const std::exception& error) {
        printer.complain(message_of(error));
    }
    return kExitFailed;
}
