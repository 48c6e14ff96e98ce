#include "cli/target.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "engine/suite/gathering.h"
#include "library/numbers.h"
#include "workspace/new_problem.h"

namespace judge {
namespace {

// An id wins over a file of that name, and a path into a problem's folders means the problem,
// unless it is a solution's.
bool names_source(const Repository& repository, const std::string& typed) {
    const fs::path file = absolute_path(typed);
    if (!is_file(file) || (!contains(typed, "/") && is_folder(repository.problem_folder(typed))))
        return false;
    const auto holder = problem_holding(repository, current_folder() / typed);
    if (!holder) return true;
    return language_of_file(repository.settings.languages, file) != nullptr &&
           real_place(file.parent_path()) != real_place(find_tests_folder(repository, *holder));
}

}  // namespace

void TargetOptions::declare(Synopsis& synopsis) {
    synopsis.option("--problem ID", problem_, "option.problem");
    synopsis.option("--page FILE", page_, "option.page");
    synopsis.option("--spec FILE", spec_, "option.spec");
    synopsis.option("--against FILE", against_, "option.against");
    synopsis.flag("!--no-library", uses_libraries_, "option.no_library");
    synopsis.option("--source FILE", source_, "option.source");
    synopsis.option("--language ID", language_, "option.language");
}

Repository TargetOptions::repository_for(const std::vector<std::string>& typed) const {
    if (auto here = repository_around(current_folder())) return std::move(*here);
    for (const std::string& name : typed) {
        if (is_file(name)) return repository_or_none(absolute_path(name).parent_path());
    }
    const Settings defaults;
    for (const std::string& name : typed) {
        if (language_of_file(defaults.languages, name) == nullptr) continue;
        throw Error("problem.no_such_source", absolute_path(name));
    }
    throw Error("lone.or_name_a_file", Message("repository.not_found", current_folder().string()));
}

Request TargetOptions::request(Session& session, const std::string& typed) const {
    if (uses_libraries_) session.libraries.require_pinned();
    Request request{.id = typed,
                    .source = absolute_path(source_),
                    .language = language_,
                    .page = absolute_path(page_),
                    .spec = absolute_path(spec_),
                    .against = absolute_path(against_),
                    .uses_libraries = uses_libraries_,
                    .names_file = names_source(session.repository, typed),
                    .names_problem = !problem_.empty()};
    if (!request.names_file) {
        if (request.names_problem) throw Error("lone.problem_needs_file");
        return request;
    }
    if (!source_.empty()) throw Error("set.one_of", "FILE, --source");
    request.source = absolute_path(typed);
    request.id = problem_of(session, request);
    return request;
}

Request TargetOptions::only_request(Session& session, const std::string& typed) const {
    Request made = request(session, typed);
    if (!made.names_file) made.id = chosen_id(session.repository, typed);
    return made;
}

std::string TargetOptions::problem_of(Session& session, const Request& request) const {
    if (!problem_.empty()) return new_problem_id(problem_);
    if (!page_.empty()) return problem_of_page(session, request.page).id;
    if (auto holder = problem_holding(session.repository, request.source)) return *holder;
    if (std::string number = boj_number_of_lone_file(request.source); !number.empty())
        return number;
    // With its ending, it is no problem's id; --spec may yet give it tests.
    return composed(request.source.filename().native());
}

std::string TargetOptions::option_for_one() const {
    for (const auto& [name, value] : {std::pair{"--source", &source_},
                                      {"--spec", &spec_},
                                      {"--against", &against_},
                                      {"--page", &page_}}) {
        if (!value->empty()) return name;
    }
    return "";
}

LastGreen last_green_of(Session& session, const Request& request) {
    return {session.repository, session.toolchain.cache().folder(), request,
            request.uses_libraries ? session.libraries.folders_of(request.id)
                                   : std::vector<fs::path>()};
}

}  // namespace judge
