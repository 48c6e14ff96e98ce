#include "library/borrow.h"

#include <set>

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"

namespace judge {
namespace {

// The same for two copies of a case or a program, however their lines end. It reads only a start.
std::string likeness(const fs::path& file) {
    constexpr Bytes kHead = kilobytes(16);
    const std::string head = read_head(file, kHead);
    Hasher hasher;
    for (const std::string_view word : split_words(head)) hasher.add(word);
    if (head.size() == kHead.count) hasher.add(std::to_string(fs::file_size(file)));
    return hasher.digest();
}

class Borrower {
  public:
    Borrower(Problem& problem, const Offer& offer)
        : problem_(problem), lent_(offer.problem), library_(offer.library) {}

    bool borrow() {
        const ProblemConfig before = problem_.config;
        borrow_facts();
        borrow_check();
        borrow_inputs();
        std::vector<fs::path> own = problem_.lent_references;
        own.insert(own.end(), {problem_.reference, problem_.brute});
        add_new(lent_.lent_references, own, problem_.lent_references);
        return has_lent_ || before.limits != problem_.config.limits ||
               before.checker != problem_.config.checker;
    }

  private:
    const fs::path& lend(const fs::path& file) {
        if (file.empty()) return file;
        const Loan* loan = lent_.loan_of(file);
        (problem_.loans[file] = loan == nullptr ? Loan() : *loan).library = library_;
        has_lent_ = true;
        return file;
    }

    void add_new(const std::vector<fs::path>& offered, const std::vector<fs::path>& known,
                 std::vector<fs::path>& into) {
        if (offered.empty()) return;
        std::set<std::string> seen;
        for (const fs::path& file : known) {
            if (!file.empty()) seen.insert(likeness(file));
        }
        for (const fs::path& file : offered) {
            if (seen.insert(likeness(file)).second) into.push_back(lend(file));
        }
    }

    void borrow_facts() {
        ProblemConfig& own = problem_.config;
        const ProblemConfig& theirs = lent_.config;
        if (own.title.empty()) own.title = theirs.title;
        if (own.url.empty()) own.url = theirs.url;
        if (!own.limits.time && own.language_limits.empty())
            own.language_limits = theirs.language_limits;
        if (!own.limits.time) own.limits.time = theirs.limits.time;
        if (!own.limits.memory) own.limits.memory = theirs.limits.memory;
        if (!own.extra_time) own.extra_time = theirs.extra_time;
        if (!own.extra_memory) own.extra_memory = theirs.extra_memory;
        own.subtasks |= theirs.subtasks;
        own.ungraded_samples |= theirs.ungraded_samples;
        if (problem_.cases.empty() && own.unsupported.empty()) own.unsupported = theirs.unsupported;
    }

    void borrow_check() {
        ProblemConfig& own = problem_.config;
        const ProblemConfig& theirs = lent_.config;
        // The mark also tells how the cases were saved.
        if (problem_.cases.empty()) own.checker_unknown &= theirs.checker_unknown;
        const bool awaits_checker =
            own.checker && own.checker->rule().has_many_answers && theirs.checker;
        if (!own.checker || awaits_checker) {
            own.checker = theirs.checker;
            if (own.checker && own.checker->rule().runs_program)
                problem_.checker = lend(lent_.checker);
        }
        if (own.is_known_not_interactive || !problem_.interactor.empty()) return;
        if (!own.interactor) own.is_known_not_interactive = theirs.is_known_not_interactive;
        if (!theirs.interactor) return;
        own.interactor = theirs.interactor;
        problem_.interactor = lend(lent_.interactor);
    }

    void borrow_inputs() {
        // A spec and a validator may each rely on the other, so the two are lent together. One that
        // stands alone also filters for the user's spec, which may have been drafted from it.
        const bool filters = lent_.spec.empty() && problem_.loan_of(problem_.spec) == nullptr;
        if (problem_.validator.empty() && (problem_.spec.empty() || filters)) {
            if (problem_.spec.empty()) problem_.spec = lend(lent_.spec);
            problem_.validator = lend(lent_.validator);
            problem_.validator_uses_testlib = lent_.validator_uses_testlib;
        }
        add_new(lent_.generators, problem_.generators, problem_.generators);
        if (lent_.cases.empty() && lent_.stored_inputs.empty()) return;
        std::set<std::string> seen;
        for (const FixedCase& fixed : problem_.cases) seen.insert(likeness(fixed.input));
        for (const fs::path& input : problem_.stored_inputs) seen.insert(likeness(input));
        const std::string prefix = problem_.cases.empty() ? "" : library_ + "/";
        for (const FixedCase& fixed : lent_.cases) {
            if (!seen.insert(likeness(fixed.input)).second) continue;
            problem_.cases.push_back({prefix + fixed.name, lend(fixed.input), fixed.answer});
        }
        for (const fs::path& input : lent_.stored_inputs) {
            if (seen.insert(likeness(input)).second) problem_.stored_inputs.push_back(lend(input));
        }
    }

    Problem& problem_;
    const Problem& lent_;
    const std::string& library_;
    bool has_lent_ = false;
};

}  // namespace

Problem with_offer(Problem problem, const Offer& offer) {
    if (Borrower(problem, offer).borrow()) problem.origins.used.push_back(offer.library);
    // As import marks one that awaits its interactor.
    if (problem.config.interactor && problem.interactor.empty()) problem.config.untested = true;
    return problem;
}

Problem with_every_offer(Problem problem, const Libraries& libraries) {
    for (const Offer& offer : libraries.offers_for(problem.id, problem.origins.left_out)) {
        problem = with_offer(std::move(problem), offer);
    }
    return problem;
}

}  // namespace judge
