#include "base/files.h"
#include "base/text.h"
#include "engine/probe/recipe.h"

namespace judge {
namespace {

std::string without_optimisation_pragmas(std::string_view source) {
    std::string text;
    for (const std::string_view line : split_lines(source)) {
        const bool is_one = trim(line).starts_with("#pragma GCC optimize") &&
                            line.find_first_of("*\\") == std::string_view::npos;
        text.append(is_one ? "" : line).push_back('\n');
    }
    return text;
}

// At -Og each branch of the source is still a branch, and each statement stays in its block.
void add_tracing(BuildRequest& request, const fs::path& servers) {
    if (!request.flags) request.flags = request.source.language->flags;
    request.flags->insert(request.flags->end(),
                          {"-Og", "-g1", "-w", "-fsanitize-coverage=trace-pc,trace-cmp"});
    request.text = without_optimisation_pragmas(request.text);
    request.archives.push_back(servers / "libtracer.a");
    request.linker_flags.emplace_back("-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free");
}

}  // namespace

std::optional<ProbeRecipe> native_recipe(Session& session, BuildRequest request, Probe::Kind kind) {
    const fs::path servers = companion_program("servers");
    const bool is_traced = kind == Probe::Kind::kTraced;
    request.archives.push_back(servers / "libfork_server.a");
    if (is_traced) add_tracing(request, servers);
    // Under its own name it would look edited, and have its headers precompiled during the search.
    request.source.path += ".probe";
    const std::optional<Executable> built = session.toolchain.build(request).executable;
    if (!built) return std::nullopt;
    return ProbeRecipe{
        .server = built->command, .own_memory = megabytes(8), .is_traced = is_traced};
}

}  // namespace judge
