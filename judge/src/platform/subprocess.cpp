#include "platform/subprocess.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include "base/files.h"
#include "base/text.h"
#include "platform/file_system.h"
#include "platform/host.h"

namespace judge {
namespace {

bool is_program(const fs::path& path) {
    return may(Use::kRun, path) && is_file(path);
}

// ccache poses as g++, but needs the user's home and environment; the real one comes later in PATH.
bool is_compiler_cache(const fs::path& path) {
    std::error_code not_a_link;
    return fs::read_symlink(path, not_a_link).filename() == "ccache";
}

std::string content_of(const Fd& file) {
    std::string content(size_of(file).count, '\0');
    content.resize(read_at(file, {}, content).size());
    return content;
}

std::optional<fs::path> search(std::string_view search_path, const std::string& name) {
    if (contains(name, "/"))
        return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    for (const std::string_view folder : split(search_path, ':')) {
        // An empty or relative entry means the current folder, which is the repository's.
        if (!folder.starts_with('/')) continue;
        const fs::path path = fs::path(folder) / name;
        if (is_program(path) && !is_compiler_cache(path)) return path;
    }
    return std::nullopt;
}

fs::path real_home() {
    const fs::path home = environment_variable("HOME");
    return home.is_absolute() && may(Use::kRun, home / ".") ? real_place(home) : "/";
}

std::string trusted_search_path(const fs::path& repository) {
    const std::string all = environment_variable("PATH");
    std::vector<std::string> folders;
    for (const std::string_view folder : split(all, ':')) {
        if (folder.starts_with('/') && !came_with(repository, folder)) folders.emplace_back(folder);
    }
    return folders.empty() ? "/bin:/usr/bin" : join(folders, ":");
}

std::vector<std::string> environment_in(const fs::path& folder, const std::string& search_path) {
    std::vector<std::string> variables = {"PWD=" + folder.string(), "PATH=" + search_path};
    for (char** variable = own_environment(); *variable != nullptr; ++variable) {
        const std::string_view name = split(*variable, '=').front();
        // PYENV_DIR, NODENV_DIR and JENV_DIR stand for the current folder.
        if (name == "PWD" || name == "OLDPWD" || name == "PATH" || name.ends_with("ENV_DIR"))
            continue;
        variables.emplace_back(*variable);
    }
    return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

}  // namespace

std::optional<fs::path> find_program(const std::string& name) {
    return search(environment_variable("PATH"), name);
}

bool came_with(const fs::path& repository, const fs::path& path) {
    // A link in the repository is its author's choice too, wherever it leads.
    for (fs::path part = path; part.has_relative_path(); part = part.parent_path()) {
        if (is_within(real_place(part), repository)) return !is_within(real_home(), repository);
    }
    return false;
}

Finished run_trusted(const fs::path& repository, std::vector<std::string> arguments,
                     std::string_view input,
                     const std::function<void(std::string_view)>& on_errors) {
    const std::string search_path = trusted_search_path(repository);
    const auto program = search(search_path, arguments.front());
    if (!program) return {kNotStarted, "", std::generic_category().message(ENOENT)};
    // At home, the user's own choice of versions holds.
    const fs::path folder = is_within(real_home(), repository) ? "/" : real_home();
    std::vector<std::string> environment = environment_in(folder, search_path);
    // Files, not pipes: a clipboard tool leaves a child behind that holds them open.
    const Fd streams[] = {make_memory_file(input), make_output_file(), make_output_file()};
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; ++i) ::posix_spawn_file_actions_adddup2(&actions, streams[i].get(), i);
    ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    pid_t child = 0;
    const int error = ::posix_spawn(&child, program->c_str(), &actions, nullptr,
                                    pointers_to(arguments).data(), pointers_to(environment).data());
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) return {kNotStarted, "", std::generic_category().message(error)};
    int status = 0;
    for (;;) {
        const pid_t ended = ::waitpid(child, &status, on_errors ? WNOHANG : 0);
        if (ended > 0 || (ended < 0 && errno != EINTR)) break;
        if (ended < 0) continue;
        on_errors(content_of(streams[2]));
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            content_of(streams[1]), content_of(streams[2])};
}

std::error_code become_program(std::vector<std::string> arguments, const char* variable,
                               const char* value) {
    ::setenv(variable, value, 1);
    ::execv(arguments.front().c_str(), pointers_to(arguments).data());
    return {errno, std::generic_category()};
}

ExitStatus exit_status_of(int wait_status) {
    return {WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 0,
            WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0};
}

}  // namespace judge
