#pragma once

#include <cstdint>

// Most solutions only read, allocate and print. One process can then serve input after input, by
// putting its memory back as it was, which is several times quicker than a fork.
namespace judge::servers {

// In the server, once.
void prepare_rewinding();

// In a child. Returns once for each input that the child serves; it answers for all but the last.
void offer_rewinding(long control_socket);

// In the server, once a child has ended: the part of its time that it has answered for.
std::int64_t take_reported_cpu_us();

}  // namespace judge::servers
