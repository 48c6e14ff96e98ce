// Sources named after a problem, or kept in a folder that is: 1000.cpp, BOJ_1000/Main.java.

#include "base/text.h"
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
            const std::string own = boj_number_in_name(source->stem());
            // In "14405. 2048/2048.cc" the file is named after the title.
            const bool is_title = !of_folder.empty() && contains(folder.name, source->stem());
            const std::string& number = own.empty() || is_title ? of_folder : own;
            if (number.empty()) throw Error("import.no_number", source->path);
            found.set_boj_number(number);
            found.solutions.push_back(*source);
            if (number != of_folder || std::exchange(took_cases, true)) return;
            for (const Entry* used : add_cases(found, folder, "", false)) scan.take(*used);
        });
    }
}

}  // namespace judge
