#include "engine/suite/gathering.h"

#include <algorithm>

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "engine/suite/test_suite.h"
#include "library/borrow.h"
#include "platform/subprocess.h"
#include "platform/this_process.h"

namespace judge {
namespace {

// With no reference to ask, the offer's rules for inputs must at least allow the user's.
Message objection_by_rules(Session& session, Worker& worker, const Problem& merged,
                           const Offer& offer, const std::vector<FixedCase>& own_cases) {
    Problem rules{.id = merged.id,
                  .spec = offer.problem.spec,
                  .validator = offer.problem.validator,
                  .loans = merged.loans};
    if (rules.spec.empty() && rules.validator.empty()) return Message("library.unproven");
    TestSuite suite(session, rules);
    const auto objection_to = [&](const CaseText& input) {
        const Message by_spec = suite.inputs().spec_objection(input);
        return by_spec.empty() ? suite.inputs().validator_objection(worker, input) : by_spec;
    };
    for (const FixedCase& fixed : own_cases) {
        const CaseText input = CaseText::of_saved_file(fixed.input);
        if (objection_to(input).empty()) continue;
        // BOJ's samples often end a line with a space.
        const Message objection =
            objection_to(CaseText::of_text(with_tidy_line_ends(input.text())));
        if (!objection.empty()) return Message("library.refuses_case", fixed.name, objection);
    }
    return {};
}

struct Objection {
    Message reason;                // empty if there is none
    bool is_by_reference = false;  // one ran, and failed a case
};

// An id is only a folder's name: the offer must be about the problem that the user's cases are.
Objection objection_to(Session& session, Worker& worker, const Problem& merged, const Offer& offer,
                       const std::vector<FixedCase>& own_cases) try {
    const CaseJudge judge(session, merged);
    Message first;
    for (const fs::path& source : offer.problem.lent_references) {
        // It is left out only as the copy of one that the problem has already.
        if (merged.loan_of(source) == nullptr) return {};
        const Reference reference(session, merged, judge, source);
        if (reference.built() == nullptr) continue;
        const Message failure = reference.failure_among(worker, own_cases);
        if (failure.empty()) return {};
        if (first.empty())
            first = Message("library.other_problem", source.filename().string(), failure);
    }
    if (!first.empty()) return {first, true};
    return {objection_by_rules(session, worker, merged, offer, own_cases)};
} catch (const Error& error) {
    return {error.message()};
}

// Its verdict on itself would prove nothing, and must not pass for a second opinion.
void put_solution_aside(Problem& problem, const std::string& solution) {
    std::vector<fs::path> others = problem.lent_references;
    std::erase_if(others, [&](const fs::path& file) {
        return fs::file_size(file) < 2 * solution.size() + 4 && read_source(file) == solution;
    });
    if (!others.empty() || !problem.reference.empty() || !problem.brute.empty()) {
        problem.lent_references = std::move(others);
    }
}

// Where there is no input, a page's sample may show only a part of the output.
bool has_only_an_excerpt(const Problem& problem, const Offer& offer) {
    return problem.is_lone() && problem.cases.size() == 1 && !problem.config.title.empty() &&
           problem.config.title == offer.problem.config.title &&
           trim(read_head(problem.cases.front().input, Bytes{16})).empty();
}

void admit(Session& session, Worker& worker, const std::vector<Offer>& offers, Problem& problem) {
    std::vector<FixedCase> own_cases = problem.cases;
    std::erase_if(own_cases, [&](const FixedCase& fixed) {
        return fixed.answer.empty() && !problem.config.interactor;
    });
    for (const Offer& offer : offers) {
        Problem merged = with_offer(problem, offer);
        const bool adds_tests = merged.origins.used.size() > problem.origins.used.size();
        const Objection objection = adds_tests && !own_cases.empty()
                                        ? objection_to(session, worker, merged, offer, own_cases)
                                        : Objection();
        if (objection.reason.empty()) {
            problem = std::move(merged);
        } else if (objection.is_by_reference && has_only_an_excerpt(problem, offer)) {
            problem.stored_inputs.push_back(std::exchange(problem.cases, {}).front().input);
            problem.notes.push_back(Message("library.sample_is_excerpt", offer.library));
            problem = with_offer(std::move(problem), offer);
            own_cases.clear();
        } else {
            problem.origins.left_out.push_back(
                Message("library.left_out", offer.library, objection.reason));
        }
    }
}

void add_libraries(Session& session, Worker& worker, const Request& request, Problem& problem) {
    const std::vector<Offer> offers =
        session.libraries.offers_for(problem.id, problem.origins.left_out);
    if (offers.empty()) return;
    std::optional<BuildRequest> solution;
    try {
        const SourceFile source =
            choose_source(problem, session.repository.settings, request.source, request.language);
        solution = {source, read_source(source.path)};
    } catch (const Error&) {
        solution.reset();  // whoever needs one says why there is none
    }
    // Admitting may take a compile, and the solution's can go on meanwhile.
    const bool compiles_meanwhile = solution && !problem.cases.empty();
    worker.for_each(compiles_meanwhile ? 2 : 1, [&](Worker& helper, std::size_t part) {
        if (part == 0) admit(session, helper, offers, problem);
        if (part == 1) build_ahead(session, *solution);
        return true;
    });
    if (solution) put_solution_aside(problem, solution->text);
}

void fall_back_on_draft(Session& session, const fs::path& page, Problem& problem) {
    if (!problem.spec.empty() || problem.validator_uses_testlib || problem.config.interactor)
        return;
    problem.spec = problem_of_page(session, page).spec;
    if (!problem.spec.empty()) {
        problem.notes.push_back(
            Message("statement.in_use", problem.id, shell_quoted(shown_path(page))));
    } else if (!problem.can_generate() && problem.config.unsupported.empty() &&
               page.extension() != ".json") {
        problem.notes.push_back(
            Message("statement.not_whole", problem.id, shell_quoted(shown_path(page))));
    }
}

}  // namespace

Problem problem_of_page(Session& session, const fs::path& page) {
    if (!is_file(page)) throw Error("problem.no_such_source", page);
    const fs::path importer = companion_program("judge-import");
    const std::string key = Hasher()
                                .add("page")
                                .add(own_program_stamp())
                                .add(page.filename().native())
                                .add_content_of(page)
                                .digest();
    const auto entry = session.toolchain.cache().find_or_make(key, [&](const fs::path& folder) {
        make_folders(folder / "problems");
        const Finished done =
            run_trusted(session.repository.root, {importer, "page", page, folder});
        if (done.exit_code == kNotStarted) throw Error("usage.no_companion", importer, done.errors);
        if (done.exit_code != 0) throw Error("page.unread", page, trim(done.errors));
        return true;
    });
    const Repository imported{entry.value()};
    const std::vector<std::string> ids = problem_ids(imported);
    if (ids.size() != 1) throw Error("page.no_problem", page);
    return survey_problem(imported, ids.front());
}

Problem own_problem(Session& session, const Request& request) {
    const Repository& repository = session.repository;
    Problem problem{.id = request.id, .config = {.checker_unknown = true}};
    if (!request.names_file) {
        problem = load_problem(repository, resolve_id(repository, request.id));
    } else if (is_folder(repository.problem_folder(request.id))) {
        problem = load_problem(repository, request.id);
    }
    for (const fs::path& given : {request.spec, request.against}) {
        if (!given.empty() && !is_file(given)) throw Error("problem.no_such_source", given);
    }
    if (!request.spec.empty()) problem.spec = request.spec;
    if (!request.against.empty()) problem.reference = request.against;
    if (!request.page.empty()) {
        Problem page = problem_of_page(session, request.page);
        page.spec.clear();  // a draft, which waits for the libraries
        problem = with_offer(std::move(problem), {request.page.filename(), std::move(page)});
        problem.loans.clear();  // the page is the user's
    }
    return problem;
}

Problem gather_problem(Session& session, Worker& worker, const Request& request) {
    Problem problem = own_problem(session, request);
    if (request.uses_libraries) add_libraries(session, worker, request, problem);
    if (!request.page.empty()) fall_back_on_draft(session, request.page, problem);
    return problem;
}

}  // namespace judge
