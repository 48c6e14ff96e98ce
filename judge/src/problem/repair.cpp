#include "problem/repair.h"

#include "base/files.h"
#include "base/hash.h"

namespace judge {
namespace {

constexpr std::string_view kUnfinishedPrefix = ".judge-adding-";

std::string digest_of_answer(std::string_view answer) {
    return Hasher().add(answer).digest();
}

bool is_answer_of(const fs::path& mark, const fs::path& answer) {
    try {
        return read_head(mark, kilobytes(1)) ==
               digest_of_answer(read_file(answer, megabytes(1024)));
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

bool is_leftover(std::string_view file_name) {
    return file_name.starts_with(".judge-");
}

fs::path mark_unfinished(const FixedCase& planned, std::string_view answer) {
    fs::path mark =
        planned.answer.parent_path() / std::string(kUnfinishedPrefix).append(planned.name);
    replace_file(mark, digest_of_answer(answer));
    return mark;
}

void remove_leftovers(const fs::path& folder) {
    remove_stale_temporaries(folder);
    for (const FolderEntry& entry : list_folder(folder)) {
        if (!entry.name.starts_with(kUnfinishedPrefix)) continue;
        const std::string name = entry.name.substr(kUnfinishedPrefix.size());
        const fs::path mark = folder / entry.name;
        const fs::path answer = folder / (name + ".out");
        std::error_code read_only;
        if (!is_file(folder / (name + ".in")) && is_answer_of(mark, answer))
            fs::remove(answer, read_only);
        fs::remove(mark, read_only);
    }
}

}  // namespace judge
