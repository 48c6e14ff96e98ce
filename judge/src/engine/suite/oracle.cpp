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

Reply Oracle::ask(Worker& worker, const TestCase& test, Question question) const {
    bool has_overflowed = false;
    for (const Reference& reference : references_) {
        Reply reply = (reference.*question)(worker, test);
        if (reply.text) return reply;
        has_overflowed |= reply.has_overflowed;
    }
    return {.has_overflowed = has_overflowed};
}

std::optional<CaseText> Oracle::answer(Worker& worker, const TestCase& test) const {
    return ask(worker, test, &Reference::answer).text;
}

std::optional<TestCase> Oracle::answered(Worker& worker, TestCase test) const {
    Reply reply = ask(worker, test, &Reference::answer);
    return if_as_promised(std::move(test), std::move(reply));
}

std::optional<TestCase> Oracle::answered_from_cache(Worker& worker, TestCase test) const {
    Reply reply = test.answer ? Reply{test.answer} : ask(worker, test, &Reference::cached_answer);
    return if_as_promised(std::move(test), std::move(reply));
}

std::optional<TestCase> Oracle::if_as_promised(TestCase test, Reply reply) const {
    test.answer = std::move(reply.text);
    if (!bounds_.exist() || (test.answer ? bounds_.hold_for(*test.answer) : !reply.has_overflowed))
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
