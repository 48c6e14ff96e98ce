// A problem's page, saved from the browser. Its statement is BOJ's, and is not kept.

#include "import/boj_page.h"

#include <gumbo.h>

#include <algorithm>
#include <map>
#include <memory>
#include <variant>

#include "base/text.h"
#include "import/names.h"
#include "import/scan.h"
#include "import/tolerance.h"

namespace judge {
namespace {

// Gumbo's time and stack grow with the depth of nesting, which this bounds.
constexpr std::ptrdiff_t kMostPageTags = 40'000;

// `root` and all within it, in the page's order.
std::vector<const GumboNode*> nodes_in(const GumboNode* root) {
    std::vector<const GumboNode*> nodes;
    for (std::vector<const GumboNode*> pending{root}; !pending.empty();) {
        const GumboNode* node = pending.back();
        pending.pop_back();
        if (node == nullptr) continue;
        nodes.push_back(node);
        if (node->type != GUMBO_NODE_ELEMENT) continue;
        const GumboVector& children = node->v.element.children;
        for (unsigned i = children.length; i > 0; --i) {
            pending.push_back(static_cast<const GumboNode*>(children.data[i - 1]));
        }
    }
    return nodes;
}

bool has_tag(const GumboNode* node, GumboTag tag) {
    return node->type == GUMBO_NODE_ELEMENT && node->v.element.tag == tag;
}

std::string_view attribute_of(const GumboNode* node, const char* name) {
    if (node->type != GUMBO_NODE_ELEMENT) return "";
    const GumboAttribute* attribute = gumbo_get_attribute(&node->v.element.attributes, name);
    return attribute == nullptr ? "" : attribute->value;
}

// As prose, it marks where a superscript or a paragraph starts.
std::string text_within(const GumboNode* root, bool as_prose = false) {
    std::string text;
    for (const GumboNode* node : nodes_in(root)) {
        if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
            text += node->v.text.text;
        }
        if (has_tag(node, GUMBO_TAG_BR)) text += '\n';
        if (!as_prose) continue;
        if (has_tag(node, GUMBO_TAG_SUP)) text += '^';
        if (has_tag(node, GUMBO_TAG_P) || has_tag(node, GUMBO_TAG_LI)) text += " . ";
    }
    return text;
}

// A paragraph on each line, with superscripts and subscripts as TeX writes them.
std::string statement_text(const GumboNode* root, bool with_code) {
    std::string text;
    std::vector<std::variant<const GumboNode*, const char*>> pending{root};
    while (!pending.empty()) {
        const auto next = pending.back();
        pending.pop_back();
        if (std::holds_alternative<const char*>(next)) {
            text += std::get<const char*>(next);
            continue;
        }
        const GumboNode* node = std::get<const GumboNode*>(next);
        if (node == nullptr) continue;
        if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
            text += node->v.text.text;
        // MathJax draws a formula twice more beside its TeX.
        if (node->type != GUMBO_NODE_ELEMENT ||
            node->v.element.tag_namespace != GUMBO_NAMESPACE_HTML)
            continue;
        if (has_tag(node, GUMBO_TAG_PRE) && !with_code) continue;
        if (has_tag(node, GUMBO_TAG_SUP) || has_tag(node, GUMBO_TAG_SUB)) {
            text += has_tag(node, GUMBO_TAG_SUP) ? "^{" : "_{";
            pending.emplace_back("}");
        }
        for (const GumboTag block : {GUMBO_TAG_P, GUMBO_TAG_LI, GUMBO_TAG_BR, GUMBO_TAG_TD}) {
            if (has_tag(node, block)) pending.emplace_back("\n");
        }
        const GumboVector& children = node->v.element.children;
        for (unsigned i = children.length; i > 0; --i) {
            pending.emplace_back(static_cast<const GumboNode*>(children.data[i - 1]));
        }
    }
    return text;
}

std::vector<std::string> texts_within(const GumboNode* root, GumboTag tag) {
    constexpr std::size_t kMostItems = 200;
    std::vector<std::string> texts;
    for (const GumboNode* node : nodes_in(root)) {
        if (has_tag(node, tag) && texts.size() < kMostItems) texts.push_back(text_within(node));
    }
    return texts;
}

std::optional<double> leading_number(std::string_view text) {
    text = trim(text);
    return parse_real(text.substr(0, text.find_first_not_of("0123456789.")));
}

using ElementsById = std::map<std::string, const GumboNode*>;

void read_page_limits(ElementsById& by_id, const std::vector<Language>& languages,
                      ProblemConfig& config) {
    const auto cells = texts_within(by_id["problem-info"], GUMBO_TAG_TD);
    if (cells.size() >= 2) {
        config.limits = {plausible_time(leading_number(cells[0])),
                         plausible_memory(leading_number(cells[1]))};
        config.extra_time = !contains(cells[0], "추가 시간 없음");
        if (contains(cells[1], "추가 메모리 없음")) config.extra_memory = false;
    }
    const auto times = texts_within(by_id["problem-time-limit"], GUMBO_TAG_LI);
    const auto sizes = texts_within(by_id["problem-memory-limit"], GUMBO_TAG_LI);
    for (const Language& language : languages) {
        // Java 11: 3 초
        const auto listed = [&](const std::vector<std::string>& items) -> std::optional<double> {
            for (const std::string& item : items) {
                if (!trim(item).starts_with(language.name + ":")) continue;
                return leading_number(trim(item).substr(language.name.size() + 1));
            }
            return std::nullopt;
        };
        const StatedLimits own{plausible_time(listed(times)), plausible_memory(listed(sizes))};
        if (own.time || own.memory) config.language_limits[language.id] = own;
    }
}

void read_page_label(std::string_view label, ProblemConfig& config) {
    if (label == "problem-label-spj") config.checker = CheckerConfig{.type = CheckType::kMany};
    if (label == "problem-label-interactive") config.interactor = Protocol::kTestlib;
    if (label == "problem-label-subtask") config.subtasks = true;
    if (label == "problem-label-func") config.unsupported = "function";
    if (label == "problem-label-two-steps") config.unsupported = "two-steps";
}

void read_page_tolerance(ElementsById& by_id, Found& found) {
    std::string others;
    for (const char* id : {"problem_hint", "problem_limit", "problem_description"}) {
        others += text_within(by_id[id], true);
    }
    const auto tolerance = stated_tolerance(text_within(by_id["problem_output"], true), others);
    if (!tolerance) return;
    found.config.checker = {.type = CheckType::kFloat, .tolerance = tolerance->size};
    if (tolerance->is_one_sided) found.notes.push_back(Message("import.one_sided_error", found.id));
}

statement::Statement statement_in(ElementsById& by_id, const std::vector<FoundCase>& samples) {
    const auto section = [&](const std::string& id) {
        return statement_text(by_id[id], id == "problem_input");
    };
    statement::Statement statement{section("problem_description"), section("problem_input"),
                                   section("problem_limit"),
                                   section("problem_output") + "\n" + section("problem_hint")};
    // The last subtask is the widest.
    for (int count = 1; by_id["problem_subtask" + std::to_string(count)] != nullptr; ++count) {
        statement.last_subtask = section("problem_subtask" + std::to_string(count));
    }
    for (const FoundCase& sample : samples) statement.samples.push_back(sample.input.data());
    return statement;
}

void read_page(const Entry& file, const std::vector<Language>& languages, Found& found) {
    const std::string html = file.text();
    if (std::count(html.begin(), html.end(), '<') > kMostPageTags) {
        throw Error("import.huge_page", file.path, with_commas(kMostPageTags));
    }
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);

