#include "import_cli/spec_command.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "import/boj_page.h"
#include "problem/boj_links.h"
#include "problem/drafted_spec.h"

namespace judge {
namespace {

std::string piped_text(const fs::path& name) {
    std::string bytes;
    std::string buffer(kilobytes(64).count, '\0');
    for (std::string_view chunk; !(chunk = read_some(kStandardInput, buffer, name)).empty();) {
        bytes += chunk;
        if (bytes.size() > kLargestImportedText.count)
            throw Error("file.too_large", name, bytes.size(), kLargestImportedText.count);
    }
    return decode_text(bytes, name);
}

statement::Statement statement_for(const SpecRequest& request, const fs::path& name) {
    const std::string text =
        request.statement == "-" ? piped_text(name) : read_text(name, kLargestImportedText);
    if (!is_boj_page(text)) return statement::from_pasted_text(text);
    const Found page = read_boj_page(entry_holding(text, name));
    if (boj_number(request.id) == request.id && page.id != request.id) {
        throw Error("statement.other_problem", name, page.id, request.id);
    }
    return page.statement.value();
}

// A line that starts with ? does not parse, so nothing uses the draft before it is finished.
std::string with_blanks(const statement::Reading& reading, Locale locale) {
    std::string blanks;
    for (std::size_t i = 0; i < reading.unread.size(); ++i) {
        blanks += "?  # " + in_words(Message("statement.blank_for_sentence", i + 1), locale) + "\n";
    }
    if (!reading.gaps.empty())
        blanks += "?  # " + in_words(Message("statement.blank_for_check"), locale) + "\n";
    std::string text = reading.spec;
    return text.insert(std::min(text.find("only generate\n"), text.size()), blanks);
}

void tell_gaps(const statement::Reading& reading, const ImportPrinter& printer) {
    if (!reading.gaps.empty()) printer.say(Message("statement.gaps"), stderr);
    for (const Message& gap : reading.gaps) printer.say(Message("import.item", gap), stderr);
    if (!reading.unread.empty()) printer.say(Message("statement.unread"), stderr);
    for (std::size_t i = 0; i < reading.unread.size(); ++i) {
        printer.say(Message("statement.sentence", i + 1, reading.unread[i]), stderr);
    }
}

}  // namespace

void draft_spec(const SpecRequest& request, const ImportPrinter& printer) {
    const fs::path name = request.statement == "-" ? "/dev/stdin" : request.statement;
    statement::Statement statement = statement_for(request, name);
    if (statement.samples.empty()) {
        for (const fs::path& input : request.inputs)
            statement.samples.push_back(read_text(input, kLargestImportedText));
    }
    if (statement.samples.empty()) throw Error("statement.no_samples", name);
    const statement::Reading reading = statement::read(statement);
    if (reading.spec.empty()) throw Error("statement.no_draft", name, reading.gaps.at(0));
    const std::string draft = std::string(kDraftMark) + with_blanks(reading, printer.locale);
    write_all(kStandardOutput, escaped(draft, true), "/dev/stdout");
    if (!reading.is_whole() || request.mode != "print")
        write_all(kStandardError, "\n", "/dev/stderr");
    tell_gaps(reading, printer);
    if (request.mode == "print") return;
    if (request.mode == "lone")
        return printer.say(Message("statement.only_printed", request.id), stderr);
    const bool is_written = request.mode == "write" && create_file(request.spec, draft);
    printer.say(is_written ? either(reading.is_whole(), "statement.written", "statement.unfinished",
                                    request.spec)
                           : Message("statement.kept", request.spec),
                stderr);
}

}  // namespace judge
