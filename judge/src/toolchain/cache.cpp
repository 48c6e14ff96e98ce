#include "toolchain/cache.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "platform/file_system.h"
#include "toolchain/cache_place.h"

namespace judge {
namespace {

using cache_parts::kEntries;
using cache_parts::kLedger;
using cache_parts::kUnfinished;

// Lists an entry's files and their sizes. Its mtime is when the entry was last used.
constexpr const char* kManifest = ".manifest";

Bytes write_manifest(const fs::path& entry) {
    std::string manifest;
    Bytes total = kilobytes(8);
    for (const auto& file : fs::recursive_directory_iterator(entry)) {
        if (!file.is_regular_file()) continue;
        total.count += file.file_size();
        manifest += std::to_string(file.file_size()) + " " +
                    file.path().lexically_relative(entry).string() + "\n";
    }
    replace_file(entry / kManifest, std::to_string(total.count) + "\n" + manifest);
    return total;
}

// A power cut, or a cleaner of old files, can damage what a rename had made whole.
bool is_whole(const fs::path& entry) {
    if (!is_file(entry / kManifest)) return false;
    const std::string manifest = read_file(entry / kManifest, megabytes(16));
    const auto lines = split_lines(manifest);
    return !lines.empty() &&
           std::all_of(lines.begin() + 1, lines.end(), [&](std::string_view line) {
               const std::size_t space = line.find(' ');
               std::error_code missing;
               const auto size = fs::file_size(entry / line.substr(space + 1), missing);
               return std::to_string(size) == line.substr(0, space);
           });
}

struct StoredEntry {
    fs::file_time_type last_used;
    Bytes size;
    fs::path folder;
};

std::vector<StoredEntry> oldest_first(const fs::path& entries) {
    std::vector<StoredEntry> stored;
    for (const FolderEntry& entry : list_folder(entries)) {
        const fs::path manifest = entries / entry.name / kManifest;
        std::error_code missing;
        const auto last_used = fs::last_write_time(manifest, missing);
        const std::string head = missing ? "" : read_head(manifest, Bytes{24});
        const auto size = parse_integer(split(head, '\n').front()).value_or(0);
        stored.push_back({last_used, {static_cast<std::uint64_t>(size)}, entries / entry.name});
    }
    std::sort(stored.begin(), stored.end(),
              [](const auto& a, const auto& b) { return a.last_used < b.last_used; });
    return stored;
}

void remove_tree(const fs::path& path) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

Bytes read_total(const Fd& ledger) {
    Bytes total;
    const auto read = read_at(ledger, {}, {reinterpret_cast<char*>(&total), sizeof total});
    return read.size() == sizeof total ? total : Bytes{};
}

void write_total(const Fd& ledger, Bytes total) {
    write_at(ledger, {}, {reinterpret_cast<const char*>(&total), sizeof total});
}

}  // namespace

Cache::Cache(Bytes limit) : limit_(limit) {
    CachePlace place = choose_cache_place();
    folder_ = std::move(place.folder);
    fallback_note_ = std::move(place.fallback_note);
    presence_ = open_for_updating(folder_ / kLedger);
    // Whatever is unfinished while no other judge runs was left by one that was killed.
    if (lock_alone(presence_)) remove_tree(folder_ / kUnfinished);
    lock_shared(presence_);
}

Cache::~Cache() {
    try {
        if (needs_trim_) trim_to({limit_.count / 4 * 3}, Duration::zero());
    } catch (const std::exception&) {
        return;  // the next judge that adds an entry tries again
    }
}

std::optional<fs::path> Cache::find(const std::string& key) {
    const fs::path entry = folder_ / kEntries / key;
    std::error_code missing;
    const auto last_used = fs::last_write_time(entry / kManifest, missing);
    if (missing || !is_whole(entry)) return std::nullopt;
    if (fs::file_time_type::clock::now() - last_used > std::chrono::minutes(1))
        touch(entry / kManifest);
    return entry;
}

std::optional<fs::path> Cache::find_or_make(const std::string& key,
                                            const std::function<bool(const fs::path&)>& fill) {
    if (auto entry = find(key)) return entry;
    {
        std::unique_lock lock(making_mutex_);
        made_.wait(lock, [&] { return being_made_.insert(key).second; });
    }
    const std::shared_ptr<void> release(nullptr, [&](void*) {
        const std::lock_guard lock(making_mutex_);
        being_made_.erase(key);
        made_.notify_all();
    });
    if (auto entry = find(key)) return entry;
    make_folders(folder_ / kUnfinished);
    make_folders(folder_ / kEntries);
    const TemporaryFolder draft(folder_ / kUnfinished);
    if (!fill(draft.path())) return std::nullopt;
    const Bytes size = write_manifest(draft.path());
    const fs::path entry = folder_ / kEntries / key;
    if (is_folder(entry) && !is_whole(entry)) remove_tree(entry);
    // If another judge got there first, its entry is as good as ours.
    std::error_code error;
    fs::rename(draft.path(), entry, error);
    if (!error) {
        record_growth(size);
    } else if (!is_folder(entry)) {
        throw Error("file.cannot_write", entry, error.message());
    }
    return entry;
}

// The ledger holds a running total, so that adding an entry does not cost a look at all the others.
// Two judges may lose each other's update; each trim counts afresh.
void Cache::record_growth(Bytes size) {
    const std::lock_guard lock(ledger_mutex_);
    Bytes total = read_total(presence_);
    const bool crossed_a_step =
        (total + size).count / (limit_.count / 4) > total.count / (limit_.count / 4);
    total = total + size;
    write_total(presence_, total);
    if (total <= limit_) return;
    needs_trim_ = true;
    // In a long run, what this judge may still be using is spared.
    if (crossed_a_step) trim_to({limit_.count / 4 * 3}, std::chrono::minutes(15));
}

// Returns the size removed; nothing if another judge is running.
std::optional<Bytes> Cache::trim_to(Bytes target, Duration spare_newer_than) {
    if (!lock_alone(presence_)) return std::nullopt;
    const std::shared_ptr<void> share_again(nullptr, [&](void*) { lock_shared(presence_); });
    const std::vector<StoredEntry> entries = oldest_first(folder_ / kEntries);
    const auto newest_to_go = fs::file_time_type::clock::now() - spare_newer_than;
    Bytes total;
    Bytes removed;
    for (const StoredEntry& entry : entries) total = total + entry.size;
    for (const StoredEntry& entry : entries) {
        const bool is_spared =
            spare_newer_than != Duration::zero() && entry.last_used > newest_to_go;
        if (is_spared || (total <= target && entry.size.count > 0)) break;
        remove_tree(entry.folder);
        total.count -= entry.size.count;
        removed = removed + entry.size;
    }
    write_total(presence_, total);
    return removed;
}

Bytes Cache::clear() {
    const std::lock_guard lock(ledger_mutex_);
    if (const auto removed = trim_to({}, Duration::zero())) return *removed;
    throw Error("cache.in_use", folder_);
}

}  // namespace judge
