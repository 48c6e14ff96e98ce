#include "engine/flows/mutation.h"

#include "base/hash.h"
#include "base/text.h"
#include "engine/search/search.h"
#include "engine/search/shrink.h"
#include "problem/new_case.h"
#include "source/mutants.h"

namespace judge {
namespace {

enum class Fate { kSetAside, kKilled, kSurvived };

struct Planted {
    Fate fate = Fate::kSetAside;
    std::optional<Program> program;
};

std::string machine_code_key(const Program& program) {
    return Hasher().add_content_of(program.executable.command.arguments.front()).digest();
}

void look_for_killer(Worker& worker, TestSuite& suite, const Program& mutant,
                     const Program& original, const MutationOptions& options, Survivor& survivor) {
    if (!suite.problem().can_generate()) return;
    const Trial trial = trial_for_search(suite, mutant);
    SearchProgress unwatched;
    std::optional<Failure> found =
        search(worker, suite, trial, {.time = options.search_time}, unwatched).failure;
    if (!found) return;
    found = shrink(worker, suite, trial, std::move(*found), 2 * options.search_time);
    // An input that the solution itself fails would say nothing about the planted fault.
    if (suite.judge(worker, original, found->test).verdict != Verdict::kAC) return;
    survivor.killer = std::move(found->result);
    if (options.saves)
        survivor.saved_as = keep_as_fixed_case(suite.problem(), "mutant", found->test.input.text(),
                                               found->test.answer_text());
}

}  // namespace

void plant_faults(Session& session, Worker& worker, TestSuite& suite,
                  const MutationOptions& options, AuditResult& result) {
    const Problem& problem = suite.problem();
    const SourceFile source = choose_source(problem, session.repository.settings);
    result.source = source.path;
    const std::string name = source.path.filename();
    if (!source.language->is_c_or_cpp()) {
        return result.findings.push_back({true, Message("audit.not_mutated", name)});
    }
    const Submission original = submit(session, problem, source);
    if (!original.program ||
        grade_or_throw(worker, suite, *original.program).verdict() != Verdict::kAC) {
        return result.findings.push_back({false, Message("audit.red_solution", name, problem.id)});
    }
    const std::string original_code = machine_code_key(*original.program);
    const std::vector<Mutant> mutants = mutants_of(original.request.text);
    session.toolchain.precompiled_headers().expect_more_sources(mutants.size());
    std::vector<Planted> planted(mutants.size());
    worker.for_each(mutants.size(), [&](Worker& helper, std::size_t i) {
        auto program = submit(session, problem, BuildRequest{source, mutants[i].source}).program;
        if (!program || machine_code_key(*program) == original_code) return true;
        const bool dies = is_rejection(grade_or_throw(helper, suite, *program).verdict());
        planted[i] = {dies ? Fate::kKilled : Fate::kSurvived, std::move(program)};
        return true;
    });
    MutationScore score;
    for (std::size_t i = 0; i < mutants.size(); ++i) {
        if (planted[i].fate == Fate::kSetAside) ++score.set_aside;
        if (planted[i].fate == Fate::kKilled) ++score.killed;
        if (planted[i].fate != Fate::kSurvived) continue;
        score.survivors.push_back({mutants[i].line, mutants[i].before, mutants[i].after});
        look_for_killer(worker, suite, *planted[i].program, *original.program, options,
                        score.survivors.back());
    }
    result.mutation = std::move(score);
}

}  // namespace judge
