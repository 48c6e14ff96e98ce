#pragma once

#include <string>

#include "model/command_line.h"
#include "model/results.h"
#include "report/console.h"

// The indented rows under a case: a label, then text. Each function returns whole lines.
namespace judge {

// `text` is ready to print, and may have several lines.
std::string labelled(const Console& console, MessageId<0> label, std::string_view text);
std::string labelled(const Console& console, MessageId<0> label, const Message& message,
                     std::optional<Tone> tone = {});

// Escaped, and ending in … if it is wider than `columns`.
std::string cut_to(std::string_view line, std::size_t columns);

// What a program read or printed, escaped and cut to `most_lines`.
std::string quoted(const Console& console, const Excerpt& excerpt, std::size_t most_lines);
// Of a long one, the start and the end.
std::string quoted_log(const Console& console, std::string_view text, std::size_t most_lines);

std::string origin_rows(const Console& console, const Origins& origins);

// What a weak green lacks, and the command that would strengthen it.
std::string worth_rows(const Console& console, const Assessment& worth);

// Why a case failed: its input, the first difference or the cause, and its stderr.
std::string evidence_rows(const Console& console, const CaseResult& result);
// The same, ready to copy: input, expected and actual, each flush left.
std::string counterexample_rows(const Console& console, const CaseResult& result);

}  // namespace judge
