// online-judge-tools: a source, and test/*.in with test/*.out. Only names say which problem it is.

#include <set>

#include "import/folder_number.h"
#include "import/names.h"

namespace judge {

void scan_oj(const Entry& folder, Scan& scan) {
    const Entry* tests = folder.find("test");
    Found read;
    if (tests == nullptr || add_cases(read, *tests, "", false).empty()) return;

    const std::vector<const Entry*> sources = scan.sources_left(folder);
    std::set<std::string> numbers{boj_number_in_name(folder.name)};
    for (const Entry* source : sources) numbers.insert(boj_number_in_name(source->stem()));
    numbers.erase("");
    if (numbers.empty() && !sources.empty()) {
        numbers.insert(boj_number_of_folder(scan, *sources.front()));
        numbers.erase("");
    }
    if (numbers.size() > 1) {
        scan.take(*tests);
        scan.skipped.push_back(Message("import.whose_cases", tests->path));
        return;
    }
    scan.add(*tests, [&](Found& found) {
        found.cases = std::move(read.cases);
        const bool is_foreign = is_for_another_judge(folder.path);
        if (!numbers.empty() && !is_foreign) {
            found.set_boj_number(*numbers.begin());
        } else if (folder.name.size() <= 2 || !numbers.empty()) {
            // A contest's folders are a, b, c...
            found.id = slug(folder.path.parent_path().stem().string() + "-" + folder.name);
        } else {
            found.id = slug(folder.name);
        }
        for (const Entry* source : sources) {
            found.solutions.push_back(*source);
            scan.take(*source);
        }
    });
}

}  // namespace judge
