#pragma once

#include <vector>

#include "model/language.h"

namespace judge {

// Knows sources, cases and settings from other files, so that a slip in an option that names an
// output costs no work. It needs no repository.
class UserFiles {
  public:
    UserFiles();

    // Throws if writing to `file`, which is absolute, would replace or make one of those.
    void protect(const fs::path& file);

  private:
    struct Link {
        fs::path name;
        fs::path target;
    };

    void find_links(const fs::path& path);
    std::vector<fs::path> names_through_links(const fs::path& real);
    Message kind_of(const fs::path& name) const;

    fs::path root_;  // empty outside a repository
    std::vector<Language> languages_ = built_in_languages();
    std::vector<Link> links_;
    bool has_found_links_ = false;
};

}  // namespace judge
