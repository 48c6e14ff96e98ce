#pragma once

#include "cli/command.h"
#include "engine/session.h"
#include "workspace/last_green.h"

namespace judge {

// The arguments that say what to judge: an id or a source file, and where else tests come from.
class TargetOptions {
  public:
    void declare(Synopsis& synopsis);

    // The one around the current folder; for a file, else the one around it, or none.
    Repository repository_for(const std::vector<std::string>& typed) const;

    // For a source file, or for an id, which is left as it was typed.
    Request request(Session& session, const std::string& typed) const;
    // The same for a command on one problem, which need not be named inside its folder.
    Request only_request(Session& session, const std::string& typed) const;

    // The first option that was given and is about one problem; empty if none is.
    std::string option_for_one() const;

  private:
    std::string problem_of(Session& session, const Request& request) const;

    std::string source_;
    std::string language_;
    std::string problem_;
    std::string page_;
    std::string spec_;
    std::string against_;
    bool uses_libraries_ = true;
};

LastGreen last_green_of(Session& session, const Request& request);

}  // namespace judge
