#pragma once

#include <functional>

#include "base/fd.h"

namespace judge {

// Work in a child process, so that it can be dropped at any point, as Ctrl-C would drop it.
// The parent must have no other thread.
class BackgroundJob {
  public:
    // `work` must not throw. It calls its argument once it has nothing more to show.
    using Work = std::function<void(const std::function<void()>& mark_done)>;

    explicit BackgroundJob(const Work& work);
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob();

    bool is_done() const;

  private:
    Pipe lifeline_ = make_pipe();  // the child closes its end when it is done
    Pipe leash_ = make_pipe();     // its end closes when the parent ends, however it does
    int process_;
};

}  // namespace judge
