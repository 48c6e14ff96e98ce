#include "workspace/last_green.h"

#include <cstring>

#include "base/files.h"
#include "base/hash.h"
#include "platform/this_process.h"
#include "workspace/problem_state.h"

namespace judge {
namespace {

std::string resolved_or_empty(const Repository& repository, const std::string& typed) {
    try {
        return resolve_id(repository, typed);
    } catch (const Error&) {
        return {};  // judging it says why
    }
}

}  // namespace

LastGreen::LastGreen(const Repository& repository, const fs::path& cache_folder,
                     const std::string& id, fs::path source, std::string language)
    : repository_(repository),
      record_(cache_folder / "last-green-1"),
      id_(resolved_or_empty(repository, id)),
      source_(std::move(source)),
      language_(std::move(language)),
      state_(id_.empty() ? "" : current_state()) {}

std::string LastGreen::current_state() const {
    return Hasher()
        .add(problem_state(repository_, id_, source_))
        .add(language_)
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
