#pragma once

#include "base/fd.h"

namespace judge {

// A runner process, and the socket to it.
class RunnerLink {
  public:
    RunnerLink() = default;
    RunnerLink(const RunnerLink&) = delete;
    RunnerLink& operator=(const RunnerLink&) = delete;
    ~RunnerLink() { hang_up(); }

    // These are the runner's two arguments.
    void spawn(const char* kind, const fs::path& parent_folder);
    // Returns once the runner has cleaned up and ended.
    void hang_up();

    // False if the runner has gone.
    bool send(std::string packet, std::initializer_list<int> streams);
    bool send(std::string_view bytes);
    bool receive(void* packet, std::size_t size);

    int socket() const { return socket_.get(); }
    int process() const { return process_; }

  private:
    Fd socket_;
    int process_ = 0;
};

}  // namespace judge
