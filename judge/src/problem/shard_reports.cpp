#include "problem/shard_reports.h"

#include <algorithm>

#include "base/decode.h"
#include "base/text.h"
#include "model/shard.h"
#include "problem/json_object.h"

namespace judge {
namespace {

struct ShardReport {
    fs::path file;
    Shard shard;
    std::vector<std::string> notes;
    std::vector<ProblemResult> problems;
    std::vector<std::string> problem_texts;
};

// Empty if the key is missing.
std::string text_at(const Json& json, const char* key) {
    return json.contains(key) ? json.at(key).get<std::string>() : std::string();
}

Verdict verdict_in(const Json& json) {
    return verdict_with_code(text_at(json, "verdict")).value();
}

Excerpt excerpt_at(const Json& json, const char* key) {
    const std::string text = text_at(json, key);
    return {text, {text.size()}};
}

std::vector<Message> messages_at(const Json& json, const char* key) {
    std::vector<Message> messages;
    if (!json.contains(key)) return messages;
    for (const Json& text : json.at(key))
        messages.push_back(Message::verbatim(text.get<std::string>()));
    return messages;
}

Excerpt read_excerpt(const Json& json) {
    Excerpt excerpt = excerpt_at(json, "text");
    // Escaping may have made the text longer than what it stands for.
    const std::size_t least = excerpt.text.size() + 1;
    if (!json.at("whole").get<bool>())
        excerpt.full_size = {std::max(least, json.at("bytes").get<std::size_t>())};
    return excerpt;
}

LineExcerpt read_line(const Json& json) {
    const std::string before = text_at(json, "before");
    return {before + text_at(json, "after"), before.size(), json.at("cut_before").get<bool>(),
            json.at("cut_after").get<bool>(), json.at("at_end").get<bool>()};
}

Evidence read_evidence(const Json& json) {
    Evidence evidence{.input = read_excerpt(json.at("input")),
                      .output = read_excerpt(json.at("output")),
                      .dialogue = text_at(json, "dialogue"),
                      .description = Message::verbatim(text_at(json, "description"))};
    if (json.contains("expected")) evidence.expected = read_excerpt(json.at("expected"));
    if (json.contains("difference")) {
        const Json& difference = json.at("difference");
        evidence.difference = {
            difference.at("line").get<std::size_t>(), difference.at("column").get<std::size_t>(),
            read_line(difference.at("expected")), read_line(difference.at("actual"))};
    }
    return evidence;
}

// The diagnoses stand among a problem's notes too, and among those of its failing case.
std::vector<Message> notes_without(const Json& json, const std::vector<Message>& diagnoses) {
    std::vector<Message> notes = messages_at(json, "notes");
    std::erase_if(notes, [&](const Message& note) {
        return std::count(diagnoses.begin(), diagnoses.end(), note) > 0;
    });
    return notes;
}

CaseResult read_case(const Json& json, const std::vector<Message>& diagnoses) {
    CaseResult result{.name = text_at(json, "name"),
                      .generated = json.at("generated").get<bool>(),
                      .verdict = verdict_in(json),
                      .time = from_seconds(json.at("time_ms").get<double>() / 1000),
                      .memory = kilobytes(json.at("memory_kb").get<std::size_t>()),
                      .message = Message::verbatim(text_at(json, "message")),
                      .errors = text_at(json, "stderr")};
    if (json.contains("evidence")) {
        result.evidence = read_evidence(json.at("evidence"));
        result.notes = notes_without(json, diagnoses);
    }
    return result;
}

ProblemResult read_problem(const Json& json) {
    ProblemResult result{.id = json.at("id").get<std::string>(),
                         .title = text_at(json, "title"),
                         .source = text_at(json, "source"),
                         .verdict = verdict_in(json),
                         .message = Message::verbatim(text_at(json, "message")),
                         .compiler_output = text_at(json, "compiler_output"),
                         .worth = {.tested_on = Message::verbatim(text_at(json, "tested_on")),
                                   .gaps = messages_at(json, "gaps"),
                                   .next = text_at(json, "next")},
                         .untested = json.at("untested").get<bool>()};
    if (!result.source.empty()) {
        result.limits.time = from_seconds(json.at("time_limit_s").get<double>());
        result.limits.memory = {
            static_cast<std::uint64_t>(json.at("memory_limit_mb").get<double>() * (1 << 20))};
    }
    const std::vector<Message> diagnoses = messages_at(json, "diagnoses");
    for (const Json& one : json.at("cases")) result.cases.push_back(read_case(one, diagnoses));
    for (const Message& note : notes_without(json, diagnoses)) result.notes.push_back({note});
    for (const Message& note : diagnoses) result.diagnoses.push_back({note});
    const CaseResult* const failure = result.first_failure();
    if (json.contains("shrunk")) {
        result.counterexample = read_case(json.at("shrunk"), {});
    } else if (json.contains("counterexample") && failure != nullptr && !failure->evidence) {
        // This is all that the first release wrote.
        const Json& shrunk = json.at("counterexample");
        result.counterexample = {.verdict = verdict_in(shrunk),
                                 .message = Message::verbatim(text_at(shrunk, "message")),
                                 .evidence = Evidence{.input = excerpt_at(shrunk, "input"),
                                                      .output = excerpt_at(shrunk, "actual")}};
    }
    return result;
}

ShardReport read_shard_report(const fs::path& file) {
    const std::string text = read_text(file, megabytes(512));
    // Not parse_json, whose limits are for what people type. Depth would overflow dump's stack.
    const auto limit_depth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > 32) throw Error("merge.not_a_report", file);
        return true;
    };
    try {
        const Json json = Json::parse(std::string_view(text), limit_depth);
        if (json.at("format").get<std::size_t>() != 1) throw Error("merge.not_a_report", file);
        if (!json.contains("shard")) throw Error("merge.not_a_shard", file);
        const Json& stamp = json.at("shard");
        ShardReport report{
            file,
            {stamp.at("number").get<std::size_t>(), stamp.at("count").get<std::size_t>(),
             stamp.at("problems").get<std::size_t>(), text_at(stamp, "split")}};
        for (const Json& note : json.at("notes")) report.notes.push_back(note.get<std::string>());
        for (const Json& problem : json.at("problems")) {
            report.problems.push_back(read_problem(problem));
            report.problem_texts.push_back(problem.dump());
        }
        const Shard& shard = report.shard;
        if (shard.number < 1 || shard.number > shard.count || shard.count > kMostShards ||
            shard.size() != report.problems.size()) {
            throw Error("merge.not_a_report", file);
        }
        return report;
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw Error("merge.not_a_report", file);
    }
}

