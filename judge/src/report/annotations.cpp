#include "report/annotations.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/unicode.h"
#include "platform/this_process.h"
#include "report/failure.h"
#include "report/layout.h"
#include "report/markup.h"

namespace judge {
namespace {

// GitHub shows no more of one level in a step, and no longer a message.
constexpr std::size_t kMostAnnotations = 10;
constexpr std::size_t kLongestAnnotation = 4096;

std::string command_data(std::string_view text) {
    return replace_all(replace_all(replace_all(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string command_property(std::string_view text) {
    return replace_all(replace_all(command_data(text), ":", "%3A"), ",", "%2C");
}

// As GitHub knows it: from the top of the checkout.
std::string annotated_path(const fs::path& source) {
    std::error_code unset;
    const fs::path top = fs::canonical(environment_variable("GITHUB_WORKSPACE"), unset);
    return unset ? shown_path(source) : source.lexically_relative(top).string();
}

std::string annotation(const std::string& level, const ProblemResult& problem, std::size_t line,
                       const std::string& title, const std::string& text) {
    std::string out = "::" + level + " ";
    if (!problem.source.empty()) {
        out += "file=" + command_property(escaped(annotated_path(problem.source))) +
               ",line=" + std::to_string(std::max<std::size_t>(line, 1)) + ",";
    }
    // The runner copies the message into the log.
    const std::string message = without_workflow_commands(trim(text));
    return out + "title=" + command_property(without_workflow_commands(title)) +
           "::" + command_data(whole_characters(message.substr(0, kLongestAnnotation))) + "\n";
}

}  // namespace

AnnotationReporter::AnnotationReporter(Console& console)
    : console_(console), token_(Hasher().add(unguessable_bytes(16)).digest()) {
    console_.print_commands("::stop-commands::" + token_ + "\n");
}

void AnnotationReporter::on_result(const ProblemResult& result) {
    const std::string name = problem_name(result.id, result.title);
    if (result.fails() && errors_.size() < kMostAnnotations) {
        errors_.push_back(
            annotation("error", result, failure_line(result),
                       name + ": " + console_.words(verdict_words(result.verdict)),
                       console_.words(failure_cause(result)) + "\n" +
                           failure_details(result, result.first_failure(), console_.locale())));
    }
    for (const Note& note : warnings_about(result)) {
        if (warnings_.size() == kMostAnnotations) break;
        warnings_.push_back(
            annotation("warning", result, note.line, name, console_.words(note.message)));
    }
}

void AnnotationReporter::on_finish() {
    console_.print_commands("::" + token_ + "::\n" + join(errors_, "") + join(warnings_, ""));
}

}  // namespace judge
