#include "engine/suite/oracle.h"

#include <algorithm>

namespace judge {

Oracle::Oracle(Session& session, const Problem& problem, const CaseJudge& judge)
    : bounds_(problem), remarks_(judge.remarks()) {
    // An interactive reference cannot run by itself.
    if (problem.config.interactor) return;
    const fs::path& own = problem.reference.empty() ? problem.brute : problem.reference;
    if (!own.empty()) references_.emplace_back(session, problem, judge, own, bounds_.exist());
    for (const fs::path& lent : problem.lent_references) {
        references_.emplace_back(session, problem, judge, lent, bounds_.exist());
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

std::optional<TestCase> Oracle::answered(Worker& worker, TestCase test) const {
    test.answer = answer(worker, test);
    return if_as_promised(worker, std::move(test));
}

std::optional<TestCase> Oracle::answered_from_cache(Worker& worker, TestCase test) const {
    for (const Reference& reference : references_) {
        if (!test.answer) test.answer = reference.cached_answer(worker, test);
    }
    return if_as_promised(worker, std::move(test));
}

std::optional<TestCase> Oracle::if_as_promised(Worker& worker, TestCase test) const {
    if (!bounds_.exist()) return test;
    // A reference gives no answer where it overflows; a brute force may only be slow.
    if (test.answer ? bounds_.hold_for(*test.answer) : first(worker) == nullptr || is_brute())
        return test;
    remarks_.add("answer", Message("suite.past_answer_bounds"));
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