// In the order of their numbers.
std::vector<ShardReport> read_whole_split(const std::vector<fs::path>& files) {
    std::vector<ShardReport> reports;
    Shard first;
    for (const fs::path& file : files) {
        ShardReport report = read_shard_report(file);
        const Shard shard = report.shard;
        if (reports.empty()) {
            first = shard;
            reports.resize(shard.count);
        }
        if (shard.count != first.count || shard.split != first.split ||
            shard.problem_count != first.problem_count) {
            throw Error("merge.other_split", file, files.front());
        }
        ShardReport& place = reports[shard.number - 1];
        if (!place.file.empty()) throw Error("merge.doubled", shard.name(), place.file, file);
        place = std::move(report);
    }
    std::vector<std::string> missing;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        if (reports[i].file.empty()) missing.push_back(Shard{i + 1, first.count}.name());
    }
    if (!missing.empty()) throw Error("merge.missing", join(missing, ", "));
    return reports;
}

}  // namespace

MergedReport merge_reports(const std::vector<fs::path>& files) {
    if (files.empty()) throw Error("merge.no_files");
    std::vector<ShardReport> reports = read_whole_split(files);
    MergedReport merged;
    for (const ShardReport& report : reports) {
        for (const std::string& note : report.notes) {
            const Message notice = Message::verbatim(note);
            if (std::count(merged.notices.begin(), merged.notices.end(), notice) == 0) {
                merged.notices.push_back(notice);
            }
        }
    }
    for (std::size_t i = 0; i < reports.front().shard.problem_count; ++i) {
        ShardReport& report = reports[i % reports.size()];
        merged.problems.push_back(std::move(report.problems[i / reports.size()]));
        merged.problem_texts.push_back(std::move(report.problem_texts[i / reports.size()]));
    }
    return merged;
}

}  // namespace judge
