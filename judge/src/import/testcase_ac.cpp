// testcase.ac: <id>/{metadata.yaml,correct_*,generator_*,singlegen_*,rejected_*,testcase_*,...}.

#include "library/testcase_ac.h"

#include <algorithm>

#include "base/text.h"
#include "import/names.h"
#include "import/scan.h"

namespace judge {
namespace {

bool is_testcase_ac_problem(const Entry& folder, const Scan& scan) {
    for (const Entry& file : folder.children) {
        if (scan.is_source(file) && file.name.starts_with("correct_")) return true;
    }
    const Entry* metadata = folder.find("metadata.yaml");
    try {
        const std::string text = metadata == nullptr ? "" : metadata->text();
        return contains(text, "timeLimitMs") || contains(text, "externalLink");
    } catch (const Error&) {
        return true;  // reading it again reports why
    }
}

void name_collected_problem(const Entry& folder, const std::string& url, Found& found) {
    std::string number = boj_number_in_url(url);
    if (url.empty()) number = boj_number_in_name(folder.name);
    if (!number.empty()) {
        found.set_boj_number(number);
        return;
    }
    // testcase/koi/2024/1/high/2 becomes koi-2024-1-high-2.
    const std::string& path = folder.path.native();
    const std::size_t start = path.rfind("/testcase/");
    found.id = slug(start == path.npos ? folder.name : path.substr(start + 10));
    if (!boj_number(found.id).empty()) found.id = "problem-" + found.id;
    if (url.starts_with("http")) found.config.url = url;
}

// Where a program goes in testcases/<id>/, without its extension. Empty if it is none of these.
std::string collected_role(const std::string& stem) {
    if (stem == "validator" || stem == "checker") return stem;
    for (const auto& [theirs, ours] : {std::pair<std::string_view, std::string>{"generator", "gen"},
                                       {"singlegen", "gen-once"},
                                       {"rejected", "wrong/rejected"}}) {
        if (!stem.starts_with(theirs)) continue;
        std::string label = stem.substr(theirs.size());
        label = slug(label.erase(0, label.find_first_not_of('_')), "1");
        // The judge would run gen-once* only once.
        return ours + (ours == "gen" && label.starts_with("once") ? "_" : "-") + label;
    }
    return "";
}

struct CollectedProgram {
    Entry content;
    std::string extension;
    const Language* language;
    std::string unknown_language;  // what "codes" asks for, if the judge has no such language
};

// A first line tells the judge what the extension cannot, such as PyPy3 from Python 3.
CollectedProgram in_stated_language(const Entry& source, const std::string& stated,
                                    const Scan& scan) {
    const Language* language = language_with_id(scan.languages, our_language_id(stated));
    if (language == nullptr || language->extensions.empty()) {
        return {source, source.extension(), language_of_file(scan.languages, source.name), stated};
    }
    const auto& fitting = language->extensions;
    const bool fits = std::count(fitting.begin(), fitting.end(), source.extension()) > 0;
    const std::string line =
        std::string(language->line_comment) + " judge-language: " + language->id + "\n";
    return {rewritten(source, [line](const std::string& text) { return line + text; }),
            fits ? source.extension() : fitting.front(), language, ""};
}

void add_collected_programs(const Entry& folder, const YamlFile& metadata, const Scan& scan,
                            Found& found) {
    auto stated_languages = metadata.texts("codes");
    const auto add = [&](const std::string& role, const CollectedProgram& program, bool is_spare) {
        found.programs.push_back({role + program.extension, program.content, is_spare});
        if (program.unknown_language.empty() || is_spare) return;
        found.notes.push_back(Message("import.other_language", program.content.path,
                                      program.unknown_language, program.language->name));
    };
    std::vector<CollectedProgram> references;
    for (const Entry* source : scan.sources_left(folder)) {
        const std::string role = collected_role(source->stem());
        CollectedProgram program =
            in_stated_language(*source, stated_languages[source->name], scan);
        if (program.language == nullptr) {
            found.skipped.push_back(Message("import.unknown_language", source->path));
        } else if (source->name.starts_with("correct")) {
            references.push_back(std::move(program));
        } else if (role.empty()) {
            found.skipped.push_back(Message("import.unrecognised", source->path));
        } else {
            add(role, program, false);
            if (role == "checker") found.config.checker = {.type = CheckType::kProgram};
        }
    }
    // C and C++ come first among the families: they need no other compiler, and are fast.
    std::stable_sort(references.begin(), references.end(), [](const auto& a, const auto& b) {
        return std::pair(!a.unknown_language.empty(), a.language->family) <
               std::pair(!b.unknown_language.empty(), b.language->family);
    });
    for (std::size_t i = 0; i < references.size(); ++i) add("reference", references[i], i > 0);
    for (const Entry* file : scan.files_left(folder)) {
        if (file->is_header()) found.programs.push_back({file->name, *file});
    }
}

void add_collected_cases(const Entry& folder, const Scan& scan, Found& found) {
    for (const Entry* file : scan.files_left(folder)) {
        const auto named = collected_case(file->name);
        if (!named || scan.is_source(*file)) continue;
        FoundCase added{slug(named->name, "case"), *file};
        const Entry* answer =
            named->answer_file.empty() ? nullptr : folder.find(named->answer_file);
        if (answer != nullptr) added.answer = *answer;
        found.cases.push_back(std::move(added));
    }
    // Of two equal inputs the first is kept, and that should be the sample.
    std::stable_partition(found.cases.begin(), found.cases.end(),
                          [](const FoundCase& added) { return added.answer.has_value(); });
}

// The user may have named a folder deep inside the collection.
void look_above_for_testlib(const Entry& folder, Scan& scan) {
    for (fs::path above = folder.path; !scan.testlib && above.has_relative_path();
         above = above.parent_path()) {
        if (above.filename() == "testcase") {
            scan.testlib = file_on_disk(above.parent_path() / kCollectionTestlib);
        }
    }
}

}  // namespace

void scan_testcase_ac(const Entry& folder, Scan& scan) {
    if (const Entry* header = folder.find(kCollectionTestlib); header && folder.find("testcase")) {
        scan.testlib = *header;
        // The rest is the site's own code, with made-up problems for its tests.
        for (const Entry& entry : folder.children) {
            if (entry.name != "testcase") scan.take(entry);
        }
    }
    if (const Entry* labels = folder.find("type_metadata.yaml")) scan.take(*labels);
    if (!is_testcase_ac_problem(folder, scan)) return;
    look_above_for_testlib(folder, scan);
    scan.add(folder, [&](Found& found) {
        const YamlFile metadata = yaml_in(folder.find("metadata.yaml"));
        found.config = collected_config(metadata);
        found.check_is_known = !std::exchange(found.config.checker_unknown, false);
        name_collected_problem(folder, metadata.text("externalLink"), found);
        found.only_fills_in = true;
        found.set_title(metadata.text("title"));
        add_collected_programs(folder, metadata, scan, found);
        add_collected_cases(folder, scan, found);
        if (metadata.is_true("outputOnly")) {
            found.cases.push_back({"no-input", entry_holding("", folder.path)});
        }
    });
}

}  // namespace judge
