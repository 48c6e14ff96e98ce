#include "platform/this_process.h"

#include <sched.h>
#include <unistd.h>

#include "platform/file_system.h"

namespace judge {
namespace {

constexpr const char* kOwnProgram = "/proc/self/exe";

}  // namespace

fs::path companion_program(std::string_view name) {
    static const fs::path folder =
        fs::read_symlink(kOwnProgram).parent_path().parent_path() / "libexec" / "judge";
    return folder / name;
}

std::string own_program_stamp() {
    return file_stamp(kOwnProgram);
}

unsigned usable_cores() {
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
    return static_cast<unsigned>(CPU_COUNT(&allowed));
}

std::string unguessable_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (::getentropy(bytes.data(), count) != 0) throw_errno("system.call_failed", "getentropy");
    return bytes;
}

}  // namespace judge
