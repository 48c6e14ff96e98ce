// BaekjoonHub: [LANGUAGE/]백준/<tier>/<id>. <title>/{README.md,<title>.cc,input1.txt,output1.txt}.
// It uploads only what BOJ accepted, so its solutions serve as references.

#include "library/baekjoonhub.h"

#include <mutex>

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "library/collection.h"
#include "problem/boj_links.h"
#include "problem/cases.h"
#include "problem/links.h"

namespace judge {
namespace {

// The number at the end of "# [Silver IV] 카드2 - 2164". Its other judges' READMEs look the same,
// but for the link.
std::string hub_number(std::string_view heading, std::string_view readme) {
    const std::size_t dash = heading.rfind(" - ");
    if (!heading.starts_with("# [") || dash == heading.npos || heading.find(']') > dash) return "";
    const std::string number = boj_number(heading.substr(dash + 3));
    return contains(readme, "acmicpc.net/problem/" + number) ? number : "";
}

std::vector<std::string> hub_tags(std::string_view readme) {
    constexpr std::string_view kHeading = "\n### 분류";
    const std::size_t start = readme.find(kHeading);
    if (start == readme.npos) return {};
    const std::string_view section = trim(readme.substr(start + kHeading.size()));
    const std::string_view line = trim(section.substr(0, section.find('\n')));
    if (line.empty() || line == "Empty" || line.starts_with('#')) return {};
    std::vector<std::string> tags;
    for (const std::string_view tag : split(line, ',')) tags.emplace_back(trim(tag));
    return tags;
}

// BaekjoonHub names a language's folder as BOJ names the language, less a last word that starts
// with a digit: Python, Java, but C++20 (Clang) and Java 8 (OpenJDK). The words that tell one
// compiler from another make no difference to us.
std::string bare_language_name(std::string_view name) {
    const std::vector<std::string_view> words = split_words(name);
    return words.empty() ? "" : std::string(words.front());
}

const Language* language_of_folder(const std::string& name,
                                   const std::vector<Language>& languages) {
    // Standards that we have no row for, and the nearest that we have.
    constexpr std::pair<std::string_view, std::string_view> kNearest[] = {
        {"C++98", "C++14"}, {"C++11", "C++14"}, {"C++26", "C++23"}, {"C90", "C99"}, {"C2x", "C11"}};
    std::string wanted = bare_language_name(name);
    for (const auto& [theirs, ours] : kNearest) {
        if (wanted == theirs) wanted = ours;
    }
    for (const Language& language : languages) {
        if (language.name == name) return &language;
    }
    for (const Language& language : languages) {
        if (!wanted.empty() && bare_language_name(language.name) == wanted) return &language;
    }
    return nullptr;
}

// A file's extension does not tell PyPy3 from Python 3, and the wrong one is a false TLE.
std::string hub_language(const fs::path& folder, std::string_view readme,
                         const std::vector<Language>& languages) {
    // LANGUAGE/백준/TIER/PROBLEM, if it is set to sort by language.
    const fs::path top = folder.parent_path().parent_path().parent_path();
    if (const Language* language = language_of_folder(top.filename(), languages))
        return language->id;
    // BOJ reports about 108 MB for the least PyPy3 program, and 31 MB for Python 3.
    constexpr std::string_view kMemory = "\n메모리: ";
    const std::size_t at = readme.find(kMemory);
    if (at == readme.npos) return "";
    const std::string_view rest = readme.substr(at + kMemory.size());
    return parse_integer(rest.substr(0, rest.find(' '))).value_or(0) > 105'000 ? "pypy3" : "";
}

// The folders named 백준, at the top or in a language's folder.
std::vector<fs::path> hub_tops(const fs::path& folder, bool looks_deeper = true) {
    std::vector<fs::path> tops;
    for (const FolderEntry& entry : list_folder(folder)) {
        if (!entry.is_folder || entry.is_link || is_clutter(entry.name)) continue;
        if (composed(entry.name) == "백준") {
            tops.push_back(folder / entry.name);
        } else if (looks_deeper) {
            for (fs::path& top : hub_tops(folder / entry.name, false))
                tops.push_back(std::move(top));
        }
    }
    return tops;
}

class BaekjoonHub : public Collection {
  public:
    BaekjoonHub(fs::path root, std::vector<fs::path> tops)
        : root_(std::move(root)), tops_(std::move(tops)) {}

