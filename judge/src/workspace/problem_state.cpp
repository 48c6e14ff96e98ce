#include "workspace/problem_state.h"

#include "base/files.h"
#include "base/hash.h"
#include "platform/file_system.h"
#include "problem/cases.h"
#include "problem/settings_file.h"

namespace judge {
namespace {

class StateTaker {
  public:
    explicit StateTaker(const std::function<void(const fs::path&)>& on_folder)
        : on_folder_(on_folder) {}

    std::vector<FolderEntry> enter(const fs::path& folder) {
        if (on_folder_) on_folder_(folder);
        std::vector<FolderEntry> entries = list_folder(folder);
        std::erase_if(entries, [](const FolderEntry& entry) { return is_clutter(entry.name); });
        return entries;
    }

    void add_file(const fs::path& file) { hasher_.add(file.native()).add(file_stamp(file)); }

    // A clock may be too coarse to tell two saves apart. One that is too large must stay unread.
    void add_source(const fs::path& file) {
        add_file(file);
        if (is_file(file) && fs::file_size(file) <= megabytes(1).count)
            hasher_.add_content_of(file);
    }

    void add_tree(const fs::path& folder, int depth = 0) {
        constexpr int kDeepest = 17;  // links can form a loop
        for (const FolderEntry& entry : enter(folder)) {
            if (!entry.is_folder) add_file(folder / entry.name);
            if (entry.is_folder && depth < kDeepest) add_tree(folder / entry.name, depth + 1);
        }
    }

    std::string digest() const { return hasher_.digest(); }

  private:
    const std::function<void(const fs::path&)>& on_folder_;
    Hasher hasher_;
};

}  // namespace

std::string problem_state(const Repository& repository, const Request& request,
                          const std::function<void(const fs::path&)>& on_folder) {
    StateTaker state(on_folder);
    try {
        const fs::path folder = repository.problem_folder(request.id);
        // Notes, and a program built by hand, change nothing.
        for (const FolderEntry& entry : state.enter(folder)) {
            if (entry.name == "problem.json" ||
                language_of_file(repository.settings.languages, entry.name) != nullptr) {
                state.add_source(folder / entry.name);
            }
        }
        for (const fs::path& named :
             {request.source, request.page, request.spec, request.against}) {
            if (named.empty()) continue;
            if (on_folder) on_folder(named.parent_path());
            state.add_source(named);
        }
        state.add_file(repository.root / kSettingsFileName);
        state.add_tree(find_tests_folder(repository, request.id));
    } catch (const Error&) {
        return state.digest() + " unreadable";
    }
    return state.digest();
}

std::string folders_state(const std::vector<fs::path>& folders) try {
    const std::function<void(const fs::path&)> nobody;
    StateTaker state(nobody);
    for (const fs::path& folder : folders) state.add_tree(folder);
    return state.digest();
} catch (const Error&) {
    return "unreadable";
}

}  // namespace judge
