#pragma once

#include "base/stream.h"
#include "cli/command.h"
#include "model/request.h"

// What several commands make of their arguments.
namespace judge {

void declare_jobs(Synopsis& synopsis, unsigned& jobs);

// Makes `option` refuse anything but a number from `least` to `most`.
void require_range(CLI::Option* option, double least, double most);

// The repository that holds the current folder.
Repository current_repository();

// Those typed, each once; else the one whose folder we are in; else all.
std::vector<std::string> chosen_ids(const Repository& repository,
                                    const std::vector<std::string>& typed);

// The one typed, or else the one whose folder we are in.
std::string chosen_id(const Repository& repository, const std::string& typed);

// Empty stays empty.
fs::path absolute_path(const std::string& typed);

// The clean text of `file`; for "" or "-", of standard input, where a terminal is shown `prompt`.
std::string given_text(const std::string& file, Console& console, MessageId<0> prompt);

// Writes a whole report to `file`, or to standard output for "-". Throws at once if it could not,
// or if the file is a source, a case, a setting, or one that `requests` name.
Sink report_file(const std::string& file, std::span<const Request> requests = {});

// The same, for a report that comes in pieces.
using Report = std::function<void(const Sink&)>;
using StreamedReport = std::function<void(const Report&)>;
StreamedReport streamed_report_file(const std::string& file, std::span<const Request> requests);

}  // namespace judge