    ElementsById by_id;
    std::string number;
    for (const GumboNode* node : nodes_in(page->root)) {
        by_id.emplace(attribute_of(node, "id"), node);
        for (const auto label : split_words(attribute_of(node, "class"))) {
            read_page_label(label, found.config);
        }
        if (attribute_of(node, "name") == "problem-id") {
            number = boj_number(attribute_of(node, "content"));
        } else if (number.empty() && has_tag(node, GUMBO_TAG_TITLE)) {
            number = boj_number_in_name(text_within(node));  // 1000번: A+B
        }
    }
    if (number.empty() || by_id["problem_title"] == nullptr) {
        throw Error("import.page_without_problem", file.path);
    }
    found.set_boj_number(number);
    found.set_title(text_within(by_id["problem_title"]));
    found.check_is_known = true;
    read_page_limits(by_id, languages, found.config);
    // With subtasks every page says so, and its samples are ordinary ones.
    found.config.ungraded_samples =
        !found.config.subtasks &&
        contains(text_within(by_id["problem-judge-info"]), "예제는 채점하지 않는다");
    if (found.config.checker) read_page_tolerance(by_id, found);
    for (int count = 1;; ++count) {
        const std::string n = std::to_string(count);
        const GumboNode* answer = by_id["sample-output-" + n];
        if (answer == nullptr) break;
        found.cases.push_back({"sample-" + n,
                               entry_holding(text_within(by_id["sample-input-" + n]), file.path),
                               entry_holding(text_within(answer), file.path), true});
    }
    found.statement = statement_in(by_id, found.cases);
}

bool looks_like_page(const Entry& file) {
    if (file.extension() != ".html" && file.extension() != ".htm") return false;
    try {
        return is_boj_page(file.text());
    } catch (const Error&) {
        return true;  // reading it again reports why
    }
}

}  // namespace

bool is_boj_page(std::string_view html) {
    return contains(html, "problem_title") || contains(html, "\"problem-id\"");
}

Found read_boj_page(const Entry& file) {
    Found found{.origin = file.path};
    read_page(file, {}, found);
    return found;
}

void scan_boj_page(const Entry& folder, Scan& scan) {
    for (const Entry* file : scan.files_left(folder)) {
        if (!looks_like_page(*file)) continue;
        scan.add(*file, [&](Found& found) { read_page(*file, scan.languages, found); });
        // The browser keeps the page's scripts there, and they are nobody's solutions.
        if (const Entry* assets = folder.find(file->stem() + "_files")) scan.take(*assets);
    }
}

}  // namespace judge
