// judge-import, which `judge import` and `judge listen` start.

#include "base/files.h"
#include "base/text.h"
#include "cli/importer_arguments.h"
#include "import/listener.h"
#include "import_cli/printer.h"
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

int run_command(int argc, char** argv, ImportPrinter& printer) {
    const std::string command = argc > 1 ? argv[1] : "";
    const bool listens = command == "listen";
    CLI::App app;
    app.require_subcommand(1);
    ImporterArguments arguments;
    arguments.declare(*app.add_subcommand("import"), "import");
    arguments.declare(*app.add_subcommand("listen"), "listen");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success&) {
        printer.say(either(listens, "listen.help", "import.help"));
        return 0;
    } catch (const CLI::ParseError& error) {
        throw Error("import.usage", error.what(), command);
    }
    if (listens && arguments.port.empty()) {
        return run_listen({std::begin(kCompanionPorts), std::end(kCompanionPorts)}, printer);
    }
    if (listens) {
        const std::int64_t port = parse_integer(arguments.port).value_or(-1);
        if (port < 0 || port > 65535) throw Error("import.usage", Message("listen.port"), command);
        return run_listen({static_cast<int>(port)}, printer);
    }
    if (arguments.paths.empty()) throw Error("import.usage", Message("import.no_path"), command);
    printer.verbose = arguments.verbose;
    printer.dry_run = arguments.dry_run;
    ImportOptions options;
    options.dry_run = arguments.dry_run;
    options.all = arguments.all;
    return run_import(arguments.paths, options, printer);
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) {
    using namespace judge;
    ImportPrinter printer;
    if (environment_variable("JUDGE_LANG") == "ko") printer.locale = Locale::kKorean;
    try {
        return run_command(argc, argv, printer);
    } catch (const std::exception& error) {
        printer.complain(message_of(error));
    }
    return kExitFailed;
}
