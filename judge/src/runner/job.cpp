#include "runner/job.h"

#include <sys/socket.h>

#include <cstring>

namespace judge::runner {
namespace {

void take_strings(char*& cursor, std::uint32_t count, std::vector<char*>& strings) {
    strings.clear();
    for (; count > 0; --count, cursor += std::strlen(cursor) + 1) strings.push_back(cursor);
}

}  // namespace

bool receive_job(Job& job) {
    static char packet[kLargestPacket];
    for (;;) {
        alignas(cmsghdr) char control[CMSG_SPACE(sizeof job.streams)];
        iovec data{packet, sizeof packet};
        msghdr header{.msg_iov = &data,
                      .msg_iovlen = 1,
                      .msg_control = control,
                      .msg_controllen = sizeof control};
        const ssize_t size = ::recvmsg(kJudgeSocket, &header, MSG_CMSG_CLOEXEC);
        if (size <= 0) return false;
        // It was meant for a program that had already ended.
        if (static_cast<std::size_t>(size) < sizeof(Request)) continue;
        if (CMSG_FIRSTHDR(&header) == nullptr) return false;
        const cmsghdr* rights = CMSG_FIRSTHDR(&header);
        job.streams[kMostStreams - 1] = -1;
        std::memcpy(job.streams, CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
        break;
    }
    std::memcpy(&job.request, packet, sizeof(Request));
    job.folder = packet + sizeof(Request);
    char* cursor = packet + sizeof(Request) + std::strlen(job.folder) + 1;
    take_strings(cursor, job.request.argument_count, job.arguments);
    job.arguments.push_back(nullptr);
    take_strings(cursor, job.request.environment_count, job.environment);
    job.environment.push_back(nullptr);
    const char* readable_start = cursor;
    take_strings(cursor, job.request.readable_count, job.readable);
    job.readable_bytes = {readable_start, cursor};
    return true;
}

}  // namespace judge::runner
