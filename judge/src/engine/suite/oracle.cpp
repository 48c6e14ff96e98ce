#include "engine/suite/oracle.h"

#include <algorithm>

namespace judge {

Oracle::Oracle(Session& session, const Problem& problem, const CaseJudge& judge) {
    // An interactive reference cannot run by itself.
    if (problem.config.interactor) return;
    const fs::path& own = problem.reference.empty() ? problem.brute : problem.reference;
    if (!own.empty()) references_.emplace_back(session, problem, judge, own);
    for (const fs::path& lent : problem.lent_references) {
        references_.emplace_back(session, problem, judge, lent);
    }
}

const Reference* Oracle::first(Worker& worker) const {
    for (const Reference& reference : references_) {
        if (reference.trusted(worker) != nullptr) return &reference;
    }
    return nullptr;
}

bool Oracle::is_brute() const {
    return !references_.empty() && std::ranges::all_of(references_, &Reference::is_brute);
}

std::optional<CaseText> Oracle::answer(Worker& worker, const TestCase& test) const {
    for (const Reference& reference : references_) {
        if (auto text = reference.answer(worker, test)) return text;
    }
    return std::nullopt;
}

std::optional<CaseText> Oracle::cached_answer(Worker& worker, const TestCase& test) const {
    for (const Reference& reference : references_) {
        if (auto text = reference.cached_answer(worker, test)) return text;
    }
    return std::nullopt;
}

Message Oracle::crash() const {
    return references_.empty() ? Message() : references_.front().crash();
}

void Oracle::require_some_answer(const TestFacts& facts) const {
    if (!is_brute() || references_.front().is_lent() || facts.unanswered < facts.generated) return;
    const Message useless("suite.brute_finishes_nothing", references_.front().source());
    throw Error(crash().empty() ? useless : Message("crash.because", useless, crash()));
}

}  // namespace judge
