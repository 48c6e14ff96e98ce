#include "report/quickfix.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "report/failure.h"
#include "report/layout.h"

namespace judge {

void QuickfixReporter::on_result(const ProblemResult& result) {
    if (result.source.empty()) return;
    const auto add = [&](std::size_t line, const char* level, const std::string& text) {
        lines_ += escaped(shown_path(result.source)) + ":" +
                  std::to_string(std::max<std::size_t>(line, 1)) + ": " + level + ": " +
                  escaped(replace_all(trim(text), "\n", " ")) + "\n";
    };
    if (result.fails()) {
        const std::vector<Note>& diagnoses = result.diagnoses;
        const std::size_t line = failure_line(result);
        const auto blame = std::find_if(diagnoses.begin(), diagnoses.end(),
                                        [&](const Note& note) { return note.line == line; });
        const bool is_diagnosed = line != 0 && blame != diagnoses.end();
        add(line, "error",
            in_words(verdict_words(result.verdict), locale_) + ": " +
                in_words(is_diagnosed ? blame->message : failure_cause(result), locale_));
    }
    for (const Note& note : warnings_about(result))
        add(note.line, "warning", in_words(note.message, locale_));
}

}  // namespace judge
