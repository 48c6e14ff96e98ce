#include "report/json.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "base/unicode.h"
#include "report/words.h"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

std::string english(const Message& message) {
    return in_words(message, Locale::kEnglish);
}

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// The same JSON, without what a workflow's log would take for a command.
std::string fit_for_logs(std::string json) {
    if (contains(json, "##[")) json = replace_all(json, "##[", "##\\u005b");
    return json;
}

Json list_of(const std::vector<Message>& messages) {
    Json list = Json::array();
    for (const Message& message : messages) list.push_back(english(message));
    return list;
}

// A piece at a time, so that a long text is never held twice. No word spans a cut.
void write_string(const std::string& text, const Sink& sink) {
    constexpr std::size_t kPiece = 1 << 16;
    sink("\"");
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(text.find_first_of(" \n", start + kPiece), text.size());
        const std::string piece = text_of(escaped(text.substr(start, end - start), true));
        sink(std::string_view(piece).substr(1, piece.size() - 2));
    }
    sink("\"");
}

// Without its closing brace.
std::string start_of(const Json& object) {
    std::string text = text_of(object);
    text.pop_back();
    return text;
}

void write_counterexample(const CaseResult& result, const Sink& sink) {
    const Evidence none;
    const Evidence& evidence = result.evidence ? *result.evidence : none;
    sink(start_of({{"verdict", code_of(result.verdict)},
                   {"name", result.name},
                   {"message", english(result.message)},
                   {"description", english(evidence.description)},
                   {"truncated", !evidence.input.is_whole() || !evidence.output.is_whole() ||
                                     (evidence.expected && !evidence.expected->is_whole())}}));
    const auto add = [&](const std::string& key, const Excerpt* excerpt) {
        sink(",\"" + key + "\":");
        if (excerpt == nullptr)
            sink("null");
        else
            write_string(excerpt->text, sink);
    };
    add("input", &evidence.input);
    add("expected", evidence.expected ? &*evidence.expected : nullptr);
    add("actual", &evidence.output);
    sink("}");
}

Json slowest_json(const SlowestInput& slowest) {
    const CaseResult& result = slowest.result;
    return {{"name", result.name},
            {"input", escaped(result.evidence.value().input.text, true)},
            {"description", english(result.evidence->description)},
            {"time_ms", in_seconds(result.time_on_boj()) * 1000},
            {"time_share", in_seconds(result.time_on_boj()) / in_seconds(slowest.limits.time)},
            {"memory_share",
             slowest.most_memory.in_megabytes() / slowest.limits.memory.in_megabytes()}};
}

Json excerpt_json(const Excerpt& excerpt) {
    return {{"text", escaped(excerpt.text, true)},
            {"bytes", excerpt.full_size.count},
            {"whole", excerpt.is_whole()}};
}

Json line_json(const LineExcerpt& line) {
    const std::string_view text = line.text;
    return {{"before", escaped(text.substr(0, line.mark))},
            {"after", escaped(text.substr(std::min(line.mark, text.size())))},
            {"cut_before", line.cut_before},
            {"cut_after", line.cut_after},
            {"at_end", line.at_end}};
}

Json evidence_json(const Evidence& evidence) {
    Json json = {{"input", excerpt_json(evidence.input)},
                 {"output", excerpt_json(evidence.output)}};
    if (evidence.expected) json["expected"] = excerpt_json(*evidence.expected);
    if (const auto& difference = evidence.difference) {
        json["difference"] = {{"line", difference->line},
                              {"column", difference->column},
                              {"expected", line_json(difference->expected)},
                              {"actual", line_json(difference->actual)}};
    }
    if (!evidence.description.empty()) json["description"] = english(evidence.description);
    if (!evidence.dialogue.empty()) json["dialogue"] = escaped(evidence.dialogue, true);
    return json;
}

void add_worth(const Assessment& worth, const TestFacts& facts, Json& json) {
    json["tested_on"] = english(worth.tested_on);
    json["weak"] = worth.is_weak();
    json["gaps"] = list_of(worth.gaps);
    json["next"] = worth.next;
    json["dropped"] = facts.dropped;
    json["disputed"] = facts.disputed;
}

void add_origins(const Origins& origins, Json& json) {
    json["tests_from"] = origins.used;
    json["tests_left_out"] = list_of(origins.left_out);
}

