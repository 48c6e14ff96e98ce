#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/decode.h"

namespace judge {

// The one way into the repository. It refuses a path that a link leads out of it, writes nothing
// in a dry run, and keeps other imports waiting while it lives.
// Changes are planned first, and then made together by `commit`.
class Destination {
  public:
    // Asked for when it is needed, so that a package's cases are not all in memory at once.
    using Content = std::function<std::string()>;

    Destination(const fs::path& root, bool dry_run);

    // These two count what is planned.
    bool exists(const fs::path& file) const;
    std::string text_of(const fs::path& file, TextKind kind) const;
    bool is_inside(const fs::path& file) const;

    void create(const fs::path& file, Content content);
    void create(const fs::path& file, const std::string& content);
    void replace(const fs::path& file, const std::string& content);
    void remove(const fs::path& file);

    // Makes the change to `first`, then the others in their order. Gives the files written.
    std::vector<fs::path> commit(const fs::path& first = {});
    // Forgets what was planned and recorded since the last commit.
    void abandon();

    // The record, .judge/imported, says what each solution and case held when it came. Without it
    // an edited copy could not be told from a second solution.
    void record(const fs::path& file, const std::string& digest);
    bool is_recorded(const fs::path& file, const std::string& digest) const;
    // The file under `folder` that came with this digest, if it is still there.
    std::optional<fs::path> recorded_as(const fs::path& folder, const std::string& digest) const;
    void save_record();

    // Of a writer that was killed.
    void clear_leftovers(const fs::path& folder) const;

  private:
    enum class Action { kCreate, kReplace, kRemove };
    struct Change {
        Action action;
        fs::path file;
        Content content;
    };
    using RecordLine = std::pair<std::string, std::string>;  // path and digest

    void admit(const fs::path& file) const;
    void plan(Change change);
    static void make(const Change& change);
    fs::path record_file() const { return root_ / ".judge" / "imported"; }

    fs::path root_;
    bool dry_run_;
    Fd lock_;
    std::vector<Change> planned_;
    std::map<fs::path, std::size_t> last_change_;  // its place in `planned_`
    std::set<RecordLine> record_;
    std::vector<RecordLine> uncommitted_lines_;
    bool record_changed_ = false;
};

// Blind to whitespace at the ends of lines and of the text, which sources strip differently.
std::string content_digest(std::string_view text);

}  // namespace judge