    Message format() const override { return Message::verbatim("BaekjoonHub"); }
    std::size_t count() const override { return index().size(); }

    std::vector<fs::path> folders_of(const std::string& id) const override {
        std::vector<fs::path> folders;
        if (const auto found = index().find(id); found != index().end()) {
            folders.assign(found->second.begin(), found->second.end());
        }
        return folders;
    }

    Problem read(const std::string& id, const Settings& settings) const override {
        Problem problem{.id = id, .config = {.url = boj_url(id)}};
        for (const fs::path& folder : folders_of(id)) {
            const std::vector<fs::path> files = files_to_lend(root_, folder);
            const fs::path readme = folder / "README.md";
            const std::string text = is_file(readme) ? read_text(readme, megabytes(4)) : "";
            if (auto config = hub_config(folder, text, settings.languages))
                problem.config = *config;
            const Language* stated = language_with_id(settings.languages, problem.config.language);
            for (const fs::path& file : files) {
                const Language* language = language_of_file(settings.languages, file);
                if (language == nullptr) continue;
                if (stated != nullptr && stated->family == language->family) language = stated;
                problem.lent_references.push_back(file);
                problem.loans[file] = {.language = language->id};
            }
            if (problem.cases.empty())
                problem.cases = find_cases(folder, problem.notes, [&](const fs::path& link) {
                    Bounds{root_, root_}.require(link);
                });
        }
        problem.config.checker_unknown = true;
        sort_references(problem, settings);
        return problem;
    }

  private:
    using Index = std::map<std::string, std::vector<std::string>>;

    // A folder's name goes on with the title, so it can only be found by listing.
    const Index& index() const {
        std::call_once(is_listed_, [&] {
            for (const fs::path& top : tops_) {
                for (const FolderEntry& tier : list_folder(top)) {
                    if (tier.is_folder) list_tier(top / tier.name);
                }
            }
        });
        return index_;
    }

    void list_tier(const fs::path& tier) const {
        for (const FolderEntry& entry : list_folder(tier)) {
            const std::string id = boj_number(entry.name.substr(0, entry.name.find('.')));
            if (entry.is_folder && !id.empty())
                index_[id].push_back(tier.native() + "/" + entry.name);
        }
    }

    const fs::path root_;
    const std::vector<fs::path> tops_;
    mutable std::once_flag is_listed_;
    mutable Index index_;
};

}  // namespace

std::optional<ProblemConfig> hub_config(const fs::path& folder, std::string_view readme,
                                        const std::vector<Language>& languages) {
    const std::string_view heading = trim(readme.substr(0, readme.find('\n')));
    const std::string number = hub_number(heading, readme);
    if (number.empty()) return std::nullopt;
    const std::size_t bracket = heading.find(']');
    const std::string_view title = heading.substr(bracket + 1, heading.rfind(" - ") - bracket - 1);
    return ProblemConfig{.title = composed(fitted(trim(title), 300)),
                         .url = boj_url(number),
                         .tier = std::string(heading.substr(3, bracket - 3)),
                         .tags = hub_tags(readme),
                         .language = hub_language(folder, readme, languages)};
}

std::unique_ptr<Collection> open_baekjoonhub(const fs::path& root) {
    std::vector<fs::path> tops = hub_tops(root);
    return tops.empty() ? nullptr : std::make_unique<BaekjoonHub>(root, std::move(tops));
}

}  // namespace judge
