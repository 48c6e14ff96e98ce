// CPH, for VS Code: .cph/.<source>_<md5>.prob beside the source.

#include "base/text.h"
#include "base/unicode.h"
#include "import/companion.h"
#include "import/folder_number.h"
#include "import/names.h"
#include "import/one_file.h"

namespace judge {
namespace {

// With these lines before it, a checker for CPH speaks BOJ's protocol.
constexpr std::string_view kCphCheckerPrelude =
    "# CPH gives a checker no answer, and takes any exception for a rejection.\n"
    "import sys\n"
    "del sys.argv[2]\n"
    "sys.excepthook = lambda kind, error, _: print(repr(error), file=sys.stderr)\n\n";

// The path is one of the machine that saved it, often Windows.
std::string saved_path(const JsonObject& object, const char* key) {
    std::string path = replace_all(trim(object.text(key).value_or("")), "\\", "/");
    if (path.size() > 1 && path[1] == ':') path[0] = to_lower(path[0]);
    return composed(path);
}

// `relative` starts from the folder that holds .cph/. It reaches only what the user named, or the
// neighbours of a .prob that was named alone: a saved path could name any private file.
std::optional<Entry> take_neighbour(const fs::path& relative, const Entry& file, const Entry* home,
                                    Scan& scan) {
    const fs::path hidden = file.path.parent_path();
    if (home == nullptr) {
        if (hidden.filename() != ".cph" || relative.has_parent_path()) return std::nullopt;
        return file_on_disk(hidden.parent_path() / relative);
    }
    const Entry& top = *scan.open_folders().front();
    const fs::path path = (home->path / relative).lexically_normal();
    const Entry* entry = top.find(composed(path.lexically_relative(top.path).native()));
    if (entry == nullptr || entry->is_folder) return std::nullopt;
    scan.take(*entry);
    return *entry;
}

void add_cph_checker(const std::optional<Entry>& script, const std::string& path, Found& found) {
    if (!script) {
        found.config.checker = {.type = CheckType::kMany};
        found.notes.push_back(Message("import.cph_checker", found.id, path));
        return;
    }
    found.config.checker = {.type = CheckType::kProgram, .protocol = Protocol::kBoj};
    found.programs.push_back(
        {"checker" + script->extension(), rewritten(*script, [](std::string text) {
             return with_python_prelude(kCphCheckerPrelude, std::move(text));
         })});
    for (FoundCase& test : found.cases) test.checker_needs_no_answer = true;
}

// `home` is the folder that holds .cph/, if the user named that too.
void read_cph(const Entry& file, const Entry* home, Scan& scan, Found& found) {
    const Json json = parse_json(file.text(), file.path);
    read_companion(json, "sample", found);
    const JsonObject object(json, file.path);

    const fs::path saved = saved_path(object, "srcPath");
    const fs::path source = saved.filename();
    const std::optional<Entry> solution = take_neighbour(source, file, home, scan);
    if (solution && scan.is_source(*solution)) found.solutions.push_back(*solution);
    if (found.config.url.empty()) {
        std::string number = boj_number_in_name(source.stem().native());
        if (number.empty() && solution && home) number = boj_number_of_folder(scan, *solution);
        if (!number.empty() && !is_for_another_judge(saved)) found.set_boj_number(number);
    }
    // A problem made by hand has CPH's own limits, and its file's name for a title.
    if (object.flag("local").value_or(false)) {
        if (found.config.url.empty()) found.id = slug(source.stem().native());
        found.config.title.clear();
        found.config.limits = {};
    }
    // An empty box is one that nobody filled in.
    for (FoundCase& test : found.cases) {
        if (test.answer && trim(test.answer->data()).empty()) test.answer.reset();
    }
    std::erase_if(found.cases, [](const FoundCase& test) {
        return !test.answer && trim(test.input.data()).empty();
    });

    const fs::path checker = saved_path(object, "customCheckerPath");
    if (checker.empty()) return;
    const fs::path relative =
        checker.has_parent_path() ? checker.lexically_relative(saved.parent_path()) : checker;
    std::optional<Entry> script;
    if (to_lower(checker.extension().native()) == ".py") {
        script = take_neighbour(relative, file, home, scan);
    }
    add_cph_checker(script, checker, found);
}

}  // namespace

void scan_cph(const Entry& folder, Scan& scan) {
    const auto read_files = [&](const Entry& holder, const Entry* home) {
        for (const Entry* file : scan.files_left(holder)) {
            if (file->extension() != ".prob") continue;
            scan.add(*file, [&](Found& found) { read_cph(*file, home, scan, found); });
        }
    };
    if (const Entry* hidden = folder.find(".cph")) read_files(*hidden, &folder);
    read_files(folder, nullptr);
}

}  // namespace judge
