#include <algorithm>

#include "engine/probe/recipe.h"

namespace judge {

std::optional<ProbeRecipe> jvm_recipe(Session& session, const Program& program) {
    Command command = program.executable.command;
    std::vector<std::string>& words = command.arguments;
    const auto what_to_run = std::find_if(words.begin(), words.end(), [](const std::string& word) {
        return word == "-cp" || word == "-jar";
    });
    const Language* java = language_with_id(session.repository.settings.languages, "java");
    if (what_to_run == words.end() || java == nullptr) return std::nullopt;
    const fs::path source = companion_program("servers") / "JudgeServer.java";
    const auto server = session.toolchain.build({{source, java}, read_source(source)}).executable;
    if (!server) return std::nullopt;
    const fs::path classes = server->source_copy.parent_path();
    command.readable.push_back(classes);
    // The solution's classes last for one input, which is too short for the better compiler.
    words.insert(words.erase(what_to_run),
                 {"-Xmn32m", "-XX:TieredStopAtLevel=1", "-cp", classes, "JudgeServer"});
    return ProbeRecipe{.server = std::move(command),
                       .runner = Runner::Kind::kSolutions,
                       .own_memory = megabytes(256),
                       .own_time = std::chrono::milliseconds(500)};
}

}  // namespace judge
