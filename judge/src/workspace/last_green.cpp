#include "workspace/last_green.h"

#include <cstring>

#include "base/files.h"
#include "base/hash.h"
#include "platform/this_process.h"
#include "workspace/problem_state.h"

namespace judge {
namespace {

// Its id is empty if there is no such problem.
Request resolved(const Repository& repository, Request request) {
    try {
        if (!request.names_file) request.id = resolve_id(repository, request.id);
    } catch (const Error&) {
        request.id.clear();  // judging it says why
    }
    return request;
}

}  // namespace

LastGreen::LastGreen(const Repository& repository, const fs::path& cache_folder, Request request,
                     std::vector<fs::path> lent)
    : repository_(repository),
      record_(cache_folder / "last-green-1"),
      request_(resolved(repository, std::move(request))),
      lent_(std::move(lent)),
      state_(request_.id.empty() ? "" : current_state()) {}

std::string LastGreen::current_state() const {
    return Hasher()
        .add(problem_state(repository_, request_))
        .add(folders_state(lent_))
        .add(request_.id)
        .add(request_.language)
        .add(own_program_stamp())
        .add(environment_variable("PATH"))
        .digest();
}

// The state covers the judge's own file, so the facts' layout is the one that was written.
std::optional<TestFacts> LastGreen::recorded() const {
    // The state leaves out compilers and their headers, which seldom change.
    constexpr auto kTrustedFor = std::chrono::minutes(15);
    std::error_code missing;
    const auto written = fs::last_write_time(record_, missing);
    if (missing || state_.empty() || fs::file_time_type::clock::now() - written > kTrustedFor) {
        return std::nullopt;
    }
    const std::string record = read_head(record_, kilobytes(1));
    TestFacts facts;
    if (!record.starts_with(state_) || record.size() != state_.size() + sizeof facts)
        return std::nullopt;
    std::memcpy(&facts, record.data() + state_.size(), sizeof facts);
    return facts;
}

void LastGreen::on_result(const ProblemResult& result) {
    std::error_code missing;
    fs::remove(record_, missing);
    // The record cannot hold notes, and a copy must not leave them out.
    if (result.verdict != Verdict::kAC || result.notes.size() > result.worth.assumptions.size())
        return;
    try {
        // If a file was saved meanwhile, this state will never be seen again.
        create_file(record_, state_ + std::string(reinterpret_cast<const char*>(&result.facts),
                                                  sizeof result.facts));
    } catch (const Error&) {
        return;  // a full disk costs only a second judging
    }
}

}  // namespace judge
