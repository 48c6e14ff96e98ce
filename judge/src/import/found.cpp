#include "import/found.h"

#include <map>

#include "base/text.h"
#include "base/unicode.h"
#include "import/names.h"
#include "problem/cases.h"

namespace judge {

void Found::set_boj_number(const std::string& number) {
    id = number;
    config.url = boj_url(number);
}

void Found::set_title(std::string_view title) {
    config.title = composed(fitted(trim(title), 300));
}

std::vector<const Entry*> add_cases(Found& found, const Entry& folder, const std::string& prefix,
                                    bool deep) {
    const auto named = [&](const std::string& stem) {
        if (stem.starts_with(prefix)) return slug(stem, "1");
        return slug(prefix + "-" + stem);
    };
    std::vector<const Entry*> used;
    std::vector<std::pair<std::string, const Entry*>> inputs;
    std::map<std::string, const Entry*> answers;
    for (const Entry& entry : folder.children) {
        if (entry.is_folder) {
            if (!deep) continue;
            const auto inner = add_cases(found, entry, named(entry.name), true);
            used.insert(used.end(), inner.begin(), inner.end());
        } else if (const auto parsed = read_case_file_name(entry.name)) {
            if (parsed->is_input) {
                inputs.emplace_back(parsed->stem, &entry);
            } else {
                // A package's 1.out is only for show; its 1.ans comes first, and stays.
                answers.emplace(parsed->stem, &entry);
            }
        }
    }
    for (const auto& [stem, input] : inputs) {
        FoundCase& added = found.cases.emplace_back(FoundCase{named(stem), *input});
        used.push_back(input);
        if (const auto answer = answers.find(stem); answer != answers.end()) {
            added.answer = *answer->second;
            used.push_back(answer->second);
        }
    }
    return used;
}

}  // namespace judge
