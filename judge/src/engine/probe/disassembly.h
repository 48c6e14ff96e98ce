#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

// Reads what objdump says of a traced x86 program.
namespace judge {

struct CodeRange {
    std::uint64_t base = 0;  // the address that places are counted from
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

// Of the code that has line numbers, from `objdump -p --dwarf=aranges`.
std::optional<CodeRange> own_code_range(std::string_view headers);

// The lines of `file_name` that surely did not run, from `objdump -dl --inlines
// --no-show-raw-insn`.
std::vector<std::size_t> lines_not_run(std::string_view listing, const std::string& file_name,
                                       std::uint64_t base, const std::set<std::uint32_t>& reached);

}  // namespace judge
