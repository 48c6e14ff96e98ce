#pragma once

#include "engine/probe/probe.h"

namespace judge {

// How the programs of one language are served.
struct ProbeRecipe {
    using LinesMissed =
        std::function<std::vector<std::size_t>(Worker&, const std::set<std::uint32_t>& reached)>;

    Command server;
    Runner::Kind runner = Runner::Kind::kForkServers;
    Bytes own_memory;     // what the server may hold beyond the program's limit
    Duration own_time{};  // and take
    bool is_traced = false;
    LinesMissed lines_missed;  // empty if they cannot be known
};

// Each gives none if the program cannot be served in that way.
std::optional<ProbeRecipe> native_recipe(Session& session, BuildRequest request, Probe::Kind kind);
std::optional<ProbeRecipe> python_recipe(const Program& program, Probe::Kind kind);
std::optional<ProbeRecipe> jvm_recipe(Session& session, const Program& program);

// What a tool prints when it is run confined; empty unless it ends well.
std::string output_of_tool(Worker& worker, const Command& tool);

}  // namespace judge
