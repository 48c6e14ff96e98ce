#include "toolchain/toolchain.h"

#include "base/decode.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "platform/linking.h"
#include "source/headers.h"
#include "source/includes.h"
#include "source/java.h"
#include "toolchain/compiler.h"
#include "toolchain/dialect.h"

namespace judge {

struct Toolchain::Plan {
    std::vector<const Tool*> tools;
    Command compiler;  // with its flags
    std::string compiler_key;
    std::vector<std::string> arguments;
    std::vector<fs::path> headers_beside;
    Dialect dialect;
    std::string text;  // the source, as this compiler must have it
    PackageGuard guard;
    JavaEntry entry;  // other languages have only the file name
    std::string key;
};

namespace {

constexpr const char* kWarningsFile = "warnings.txt";
// Linkers disagree on whether gigabytes of globals fit.
constexpr Bytes kMostGlobalsOfAnyLinker = megabytes(1024);

std::vector<fs::path> private_folders(const fs::path& repository, const fs::path& cache) {
    std::vector<fs::path> folders = {repository};
    for (const fs::path& folder : {cache, fs::path(environment_variable("HOME"))}) {
        std::error_code missing;
        if (fs::path real = fs::canonical(folder, missing); !missing && real != "/") {
            folders.push_back(std::move(real));
        }
    }
    return folders;
}

std::vector<fs::path> headers_in(const fs::path& folder) {
    std::vector<fs::path> headers;
    for (const FolderEntry& entry : list_folder(folder)) {
        const fs::path extension = fs::path(entry.name).extension();
        if (extension == ".h" || extension == ".hpp") headers.push_back(folder / entry.name);
    }
    return headers;
}

void hash_tree(const fs::path& folder, Hasher& hasher) {
    for (const FolderEntry& entry : list_folder(folder)) {
        if (entry.name.starts_with('.')) continue;
        hasher.add(entry.name);
        if (is_file(folder / entry.name)) hasher.add_content_of(folder / entry.name);
        if (entry.is_folder && !entry.is_link) hash_tree(folder / entry.name, hasher);
    }
}

// Lets the compiler read each -I folder, and makes an edit there a reason to rebuild.
void open_include_folders(const fs::path& root, Command& compiler, Hasher& hasher) {
    bool follows_flag = false;
    for (std::string& flag : compiler.arguments) {
        const std::size_t start = follows_flag ? 0 : 2;
        const bool names_folder = follows_flag || (flag.starts_with("-I") && flag != "-I");
        follows_flag = flag == "-I";
        if (!names_folder) continue;
        const fs::path folder = root / flag.substr(start);
        flag.replace(start, std::string::npos, folder.string());
        compiler.readable.push_back(folder);
        hash_tree(folder, hasher);
    }
}

bool needs_runtime(const Language& language) {
    return !language.run.front().starts_with('{');
}

bool blames_source(const Compilation& compilation, const std::string& file_name) {
    for (const std::string_view line : split_lines(compilation.output)) {
        if (line.starts_with(file_name) && contains(line, "error: ")) return true;
    }
    return !compilation.limit_reached.empty();
}

}  // namespace

std::string read_source(const fs::path& path) {
    return read_text(path, megabytes(16), TextKind::kSource);
}

Toolchain::Toolchain(const Settings& settings, const fs::path& repository_root)
    : settings_(settings),
      root_(repository_root),
      cache_(settings.cache_limit),
      tools_(private_folders(repository_root, cache_.folder())),
      precompiled_(cache_) {}

std::vector<const Tool*> Toolchain::tools_of(const Language& language) {
    std::vector<const Tool*> tools;
    if (!language.compiler.empty()) tools.push_back(&tools_.find(language.compiler, language));
    if (needs_runtime(language)) tools.push_back(&tools_.find(language.run.front(), language));
    return tools;
}

Command Toolchain::confined_command(const std::vector<const Tool*>& tools) const {
    Command command{.readable = tools_.system_paths()};
    std::string search_path = "PATH=";
    for (const Tool* tool : tools) {
        search_path += tool->program.parent_path().string() + ":";
        command.readable.insert(command.readable.end(), tool->readable.begin(),
                                tool->readable.end());
    }
    // BOJ's Python reads and prints integers of any length.
    command.environment = {search_path + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                           "PYTHONHASHSEED=0", "PYTHONINTMAXSTRDIGITS=0"};
    if (!tools.empty()) {
        const auto& own = tools.front()->environment;
        command.environment.insert(command.environment.end(), own.begin(), own.end());
    }
    return command;
}

std::string Toolchain::version_of(const Language& language) {
    const std::vector<const Tool*> tools = tools_of(language);
    if (tools.empty() || language.version_flag.empty()) return {};
    Command command = confined_command(tools);
    command.arguments = {tools.front()->program};
    const TemporaryFolder folder;
    const Compilation said =
        compile(command, {std::string(language.version_flag)}, folder.path(), language);
    const std::string_view text = trim(said.output);
    if (!said.succeeded) throw Error("tool.broken", command.arguments.front(), text.substr(0, 300));
    for (const std::string_view line : split_lines(text)) {
        if (!contains(to_lower(line), "warning")) return replace_all(line, "info: ", "");
    }
    return {};
}

Toolchain::Plan Toolchain::plan_for(const BuildRequest& request) {
    const Language& language = *request.source.language;
    Plan plan{.tools = tools_of(language), .entry = {language.source_name, ""}};
    if (language.family == Family::kJava) plan.entry = find_java_entry(request.text);
    for (const std::string& argument : language.arguments) {
        plan.arguments.push_back(argument == language.source_name ? plan.entry.file_name
                                                                  : argument);
    }
    plan.compiler = confined_command(plan.tools);
    auto& words = plan.compiler.arguments;
    if (!plan.tools.empty()) words = {plan.tools.front()->program};
    std::vector<std::string> flags = request.flags.value_or(language.flags);
    // These are no part of the compiler's key, so that a precompiled header is shared.
    std::vector<std::string> linking = request.linker_flags;
    if (language.is_c_or_cpp() && !plan.tools.empty()) {
        plan.dialect = dialect_of(plan.compiler, plan.tools.front()->stamp, language, cache_);
        plan.dialect.adapt(language.family, flags, linking);
    }
    words.insert(words.end(), flags.begin(), flags.end());
    plan.text = plan.dialect.adapted_source(request.text);
    if (!request.sees_libraries) plan.guard = language.package_guard;
    Hasher hasher;
    if (language.is_c_or_cpp()) {
        if (request.sees_libraries) {
            for (const fs::path& folder :
                 request.include_folders.value_or(settings_.include_folders))
                words.push_back("-I" + folder.string());
            plan.headers_beside = headers_in(request.source.path.parent_path());
        }
        open_include_folders(root_, plan.compiler, hasher);
    }
    for (const Tool* tool : plan.tools) hasher.add(tool->stamp);
    plan.compiler_key = hasher.add_all(words).digest();
    for (const fs::path& archive : request.archives) {
        linking.insert(linking.end(), {"-Wl,--whole-archive", archive, "-Wl,--no-whole-archive"});
        plan.compiler.readable.push_back(archive);
        hasher.add_content_of(archive);
    }
    plan.arguments.insert(plan.arguments.begin(), linking.begin(), linking.end());
    for (const fs::path& header : plan.headers_beside) {
        hasher.add(header.filename().native()).add(read_source(header));
    }
    hasher.add_all(plan.arguments).add_all(language.run).add(plan.entry.file_name);
    if (request.may_trim_headers) hasher.add("trimmed");
    plan.key = hasher.add(plan.guard.text).add(request.text).digest();
    return plan;
}

bool Toolchain::compile_into(const fs::path& folder, const BuildRequest& request, const Plan& plan,
                             Build& build) {
    const Language& language = *request.source.language;
    const fs::path source = folder / plan.entry.file_name;
    Command compiler = plan.compiler;
    if (!plan.headers_beside.empty()) compiler.arguments.emplace_back("-I.");
    for (const fs::path& header : plan.headers_beside) {
        replace_file(folder / header.filename(), read_source(header));
    }
    std::optional<Compilation> compilation;
    if (language.is_c_or_cpp()) {
        Command quick = compiler;
        quick.arguments.emplace_back("-pipe");
        for (std::string& flag : fast_linker_flags()) quick.arguments.push_back(std::move(flag));
        const Preamble preamble = split_preamble(plan.text);
        std::optional<fs::path> header;
        if (language.family == Family::kCpp && !preamble.header.empty() &&
            plan.headers_beside.empty()) {
            header = precompiled_.find(preamble.header, request.source.path, plan.compiler,
                                       plan.compiler_key, language);
        }
        const bool trims = !header && request.may_trim_headers && language.family == Family::kCpp &&
                           contains(preamble.header, "<bits/stdc++.h>");
        if (trims) {
            header = folder / "fewer-includes.h";
            replace_file(*header, with_fewer_headers(preamble.header, plan.text));
        }
        if (header) {
            quick.arguments.insert(quick.arguments.end(), {"-include", *header});
            quick.readable.push_back(header->parent_path());
        }
        replace_file(source, header ? preamble.rest : plan.text);
        compilation = compile(quick, plan.arguments, folder, language);
        // A shortcut must never change a verdict: in any doubt, BOJ's own command decides.
        const bool is_certain = compilation->succeeded
                                    ? size_of_globals(folder / "Main") <= kMostGlobalsOfAnyLinker
                                    : !trims && blames_source(*compilation, plan.entry.file_name);
        if (!is_certain) compilation.reset();
    }
    if (!compilation) {
        replace_file(source, plan.text);
        compilation = plan.arguments.empty() ? Compilation{.succeeded = true}
                                             : compile(compiler, plan.arguments, folder, language);
    }
    if (!plan.guard.text.empty()) replace_file(folder / plan.guard.file_name, plan.guard.text);
    build.output = compilation->output;
    build.limit_reached = compilation->limit_reached;
    replace_file(folder / kWarningsFile, build.output);
    return compilation->succeeded;
}

Bytes Executable::globals() const {
    return language->is_c_or_cpp() ? size_of_globals(source_copy.parent_path() / "Main") : Bytes{};
}

Build Toolchain::build(const BuildRequest& request) {
    const Language& language = *request.source.language;
    const Plan plan = plan_for(request);
    Build build{.file_name = plan.entry.file_name,
                .doubts = plan.dialect.doubts_about(request.text)};
    const auto entry = cache_.find_or_make(plan.key, [&](const fs::path& folder) {
        return compile_into(folder, request, plan, build);
    });
    if (!entry && plan.dialect.lacks_intrinsics_of(request.text))
        throw Error("dialect.intrinsics", request.source.path);
    if (!entry) return build;
    build.output = read_file(*entry / kWarningsFile, megabytes(1));
    Command command = confined_command(plan.tools);
    command.readable.push_back(*entry);
    std::vector<std::string> words = language.run;
    words.insert(words.begin() + 1, plan.guard.arguments.begin(), plan.guard.arguments.end());
    for (const std::string& variable : plan.guard.environment) {
        command.environment.push_back(replace_all(variable, "{dir}", entry->native()));
    }
    for (std::string word : words) {
        if (word == "{compiler}" && !plan.tools.empty()) word = plan.tools.front()->program;
        word = replace_all(word, "{class}", plan.entry.main_class);
        command.arguments.push_back(replace_all(word, "{dir}", entry->native()));
    }
    if (needs_runtime(language)) command.arguments.front() = plan.tools.back()->program;
    build.executable = {std::move(command), &language, plan.key, *entry / plan.entry.file_name};
    return build;
}

}  // namespace judge
