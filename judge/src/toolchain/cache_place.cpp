#include "toolchain/cache_place.h"

#include "base/files.h"
#include "platform/file_system.h"

namespace judge {
namespace {

// Empty if there is no home to keep it in.
fs::path usual_cache_folder() {
    if (const auto own = environment_variable("JUDGE_CACHE_DIR"); !own.empty()) {
        return fs::absolute(own);
    }
    if (const auto base = environment_variable("XDG_CACHE_HOME"); base.starts_with('/')) {
        return fs::path(base) / "boj-judge";
    }
    const fs::path home = environment_variable("HOME");
    return home.is_absolute() && is_folder(home) ? home / ".cache" / "boj-judge" : fs::path();
}

// Empty if the folder will do.
Message objection_to(const fs::path& folder) {
    if (folder.empty()) return Message("cache.no_home");
    if (!may(Use::kAddFiles, folder)) {
        std::error_code error;
        fs::create_directories(folder, error);
        if (!error) error = obstacle_to(Use::kAddFiles, folder);
        if (error) return Message::verbatim(error.message());
    }
    // One run under sudo leaves them to root.
    for (const char* part :
         {cache_parts::kEntries, cache_parts::kUnfinished, cache_parts::kLedger}) {
        const std::error_code error = obstacle_to(Use::kWrite, folder / part);
        if (error && error != std::errc::no_such_file_or_directory) {
            return Message::verbatim(part + (": " + error.message()));
        }
    }
    const Volume volume = volume_of(folder);
    if (!volume.runs_programs) return Message("cache.noexec");
    return volume.room && *volume.room < megabytes(32) ? Message("cache.full") : Message();
}

}  // namespace

CachePlace choose_cache_place() {
    const fs::path usual = usual_cache_folder();
    const Message objection = objection_to(usual);
    if (objection.empty()) return {usual, {}};
    const fs::path shown = usual.empty() ? "~/.cache/boj-judge" : usual;
    for (const fs::path& parent : temporary_places()) {
        // Anyone can make a folder in /tmp, and we run the programs that we find in ours.
        const auto folder = own_folder_in(parent, "boj-judge");
        if (folder && objection_to(*folder).empty()) {
            return {*folder, Message("cache.fell_back", shown, objection, *folder)};
        }
    }
    throw Error("cache.nowhere", shown, objection);
}

}  // namespace judge