Json case_json(const CaseResult& result) {
    Json json = Json::object();
    json["name"] = result.name;
    json["verdict"] = code_of(result.verdict);
    json["time_ms"] = static_cast<double>(result.time.count()) / 1000;
    json["memory_kb"] = result.memory.count / 1024;
    json["message"] = english(result.message);
    json["notes"] = list_of(result.notes);
    json["generated"] = result.generated;
    // A run that was stopped has no count that another run would repeat.
    if (result.on_boj && (result.is_estimated || !is_rejection(result.verdict))) {
        if (result.on_boj->calls > 0) json["write_calls"] = result.on_boj->calls;
        if (result.on_boj->slowdown > 1) json["slowdown"] = result.on_boj->slowdown;
        json["estimated_time_ms"] = static_cast<double>(result.on_boj->time.count()) / 1000;
    }
    if (!result.errors.empty()) json["stderr"] = escaped(result.errors, true);
    if (result.evidence && result.fails()) json["evidence"] = evidence_json(*result.evidence);
    return json;
}

Json problem_json(const ProblemResult& result) {
    Json notes = Json::array();
    if (result.verdict == Verdict::kError && !result.message.empty())
        notes.push_back(english(result.message));
    for (const Note& note : result.notes) notes.push_back(english(note.message));
    for (const Note& note : result.diagnoses) notes.push_back(english(note.message));
    Json json = {{"id", result.id},
                 {"verdict", code_of(result.verdict)},
                 {"notes", std::move(notes)},
                 {"title", result.title},
                 {"message", english(result.message)},
                 {"untested", result.untested}};
    add_worth(result.worth, result.facts, json);
    add_origins(result.origins, json);
    for (const Note& note : result.diagnoses) json["diagnoses"].push_back(english(note.message));
    if (!result.source.empty()) {
        json["source"] = shown_path(result.source);
        json["language"] = result.language;
        json["time_limit_s"] = in_seconds(result.limits.time);
        json["memory_limit_mb"] = result.limits.memory.in_megabytes();
        json["limits_assumed"] = result.limits.assumed;
    }
    if (!result.compiler_output.empty())
        json["compiler_output"] = escaped(result.compiler_output, true);
    const CaseResult* const failure = result.first_failure();
    if (failure != nullptr && failure->generated) {
        std::string text;
        write_counterexample(result.counterexample.value_or(*failure),
                             [&](std::string_view piece) { text += piece; });
        json["counterexample"] = Json::parse(text);
    }
    if (result.counterexample) json["shrunk"] = case_json(*result.counterexample);
    Json& cases = json["cases"] = Json::array();
    for (const CaseResult& one : result.cases) {
        cases.push_back(case_json(one));
        if (&one != failure) continue;
        for (const Note& note : result.diagnoses)
            cases.back()["notes"].push_back(english(note.message));
    }
    return json;
}

}  // namespace

// Each problem is kept as text, which takes a tenth of the memory that its tree does.
void JsonReporter::on_result(const ProblemResult& result) {
    problems_.push_back(text_of(problem_json(result)));
}

void JsonReporter::on_finish() {
    deliver_(run_json(notices_, problems_, shard_));
}

std::string run_json(const std::vector<Message>& notices, const std::vector<std::string>& problems,
                     const std::optional<Shard>& shard) {
    std::string text = R"({"format":1,"notes":)" + text_of(list_of(notices));
    if (shard) {
        Json stamp = Json::object();
        stamp["number"] = shard->number;
        stamp["count"] = shard->count;
        stamp["problems"] = shard->problem_count;
        stamp["split"] = shard->split;
        text += R"(,"shard":)" + text_of(stamp);
    }
    return fit_for_logs(text + ",\"problems\":[\n" + join(problems, ",\n") + "]}\n");
}

void write_stress_json(const StressResult& result, const Sink& sink) {
    std::vector<Message> notes = result.diagnoses;
    notes.insert(notes.end(), result.notes.begin(), result.notes.end());
    Json json = Json::object();
    json["format"] = 1;
    json["id"] = result.id;
    json["trials"] = result.facts.generated;
    json["verdict"] = code_of(result.verdict);
    json["message"] = english(result.message);
    json["compared"] = result.facts.compared();
    json["exhaustive"] = result.facts.is_exhaustive;
    json["seed"] = result.seed;
    json["seconds"] = in_seconds(result.elapsed);
    const auto& found = result.counterexample;
    if (found) notes.insert(notes.end(), found->notes.begin(), found->notes.end());
    json["notes"] = list_of(notes);
    json["unreached_lines"] = result.unreached_lines;
    if (result.slowest) json["slowest"] = slowest_json(*result.slowest);
    add_worth(result.worth, result.facts, json);
    add_origins(result.origins, json);
    const Sink write = [&](std::string_view piece) { sink(fit_for_logs(std::string(piece))); };
    write(start_of(json) + ",\"counterexample\":");
    if (found) {
        write_counterexample(*found, write);
    } else {
        write("null");
    }
    write("}\n");
}

}  // namespace judge
