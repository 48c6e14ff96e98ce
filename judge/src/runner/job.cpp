#include "runner/job.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstring>

namespace judge::runner {
namespace {

void take_strings(char*& cursor, std::uint32_t count, std::vector<char*>& strings) {
    strings.clear();
    for (; count > 0; --count, cursor += std::strlen(cursor) + 1) strings.push_back(cursor);
}

bool receive_order(Order& order, int (&streams)[kMostStreams]) {
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof streams)];
    iovec data{&order, sizeof order};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = control,
                  .msg_controllen = sizeof control};
    // Asleep in recvmsg, it would be woken for nothing each time the judge takes a reply.
    pollfd ready{kJudgeSocket, POLLIN, 0};
    ::poll(&ready, 1, -1);
    if (::recvmsg(kJudgeSocket, &header, MSG_WAITALL) != sizeof order) return false;
    const cmsghdr* rights = CMSG_FIRSTHDR(&header);
    if (rights == nullptr) return order.kind != Order::Kind::kStart;
    streams[kMostStreams - 1] = -1;
    std::memcpy(streams, CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    for (const int stream : streams) ::fcntl(stream, F_SETFD, FD_CLOEXEC);
    return true;
}

}  // namespace

bool receive_job(Job& job) {
    static char packet[kLargestPacket];
    Order order{};
    // Any other order was meant for a program that had already ended.
    do {
        if (!receive_order(order, job.streams)) return false;
    } while (order.kind != Order::Kind::kStart);
    for (std::int64_t received = 0; received < order.amount;) {
        const ssize_t size = ::recv(kJudgeSocket, packet + received, order.amount - received, 0);
        if (size <= 0) return false;
        received += size;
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
