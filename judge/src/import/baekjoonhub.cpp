// BaekjoonHub: 백준/<tier>/<id>. <title>/{README.md,<title>.cc,input1.txt,output1.txt}.

#include "library/baekjoonhub.h"

#include "import/scan.h"
#include "problem/boj_links.h"

namespace judge {
namespace {

std::string hub_readme(const Entry& folder) {
    const Entry* readme = folder.find("README.md");
    try {
        return readme == nullptr ? "" : readme->text();
    } catch (const Error&) {
        return "";  // its solutions are still loose files in a numbered folder
    }
}

}  // namespace

void scan_baekjoonhub(const Entry& folder, Scan& scan) {
    const auto config = hub_config(folder.path, hub_readme(folder), scan.languages);
    if (!config) return;
    scan.add(folder, [&](Found& found) {
        found.config = *config;
        found.set_boj_number(boj_number_in_url(config->url));
        for (const Entry* used : add_cases(found, folder, "sample", false)) scan.take(*used);
        if (found.cases.size() == 1 && found.cases[0].name == "sample") found.cases[0].name += "-1";
        // Whatever else is here was submitted, in one of BOJ's many languages.
        for (const Entry* file : scan.files_left(folder)) {
            if (file->name != "README.md") found.solutions.push_back(*file);
        }
    });
}

}  // namespace judge
