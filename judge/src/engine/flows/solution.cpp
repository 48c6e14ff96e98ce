#include "engine/flows/solution.h"

#include "base/text.h"

namespace judge {

Problem open_problem(const Session& session, std::string& typed) {
    typed = resolve_id(session.repository, typed);
    return load_problem(session.repository, typed);
}

Message why_untested(const Problem& problem, bool fixed_only) {
    const ProblemConfig& config = problem.config;
    if (!config.unsupported.empty()) return Message("run.unsupported", config.unsupported);
    if (problem.awaits_interactor()) return Message("run.no_interactor");
    if (!problem.cases.empty() || (problem.can_generate() && !fixed_only)) return {};
    if (config.untested) return Message("run.untested");
    throw Error("run.no_cases", problem.tests_folder, problem.id);
}

}  // namespace judge
