#include "platform/linking.h"

#include <elf.h>

#include <algorithm>
#include <cstring>

#include "base/files.h"

namespace judge {

std::vector<std::string> fast_linker_flags() {
    if (is_file("/usr/bin/ld.mold")) return {"-fuse-ld=mold", "-Wl,--no-fork"};
    if (is_file("/usr/bin/ld.lld")) return {"-fuse-ld=lld"};
    if (is_file("/usr/bin/ld.gold")) return {"-fuse-ld=gold"};
    return {};
}

bool has_huge_globals(const fs::path& program) {
    if (!is_file(program)) return false;
    const std::string head = read_head(program, kilobytes(4));
    Elf64_Ehdr file{};
    std::memcpy(&file, head.data(), std::min(head.size(), sizeof file));
    for (std::size_t i = 0; i < file.e_phnum; ++i) {
        Elf64_Phdr segment{};
        const std::size_t offset = file.e_phoff + i * sizeof segment;
        if (offset > head.size() || head.size() - offset < sizeof segment) break;
        std::memcpy(&segment, head.data() + offset, sizeof segment);
        if (Bytes{segment.p_memsz} > megabytes(1024)) return true;
    }
    return false;
}

}  // namespace judge
