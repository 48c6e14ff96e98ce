#pragma once

#include <map>
#include <set>

#include "platform/polling.h"

namespace judge {

// The system's word that files in a folder were written, made, moved or removed. It may not come.
class FolderEvents {
  public:
    FolderEvents();

    void watch(const fs::path& folder, const std::string& label);
    // False if the time ran out first.
    bool wait(Milliseconds timeout) const { return can_read(events_.get(), timeout); }
    // The labels of the folders that have had events since the last call.
    std::set<std::string> take();

  private:
    Fd events_;
    std::map<int, std::string> label_by_watch_;
    std::map<fs::path, Fd> held_;  // where only an open folder can be watched
};

}  // namespace judge
