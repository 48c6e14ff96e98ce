#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "engine/probe/disassembly.h"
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

std::vector<std::size_t> native_lines_missed(Worker& worker, const Executable& program,
                                             std::string_view source,
                                             const std::set<std::uint32_t>& reached) {
    const auto objdump = [&](std::vector<std::string> arguments) {
        Command tool = program.command;
        arguments.insert(arguments.begin(), "/usr/bin/objdump");
        arguments.push_back(tool.arguments.front());
        tool.arguments = std::move(arguments);
        return output_of_tool(worker, tool);
    };
    const std::optional<CodeRange> range = own_code_range(objdump({"-p", "--dwarf=aranges"}));
    if (!range) return {};
    const std::string listing = objdump({"-dl", "--inlines", "--no-show-raw-insn",
                                         "--start-address=" + std::to_string(range->start),
                                         "--stop-address=" + std::to_string(range->end)});
    std::vector<std::size_t> missed =
        lines_not_run(listing, program.source_copy.filename().string(), range->base, reached);
    // A closing brace is given the code that cleans up after an exception.
    const std::vector<std::string_view> lines = split_lines(source);
    std::erase_if(missed, [&](std::size_t line) {
        return line > lines.size() ||
               std::none_of(lines[line - 1].begin(), lines[line - 1].end(), is_word_character);
    });
    return missed;
}

}  // namespace

std::optional<ProbeRecipe> native_recipe(Session& session, BuildRequest request, Probe::Kind kind) {
    const fs::path servers = companion_program("servers");
    const bool is_traced = kind == Probe::Kind::kTraced;
    request.archives.push_back(servers / "libfork_server.a");
    if (is_traced) add_tracing(request, servers);
    // Under its own name it would look edited, and have its headers precompiled during the search.
    request.source.path += ".probe";
    request.may_trim_headers = true;
    const std::optional<Executable> built = session.toolchain.build(request).executable;
    if (!built) return std::nullopt;
    ProbeRecipe recipe{
        .server = built->command, .own_memory = megabytes(8), .is_traced = is_traced};
    // An optimiser moves code between lines.
    if (is_traced && !contains(request.text, "optimize") && !contains(request.text, "#line")) {
        recipe.lines_missed = [program = *built, text = request.text](Worker& worker,
                                                                      const auto& reached) {
            return native_lines_missed(worker, program, text, reached);
        };
    }
    return recipe;
}

}  // namespace judge
