#include "toolchain/dialect.h"

#include <algorithm>

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "platform/this_process.h"
#include "runner/protocol.h"
#include "toolchain/compiler.h"

namespace judge {
namespace {

constexpr const char* kAnswersFile = "answers.txt";
constexpr const char* kLacksStatic = "no static libraries\n";

bool includes_intrinsics(std::string_view line) {
    return trim(line).starts_with('#') && contains(line, "include") && contains(line, "intrin.h");
}

bool is_target_pragma(std::string_view line) {
    std::string packed(line);
    std::erase_if(packed, [](char letter) { return letter == ' ' || letter == '\t'; });
    return packed.starts_with("#pragmaGCCtarget");
}

// `unused` is an attribute that changes nothing.
std::string without_target_attribute(std::string line) {
    if (!contains(line, "__attribute__") && !contains(line, "gnu::target")) return line;
    const std::size_t start = line.find("target(\"");
    const std::size_t end = line.find(')', start);
    return end == std::string::npos ? line : line.replace(start, end + 1 - start, "unused");
}

std::optional<std::string> ask(const Command& compiler, const Language& language,
                               const fs::path& folder) {
    const bool is_cpp = language.family == Family::kCpp;
    const Compilation macros =
        compile(compiler, {"-dM", "-E", "-x", is_cpp ? "c++" : "c", "/dev/null"}, folder, language);
    if (!macros.succeeded) return std::nullopt;
    std::string answers;
    for (const std::string_view line : split_lines(macros.output)) {
        for (const char* name : {"__GNUC__ ", "__clang__ ", "__aarch64__ ", "__APPLE__ "}) {
            if (line.starts_with(std::string("#define ") + name)) answers.append(line) += '\n';
        }
    }
    // It repeats the bare name of a file that it lacks.
    for (const std::string library : {"libc.a", is_cpp ? "libstdc++.a" : "libm.a"}) {
        const Compilation place =
            compile(compiler, {"-print-file-name=" + library}, folder, language);
        if (trim(place.output) == library) return answers + kLacksStatic;
    }
    return answers;
}

}  // namespace

Dialect Dialect::of_macros(std::string_view macros) {
    Dialect dialect{.is_clang = contains(macros, "__clang__ "),
                    .is_x86 = !contains(macros, "__aarch64__ "),
                    .is_for_mac = contains(macros, "__APPLE__ ")};
    for (const std::string_view line : split_lines(macros)) {
        if (dialect.is_clang || !line.starts_with("#define __GNUC__ ")) continue;
        dialect.gcc_version = static_cast<int>(parse_integer(split_words(line).back()).value_or(0));
    }
    dialect.links_statically = !dialect.is_for_mac && !contains(macros, kLacksStatic);
    return dialect;
}

void Dialect::adapt(Family family, std::vector<std::string>& flags,
                    std::vector<std::string>& linker_flags) const {
    // Ahead of the user's own, which so have the last word.
    const auto add = [&](std::initializer_list<std::string> more) {
        flags.insert(flags.begin(), more);
    };
    if (!links_statically) std::erase(flags, "-static");
    if (family == Family::kC && gcc_version >= 14) add({"-fpermissive"});
    if (family == Family::kC && is_clang) {
        add({"-Wno-unknown-warning-option", "-Wno-error=implicit-function-declaration",
             "-Wno-error=implicit-int", "-Wno-error=int-conversion", "-Wno-error=return-type",
             "-Wno-error=incompatible-pointer-types"});
    }
    if (!is_x86) {
        add({"-fsigned-char", "-ffp-contract=off"});
        // Arm makes x / 0 be 0. A build with the sanitizers' own library reports it in words.
        const auto reports = [](const std::string& flag) {
            return flag.starts_with("-fsanitize=address");
        };
        if (std::none_of(flags.begin(), flags.end(), reports))
            add({"-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"});
    }
    if (!is_for_mac) return;
    std::erase(flags, "-no-pie");
    static_assert(runner::kLinkedStackBytes == 0x20000000);
    linker_flags.emplace_back("-Wl,-stack_size,0x20000000");
    if (family == Family::kCpp && is_clang) {
        add({"-Wno-error=c++11-narrowing", "-Wno-error=register", "-idirafter",
             companion_program("include")});
    }
}

std::string Dialect::adapted_source(std::string_view source) const {
    if (is_x86) return std::string(source);
    std::string text;
    for (const std::string_view line : split_lines(source)) {
        const bool is_only_for_x86 = is_target_pragma(line) || includes_intrinsics(line);
        // The line may open a comment.
        text += is_only_for_x86 ? std::string(line.substr(std::min(line.find("/*"), line.size())))
                                : without_target_attribute(std::string(line));
        text += '\n';
    }
    return text;
}

std::vector<Message> Dialect::doubts_about(std::string_view source) const {
    std::vector<Message> doubts;
    if (is_for_mac && is_clang) doubts.push_back(Message("dialect.apple_clang"));
    if (!is_x86 && contains(source, "long double"))
        doubts.push_back(Message("dialect.long_double"));
    return doubts;
}

bool Dialect::lacks_intrinsics_of(std::string_view source) const {
    if (is_x86) return false;
    const std::vector<std::string_view> lines = split_lines(source);
    return contains(source, "__builtin_ia32_") ||
           (std::any_of(lines.begin(), lines.end(), includes_intrinsics) &&
            (contains(source, "_mm") || contains(source, "_u32(") || contains(source, "_u64(")));
}

Dialect dialect_of(const Command& compiler, const std::string& stamp, const Language& language,
                   Cache& cache) try {
    const std::string key = Hasher()
                                .add("dialect")
                                .add(stamp)
                                .add_all(compiler.arguments)
                                .add(language.source_name)
                                .digest();
    const auto entry = cache.find_or_make(key, [&](const fs::path& folder) {
        const std::optional<std::string> answers = ask(compiler, language, folder);
        if (answers) replace_file(folder / kAnswersFile, *answers);
        return answers.has_value();
    });
    return entry ? Dialect::of_macros(read_file(*entry / kAnswersFile, kilobytes(4))) : Dialect{};
} catch (const Error&) {
    return {};  // the compile itself will say what is wrong
}

}  // namespace judge
