#pragma once

#include <map>
#include <set>

#include "model/request.h"
#include "platform/folder_events.h"
#include "problem/repository.h"

namespace judge {

// Tells when a problem's files are saved. What counts is that their state differs, however an
// editor got there. Events only make that prompt: some file systems accept a watch and then send
// nothing, as WSL's Windows drives do, so it always polls as well.
class Watcher {
  public:
    // With an empty id it watches every problem, new ones included.
    Watcher(const Repository& repository, const Request& request);

    // Waits until a problem has changed and its files have settled.
    std::string next_change();

  private:
    bool has_changed(const std::string& id);
    std::set<std::string> wait_for_events();
    std::set<std::string> new_problems();
    std::string poll_some();

    const Repository& repository_;
    const bool watches_all_;
    Request request_;  // its id is the last that was looked at
    FolderEvents events_;
    std::map<std::string, std::string> state_by_id_;
    std::string list_stamp_;  // of problems/
    std::string current_;     // the likeliest to change next
    std::string last_polled_;
};

}  // namespace judge
