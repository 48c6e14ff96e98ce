#include "import_cli/printer.h"

#include <map>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kProblemsShown = 20;
constexpr std::size_t kFilesShown = 12;
constexpr std::size_t kShownOfOneKind = 5;

void list_files(const ImportPrinter& printer, const std::vector<fs::path>& files) {
    const std::size_t shown = printer.verbose ? files.size() : std::min(files.size(), kFilesShown);
    for (std::size_t i = 0; i < shown; ++i) printer.say(Message("import.item", files[i]));
    if (shown < files.size()) {
        printer.say(Message("import.more", with_commas(files.size() - shown)));
    }
}

void list_problems(const ImportPrinter& printer, const std::vector<ImportedProblem>& problems) {
    std::size_t count = 0;
    for (const ImportedProblem& problem : problems) {
        if (problem.written.empty() && problems.size() > 1) continue;
        if (++count > kProblemsShown && !printer.verbose) continue;
        const MessageId<2> state = problem.is_new ? MessageId<2>("import.new") : "import.updated";
        printer.say(
            either(problem.written.empty(), "import.unchanged", state,
                   trim(problem.id + " " + problem.title),
                   problem.source.empty() ? fs::path("problems") / problem.id : problem.source));
        if (printer.verbose || printer.dry_run) list_files(printer, problem.written);
    }
    if (count > kProblemsShown && !printer.verbose) {
        printer.say(Message("import.more", with_commas(count - kProblemsShown)));
    }
}

// Grouped by kind, so that a thousand of one kind cannot hide one of another.
void list_by_kind(const ImportPrinter& printer, const Message& heading,
                  const std::vector<Message>& messages) {
    if (messages.empty()) return;
    printer.say(heading);
    std::map<std::string_view, std::vector<const Message*>> by_kind;
    for (const Message& message : messages) by_kind[message.id()].push_back(&message);
    for (const auto& [kind, alike] : by_kind) {
        const std::size_t shown =
            printer.verbose ? alike.size() : std::min(alike.size(), kShownOfOneKind);
        for (std::size_t i = 0; i < shown; ++i) printer.say(Message("import.item", *alike[i]));
        if (shown < alike.size()) {
            printer.say(Message("import.more", with_commas(alike.size() - shown)));
        }
    }
}

}  // namespace

void ImportPrinter::say(const Message& message, std::FILE* stream) const {
    std::fputs((in_words(message, locale) + "\n").c_str(), stream);
    std::fflush(stream);
}

void ImportPrinter::complain(const Message& message) const {
    say(Message("import.error", message), stderr);
}

void ImportPrinter::details(const ImportReport& report) const {
    list_problems(*this, report.problems);
    list_by_kind(*this, Message("import.skipped"), report.skipped);
    list_by_kind(*this, Message("import.notes"), report.notes);
    for (const Message& error : report.errors) complain(error);
}

void ImportPrinter::totals(const ImportReport& report) const {
    std::size_t added = 0;
    std::size_t updated = 0;
    std::size_t untested = 0;
    for (const ImportedProblem& problem : report.problems) {
        added += problem.is_new ? 1 : 0;
        updated += !problem.is_new && !problem.written.empty() ? 1 : 0;
        untested += problem.untested ? 1 : 0;
    }
    say(Message("import.totals", with_commas(added), with_commas(updated),
                with_commas(report.problems.size() - added - updated)));
    if (untested > 0) say(Message("import.untested", with_commas(untested)));
    if (dry_run) say(Message("import.dry_run"));
}

}  // namespace judge
