#include "problem/drafted_spec.h"

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"

namespace judge {

bool is_drafted_spec(const fs::path& spec) {
    return is_file(spec) && read_text(spec, megabytes(1)).starts_with(kDraftMark);
}

Message spec_listing(const fs::path& spec) {
    const std::string text = read_text(spec, megabytes(1));
    const std::vector<std::string_view> lines = split_lines(text);
    Message listing = Message::verbatim("");
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (!trim(*line).empty() && !line->starts_with('#'))
            listing = Message("statement.spec_line", *line, listing);
    }
    return listing;
}

}  // namespace judge
