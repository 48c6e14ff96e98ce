// Sources named after a problem, or kept in a folder that is: 1000.cpp, BOJ_1000/Main.java.

#include "import/folder_number.h"
#include "import/names.h"

namespace judge {

void scan_loose_files(const Entry& folder, Scan& scan) {
    bool took_cases = false;
    for (const Entry* source : scan.sources_left(folder)) {
        scan.add(*source, [&](Found& found) {
            if (is_for_another_judge(source->path)) {
                throw Error("import.another_judge", source->path);
            }
            const std::string of_folder = boj_number_of_folder(scan, *source);
            const std::string number =
                boj_number_of_source(fs::path(folder.name) / source->name, of_folder);
            if (number.empty()) throw Error("import.no_number", source->path);
            found.set_boj_number(number);
            found.solutions.push_back(*source);
            if (number != of_folder || std::exchange(took_cases, true)) return;
            for (const Entry* used : add_cases(found, folder, "", false)) scan.take(*used);
        });
    }
}

}  // namespace judge
