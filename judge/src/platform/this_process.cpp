#include "platform/this_process.h"

#include <sched.h>
#include <unistd.h>

#include "platform/file_system.h"

namespace judge {
namespace {

constexpr const char* kOwnProgram = "/proc/self/exe";

const fs::path& own_prefix() {
    static const fs::path prefix = fs::read_symlink(kOwnProgram).parent_path().parent_path();
    return prefix;
}

}  // namespace

fs::path companion_program(std::string_view name) {
    return own_prefix() / "libexec" / "judge" / name;
}

fs::path shared_file(std::string_view name) {
    return own_prefix() / "share" / "judge" / name;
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
