#include "platform/this_process.h"

#include <sys/random.h>
#include <unistd.h>

#include "platform/file_system.h"
#include "platform/host.h"

namespace judge {
namespace {

fs::path own_place() {
    const fs::path program = own_program();
    return fs::is_symlink(program) ? fs::read_symlink(program) : program;
}

const fs::path& own_prefix() {
    static const fs::path prefix = own_place().parent_path().parent_path();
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
    return file_stamp(own_program());
}

std::string unguessable_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (::getentropy(bytes.data(), count) != 0) throw_errno("system.call_failed", "getentropy");
    return bytes;
}

}  // namespace judge
