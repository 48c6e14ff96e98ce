#include "cli/arguments.h"

#include <set>

#include "base/files.h"
#include "base/text.h"
#include "engine/workers.h"
#include "platform/this_process.h"
#include "problem/user_files.h"
#include "workspace/paste.h"

namespace judge {

void declare_jobs(Synopsis& synopsis, unsigned& jobs) {
    jobs = usable_cores();
    require_range(synopsis.option("-j,--jobs N", jobs, "option.jobs"), 1, 256);
}

void require_range(CLI::Option* option, double least, double most) {
    option->each([=, name = option->get_name()](const std::string& typed) {
        const auto number = parse_real(typed);
        if (!number || !(*number >= least && *number <= most)) {
            throw Error("usage.range", name, real_text(least), real_text(most));
        }
    });
}

Repository current_repository() {
    return find_repository(current_folder());
}

std::vector<std::string> chosen_ids(const Repository& repository,
                                    const std::vector<std::string>& typed) {
    std::vector<std::string> ids;
    std::set<std::string> seen;
    for (const std::string& id : typed) {
        if (seen.insert(id).second) ids.push_back(id);
    }
    if (!ids.empty()) return ids;
    if (const auto here = problem_holding(repository, current_folder())) return {*here};
    ids = problem_ids(repository);
    if (ids.empty()) throw Error("usage.no_problems", repository.root / "problems");
    return ids;
}

std::string chosen_id(const Repository& repository, const std::string& typed) {
    if (!typed.empty()) return resolve_id(repository, typed);
    if (const auto here = problem_holding(repository, current_folder())) return *here;
    throw Error("usage.needs_id");
}

fs::path absolute_path(const std::string& typed) {
    return typed.empty() ? fs::path() : fs::absolute(typed).lexically_normal();
}

std::string given_text(const std::string& file, Console& console, MessageId<0> prompt) {
    if (!file.empty() && file != "-") return read_given_file(absolute_path(file));
    return read_pasted([&] {
        console.print(console.painted(Tone::kStrong, console.words(Message(prompt))) + "\n");
    });
}

StreamedReport streamed_report_file(const std::string& file, std::span<const Request> requests) {
    if (file == "-") {
        return [](const Report& report) {
            report([](std::string_view text) { write_all(kStandardOutput, text, "/dev/stdout"); });
        };
    }
    const fs::path path = absolute_path(file);
    UserFiles().protect(path);
    std::error_code unknown;
    for (const Request& request : requests) {
        for (const fs::path& read : {request.source, request.page, request.spec, request.against}) {
            if (fs::equivalent(read, path, unknown))
                throw Error("output.protected", path, Message("output.read"));
        }
    }
    // Renaming over a device or a link, such as /dev/stdout, would destroy it.
    if (fs::is_symlink(path, unknown) || (fs::exists(path, unknown) && !is_file(path))) {
        const auto opened = std::make_shared<Fd>(open_for_writing(path));
        return [opened, path](const Report& report) {
            report([&](std::string_view text) { write_all(opened->get(), text, path); });
        };
    }
    const PendingFile trial(path);
    return [path](const Report& report) {
        PendingFile pending(path);
        report([&](std::string_view text) { pending.write(text); });
        pending.replace();
    };
}

Sink report_file(const std::string& file, std::span<const Request> requests) {
    return [write = streamed_report_file(file, requests)](std::string_view text) {
        write([&](const Sink& sink) { sink(text); });
    };
}

}  // namespace judge
