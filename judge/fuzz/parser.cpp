// Any text is either refused with an Error, or is a spec whose inputs are valid by itself.

#include <cstdlib>

#include "spec/model/model.h"
#include "spec/spec.h"

namespace {

using namespace judge;

void require_valid(const spec::Spec& rules, std::string_view input) {
    StringReader reader(input);
    if (spec::validate(rules, reader)) std::abort();
}

void exercise(const spec::Spec& rules) {
    constexpr Int kMostBytes = 2000;
    if (rules.model->most_bytes > kMostBytes && rules.model->fewest_cells > 20) return;
    for (const std::uint64_t trial : {0, 20, 55, 60}) {
        const spec::Recipe recipe = spec::random_case(rules, 1, trial);
        if (recipe.size > 8 && rules.model->most_bytes > kMostBytes) continue;
        std::string input;
        if (!spec::generate(rules, recipe, [&](std::string_view chunk) { input += chunk; })) return;
        require_valid(rules, input);
        int steps = 0;
        const auto still_fails = [&](std::string_view smaller) {
            require_valid(rules, smaller);
            return steps % 3 == 0;
        };
        spec::shrink(rules, input, still_fails, [&] { return ++steps > 10; });
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    spec::Spec rules;
    try {
        rules = spec::parse({data, size}, "input.spec");
    } catch (const Error&) {
        return 0;
    }
    exercise(rules);
    return 0;
}
