#include "engine/probe/disassembly.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace judge {
namespace {

std::optional<std::uint64_t> hexadecimal(std::string_view word) {
    if (word.starts_with("0x")) word.remove_prefix(2);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, 16);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                    : std::nullopt;
}

struct Instruction {
    std::uint64_t address = 0;
    std::size_t function = 0;
    bool is_hook = false;
    bool ends_block = false;
    std::vector<std::size_t> lines;  // its own, and those that it was inlined into
};

struct Listing {
    std::vector<Instruction> instructions;
    std::set<std::uint64_t> jump_targets;
};

// A line of source is named only where it changes, and its callers before every instruction.
Listing parse_listing(std::string_view text, const std::string& file_name) {
    const std::string marker = "/" + file_name + ":";
    Listing listing;
    Instruction next;
    std::size_t own_line = 0;
    for (const std::string_view row : split_lines(text)) {
        const std::vector<std::string_view> words = split_words(row);
        if (row.ends_with(">:")) {
            ++next.function;
            own_line = 0;
        } else if (row.starts_with('/') || row.starts_with("inlined by ")) {
            std::size_t line = 0;
            if (const std::size_t at = row.find(marker); at != std::string_view::npos) {
                std::from_chars(row.data() + at + marker.size(), row.data() + row.size(), line);
            }
            (row.starts_with('/') ? own_line : next.lines.emplace_back()) = line;
        } else if (words.size() >= 2 && contains(row, ":\t")) {
            next.address = hexadecimal(words[0].substr(0, words[0].size() - 1)).value_or(0);
            next.is_hook =
                words[1].starts_with("call") && row.ends_with("<__sanitizer_cov_trace_pc>");
            const bool jumps = words[1].starts_with('j') || words[1] == "notrack";
            next.ends_block = jumps || words[1].starts_with("ret") || words[1] == "ud2";
            if (jumps && words.size() > 2)
                listing.jump_targets.insert(hexadecimal(words[2]).value_or(0));
            next.lines.push_back(own_line);
            listing.instructions.push_back(next);
            next.lines.clear();
        }
    }
    return listing;
}

struct CodeBlock {
    std::size_t function = 0;
    std::optional<std::uint64_t> hook_returns_to;
    std::vector<std::size_t> lines;
};

std::vector<CodeBlock> blocks_of(const Listing& listing) {
    std::vector<CodeBlock> blocks;
    const Instruction* last = nullptr;
    for (const Instruction& one : listing.instructions) {
        if (last != nullptr && last->is_hook) blocks.back().hook_returns_to = one.address;
        if (last == nullptr || last->ends_block || last->function != one.function ||
            listing.jump_targets.contains(one.address) ||
            (one.is_hook && blocks.back().hook_returns_to)) {
            blocks.push_back({one.function});
        }
        blocks.back().lines.insert(blocks.back().lines.end(), one.lines.begin(), one.lines.end());
        last = &one;
    }
    return blocks;
}

}  // namespace

std::optional<CodeRange> own_code_range(std::string_view headers) {
    std::optional<CodeRange> range;
    for (const std::string_view row : split_lines(headers)) {
        const std::vector<std::string_view> words = split_words(row);
        if (!range && words.size() > 4 && words[0] == "LOAD") {
            range = {.base = hexadecimal(words[4]).value_or(0), .start = UINT64_MAX};
        }
        if (!range || words.size() != 2) continue;
        const auto start = hexadecimal(words[0]), size = hexadecimal(words[1]);
        // What the linker has discarded is at or near 0.
        if (!start || !size || *start <= range->base + 1) continue;
        range->start = std::min(range->start, *start);
        range->end = std::max(range->end, *start + *size);
    }
    return range && range->start < range->end ? range : std::nullopt;
}

std::vector<std::size_t> lines_not_run(std::string_view listing, const std::string& file_name,
                                       std::uint64_t base, const std::set<std::uint32_t>& reached) {
    const std::vector<CodeBlock> blocks = blocks_of(parse_listing(listing, file_name));
    const auto is_reached = [&](const CodeBlock& block) {
        return block.hook_returns_to && reached.contains(*block.hook_returns_to - base);
    };
    std::set<std::size_t> entered, traced;
    std::size_t places_found = 0;
    for (const CodeBlock& block : blocks) {
        if (block.hook_returns_to) traced.insert(block.function);
        if (is_reached(block)) entered.insert(block.function);
        places_found += is_reached(block) ? 1 : 0;
    }
    if (places_found != reached.size()) return {};  // the listing was misread
    std::set<std::size_t> may_have_run = {0}, missed;
    for (const CodeBlock& block : blocks) {
        const bool may_have = block.hook_returns_to ? is_reached(block)
                                                    : entered.contains(block.function) ||
                                                          !traced.contains(block.function);
        (may_have ? may_have_run : missed).insert(block.lines.begin(), block.lines.end());
    }
    std::erase_if(missed, [&](std::size_t line) { return may_have_run.contains(line); });
    return {missed.begin(), missed.end()};
}

}  // namespace judge
