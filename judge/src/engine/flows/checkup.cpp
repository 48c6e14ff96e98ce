#include "engine/flows/checkup.h"

#include <algorithm>

#include "base/text.h"
#include "engine/judging/test_program.h"
#include "engine/suite/gathering.h"

namespace judge {
namespace {

using Languages = std::vector<const Language*>;

// The standards of one language share a toolchain, and so a line.
std::vector<Languages> by_toolchain(const std::vector<Language>& languages) {
    std::vector<Languages> groups;
    for (const Language& language : languages) {
        const auto group = std::find_if(groups.begin(), groups.end(), [&](const Languages& known) {
            return known.front()->compiler == language.compiler &&
                   known.front()->run == language.run;
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&language);
    }
    return groups;
}

// `look` says what it found, or throws.
Provision provision_of(const Message& name, const std::function<Message()>& look) {
    try {
        return {name, true, look()};
    } catch (const std::exception& error) {
        return {name, false, message_of(error)};
    }
}

// A compiler that starts may still lack its static libraries or its sanitizers.
void run_empty_program(Session& session, Worker& worker, const Language& language, bool sanitized) {
    const BuildRequest request{{language.source_name, &language}, "int main(void) { return 0; }\n"};
    const Submission built =
        sanitized ? with_sanitizers(session, {}, request) : submit(session, {}, request);
    if (!built.program) throw Error("tool.broken", language.compiler, built.refusal);
    const RunResult run = worker.executor().run(
        built.program->run_spec(megabytes(1)), StandardInput::of_text(""), [](std::string_view) {});
    if (!run.succeeded()) throw Error(fault_of(*built.program, run));
}

Provision toolchain_provision(Session& session, Worker& worker, const Languages& group) {
    std::vector<std::string> ids;
    for (const Language* language : group) ids.push_back(language->id);
    ids.resize(std::min<std::size_t>(ids.size(), 3));  // all that the column has room for
    return provision_of(Message::verbatim(join(ids, " ")), [&] {
        const Language& language = *group.front();
        const std::string version = session.toolchain.version_of(language);
        if (language.is_c_or_cpp()) run_empty_program(session, worker, language, false);
        const auto tools = session.toolchain.tools_of(language);
        const std::string place =
            tools.empty() ? language.run.front() : tools.front()->program.string();
        return version.empty() ? Message::verbatim(place) : Message("doctor.tool", version, place);
    });
}

Provision sanitizer_provision(Session& session, Worker& worker, const Language& cpp) {
    Provision found = provision_of(Message("doctor.sanitizers"), [&] {
        run_empty_program(session, worker, cpp, true);
        return Message("doctor.sanitizers_work");
    });
    if (!found.is_present) found.detail = Message("doctor.no_sanitizers", found.detail);
    return found;
}

std::vector<Provision> kernel_provisions(const Protection& protection) {
    if (!confines_programs()) {
        return {{Message("doctor.confinement"), false, Message("doctor.not_confined")},
                {Message("machine.writes"), false, Message("doctor.writes_not_counted")}};
    }
    const bool has_landlock = protection.landlock_abi > 0;
    return {{Message::verbatim("Landlock"), has_landlock,
             has_landlock ? Message("doctor.landlock", protection.landlock_abi)
                          : Message("doctor.no_landlock")},
            {Message::verbatim("seccomp"), protection.has_seccomp,
             either(protection.has_seccomp, "doctor.seccomp", "machine.no_seccomp")},
            {Message("machine.writes"), protection.counts_writes,
             either(protection.counts_writes, "machine.counts_writes", "machine.no_write_count")}};
}

Provision stack_provision(const Protection& protection) {
    const std::string size = real_text(protection.largest_stack.in_megabytes());
    if (!protection.has_enough_stack())
        return {Message("doctor.stack"), false, Message("machine.small_stack", size)};
    return {Message("doctor.stack"), true,
            protection.largest_stack < megabytes(1024) ? Message("doctor.stack_up_to", size)
                                                       : Message("doctor.stack_grows")};
}

Provision cache_provision(const Cache& cache) {
    const Message& moved = cache.fallback_note();
    return {Message("doctor.cache"), moved.empty(),
            moved.empty() ? Message::verbatim(cache.folder().native()) : moved};
}

void add_languages_of(Session& session, const Request& request,
                      std::set<const Language*>& languages) {
    const Settings& settings = session.repository.settings;
    const Problem problem = own_problem(session, request);
    std::vector<fs::path> programs = problem.generators;
    programs.insert(programs.end(), {problem.reference, problem.brute, problem.validator,
                                     problem.checker, problem.interactor});
    for (const fs::path& program : programs) {
        if (const Language* language = language_of_file(settings.languages, program))
            languages.insert(language);
    }
    languages.insert(choose_source(problem, settings, request.source, request.language).language);
}

}  // namespace

Checkup examine_machine(Session& session) {
    const std::vector<Language>& languages = session.repository.settings.languages;
    const Language& cpp = *language_with_id(languages, "c++17");
    const std::vector<Languages> groups = by_toolchain(languages);
    Checkup checkup{.toolchains = std::vector<Provision>(groups.size())};
    session.run([&](Worker& worker) {
        worker.for_each(groups.size(), [&](Worker& helper, std::size_t i) {
            checkup.toolchains[i] = toolchain_provision(session, helper, groups[i]);
            if (std::count(groups[i].begin(), groups[i].end(), &cpp) > 0) {
                checkup.can_judge_cpp = checkup.toolchains[i].is_present;
            }
            return true;
        });
        checkup.machine = kernel_provisions(worker.executor().protection());
        checkup.machine.push_back(stack_provision(worker.executor().protection()));
        if (checkup.can_judge_cpp)
            checkup.machine.push_back(sanitizer_provision(session, worker, cpp));
    });
    checkup.machine.push_back(cache_provision(session.toolchain.cache()));
    for (const Library& library : session.libraries.all()) {
        const bool is_held_back = awaits_consent(library);
        checkup.libraries.push_back(
            {Message::verbatim(library.name), library.collection != nullptr && !is_held_back,
             is_held_back ? Message("library.needs_consent") : library_summary(library)});
    }
    if (!session.libraries.has_any_added()) {
        checkup.libraries.push_back(
            {Message::verbatim(kDefaultLibraryName), false, Message("library.none_added")});
    }
    return checkup;
}

std::set<std::string> missing_packages(Session& session, const std::vector<Request>& requests) {
    std::set<const Language*> languages;
    for (const Request& request : requests) {
        try {
            add_languages_of(session, request, languages);
        } catch (const Error&) {
            continue;  // the run will say what is wrong with it
        }
    }
    std::set<std::string> packages;
    for (const Language* language : languages) {
        try {
            session.toolchain.tools_of(*language);
        } catch (const Error&) {
            if (!language->package.empty()) packages.insert(language->package);
        }
    }
    return packages;
}

}  // namespace judge
