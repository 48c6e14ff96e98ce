#include "runner/linux/landlock.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace judge::runner {
namespace {

// The kernel's interface, spelt out because distributions ship headers older than their kernels.
constexpr long kCreateRuleset = 444, kAddRule = 445, kRestrictSelf = 446;
constexpr std::uint64_t kExecute = 1 << 0, kWriteFile = 1 << 1, kReadFile = 1 << 2,
                        kReadFolder = 1 << 3, kMakeDeviceOrSocket = 1 << 6 | 1 << 9 | 1 << 11,
                        kRefer = 1 << 13, kTruncate = 1 << 14;
constexpr std::uint64_t kFileRights = kExecute | kWriteFile | kReadFile | kTruncate;
constexpr std::uint64_t kScopeSocketsAndSignals = 3;
constexpr int kAskVersion = 1, kRulePathBeneath = 1;

struct RulesetAttributes {
    std::uint64_t handled_files;
    std::uint64_t handled_network;
    std::uint64_t scoped;
};

struct [[gnu::packed]] PathBeneath {
    std::uint64_t allowed;
    std::int32_t descriptor;
};

void allow_descriptor(int ruleset, int descriptor, std::uint64_t rights) {
    PathBeneath rule{rights, descriptor};
    if (::syscall(kAddRule, ruleset, kRulePathBeneath, &rule, 0) == 0 || errno != EINVAL) return;
    rule.allowed &= kFileRights;  // it is not a folder
    ::syscall(kAddRule, ruleset, kRulePathBeneath, &rule, 0);
}

}  // namespace

Landlock::Landlock()
    : abi_(static_cast<int>(std::max(0L, ::syscall(kCreateRuleset, nullptr, 0, kAskVersion)))) {}

Landlock::Ruleset Landlock::build(const Job& job, std::string key) const {
    const std::uint64_t handled =
        (kRefer - 1) | (abi_ >= 2 ? kRefer : 0) | (abi_ >= 3 ? kTruncate : 0);
    const RulesetAttributes attributes{handled, 0,
                                       abi_ >= kLandlockWithSignals ? kScopeSocketsAndSignals : 0};
    Ruleset ruleset{std::move(key),
                    static_cast<int>(::syscall(kCreateRuleset, &attributes, sizeof attributes, 0))};
    if (ruleset.descriptor < 0) return ruleset;
    const auto allow_path = [&](const char* path, std::uint64_t rights) {
        constexpr std::size_t kMostHeld = 64;  // the system's own folders come first, and can go
        const int file = ::open(path, O_PATH | O_CLOEXEC);
        if (file < 0) return;
        allow_descriptor(ruleset.descriptor, file, rights);
        ruleset.held.push_back(file);
        if (ruleset.held.size() <= kMostHeld) return;
        ::close(ruleset.held.front());
        ruleset.held.erase(ruleset.held.begin());
    };
    for (const char* path : job.readable) allow_path(path, kExecute | kReadFile | kReadFolder);
    allow_path("/dev/null", handled & (kReadFile | kWriteFile | kTruncate));
    allow_path(*job.folder != '\0' ? job.folder : ".", handled & ~kMakeDeviceOrSocket);
    if (job.request.input_is_on_disk) {
        allow_descriptor(ruleset.descriptor, job.streams[0], kReadFile);
    }
    return ruleset;
}

int Landlock::ruleset_for(const Job& job) {
    constexpr std::size_t kRemembered = 6;
    // A rule holds on to a file, not to its name, so a ruleset that names an input is used once.
    std::string key;
    if (!job.request.input_is_on_disk) {
        key.append(job.folder).append(1, '\0').append(job.readable_bytes);
        for (const Ruleset& known : recent_) {
            if (known.key == key) return known.descriptor;
        }
    }
    const bool last_is_spent = !recent_.empty() && recent_.back().key.empty();
    if (last_is_spent || recent_.size() == kRemembered) {
        const auto dropped = last_is_spent ? recent_.end() - 1 : recent_.begin();
        ::close(dropped->descriptor);
        for (const int file : dropped->held) ::close(file);
        recent_.erase(dropped);
    }
    Ruleset ruleset = build(job, std::move(key));
    return ruleset.descriptor < 0 ? -1 : recent_.emplace_back(std::move(ruleset)).descriptor;
}

bool Landlock::enter(int ruleset) {
    return ::syscall(kRestrictSelf, ruleset, 0) == 0;
}

}  // namespace judge::runner
