#pragma once

#include "base/fd.h"
#include "library/collection.h"

// The libraries that a user keeps. Each is a link in libraries/, to a folder of the user's or to
// one in downloads/, so that one rename adds or updates it.
namespace judge {

struct Library {
    std::string name;
    fs::path root;
    std::string url;  // this and the commit are empty unless it was downloaded
    std::string commit;
    bool is_pinned = false;
    std::shared_ptr<const Collection> collection;  // null if its folder has gone
};

// Under $XDG_DATA_HOME. Empty if there is no home.
fs::path store_folder();

// Whether the user has agreed that libraries' programs may run unconfined.
bool has_consent();

// In natural order.
std::vector<Library> added_libraries();

// With no collection if it has not been downloaded.
Library pinned_library(const Pin& pin);

// Changes the store, while no other judge does. It first removes what a killed one left.
class StoreEditor {
  public:
    StoreEditor();

    // An empty folder, to download into.
    fs::path start_download();
    // Returns the place that it has from now on.
    fs::path finish_download(const std::string& url, const std::string& commit);

    // Each replaces what was there, and deletes a download that nothing uses any more.
    void link(const std::string& name, const fs::path& root);
    void link(const Pin& pin, const fs::path& root);
    void unlink(const std::string& name);
    void unlink(const Pin& pin);

    void record_consent() const;

    void sweep() const;

  private:
    fs::path folder_;
    Fd lock_;
    fs::path unfinished_;
};

}  // namespace judge
