#include "base/text.h"
#include "engine/probe/recipe.h"

namespace judge {
namespace {

constexpr std::uint32_t kLineOfPlace = 0xFFFF;  // as servers/tracer.py numbers them

std::vector<std::size_t> python_lines_missed(std::string_view lines_with_code,
                                             const std::set<std::uint32_t>& reached) {
    std::set<std::size_t> missed;
    for (const std::string_view word : split_words(lines_with_code)) {
        if (const auto line = parse_integer(word)) missed.insert(*line);
    }
    for (const std::uint32_t place : reached) missed.erase(place & kLineOfPlace);
    return {missed.begin(), missed.end()};
}

}  // namespace

std::optional<ProbeRecipe> python_recipe(const Program& program, Probe::Kind kind) {
    const fs::path servers = companion_program("servers");
    const std::string source = program.executable.source_copy;
    Command interpreter = program.executable.command;
    if (interpreter.arguments.back() != source) return std::nullopt;
    interpreter.arguments.pop_back();
    interpreter.readable.push_back(servers);
    const auto running = [&](std::initializer_list<std::string> script) {
        Command command = interpreter;
        command.arguments.insert(command.arguments.end(), script);
        return command;
    };
    const bool is_traced = kind == Probe::Kind::kTraced;
    ProbeRecipe recipe{
        .server = running({servers / "fork_server.py", is_traced ? "traced" : "plain", source}),
        .own_memory = megabytes(128),
        .is_traced = is_traced};
    if (is_traced) {
        recipe.lines_missed = [lister = running({servers / "tracer.py", source})](
                                  Worker& worker, const auto& reached) {
            return python_lines_missed(output_of_tool(worker, lister), reached);
        };
    }
    return recipe;
}

}  // namespace judge
