#pragma once

#include <string_view>
#include <vector>

#include "runner/protocol.h"

namespace judge::runner {

inline constexpr int kJudgeSocket = 0;

// A request, unpacked. Its strings last until the next one is received.
struct Job {
    Request request{};
    int streams[kMostStreams] = {};  // -1 for one that did not come
    const char* folder = nullptr;
    std::vector<char*> arguments;    // ends in null
    std::vector<char*> environment;  // ends in null
    std::vector<char*> readable;
    std::string_view readable_bytes;
};

// False when the judge has gone.
bool receive_job(Job& job);

}  // namespace judge::runner
