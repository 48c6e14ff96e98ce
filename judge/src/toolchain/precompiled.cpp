#include "toolchain/precompiled.h"

#include "base/files.h"
#include "base/hash.h"
#include "toolchain/compiler.h"

namespace judge {
namespace {

constexpr const char* kHeaderName = "includes.h";

// A failure is kept too, as an entry with no .gch, so that it is not tried again.
bool precompile(const std::string& header, const Command& compiler, const Language& language,
                const fs::path& folder) {
    const std::string compiled = std::string(kHeaderName) + ".gch";
    replace_file(folder / kHeaderName, header);
    const Compilation result =
        compile(compiler, {"-x", "c++-header", kHeaderName, "-o", compiled}, folder, language);
    if (!result.succeeded || !result.output.empty()) fs::remove(folder / compiled);
    return true;
}

}  // namespace

std::optional<fs::path> PrecompiledHeaders::find(const std::string& header, const fs::path& source,
                                                 const Command& compiler,
                                                 const std::string& compiler_key,
                                                 const Language& language) {
    const std::string key = Hasher().add("header").add(compiler_key).add(header).digest();
    const std::lock_guard lock(mutex_);
    ++compiled_;
    if (const auto entry = cache_.find(key)) {
        const fs::path path = *entry / kHeaderName;
        return is_file(path.string() + ".gch") ? std::optional(path) : std::nullopt;
    }
    if (demand_[key].is_started || !will_pay(key, source)) return std::nullopt;
    demand_[key].is_started = true;
    ++building_;
    builders_.push_back(std::async(std::launch::async, [=, this] {
        try {
            cache_.find_or_make(key, [&](const fs::path& folder) {
                return precompile(header, compiler, language, folder);
            });
        } catch (const std::exception&) {
            // Sources compile without it, and report a fault of the machine themselves.
        }
        const std::lock_guard finishing(mutex_);
        --building_;
    }));
    return std::nullopt;
}

// It pays if many sources of this run look set to share it, or if someone is editing this one.
bool PrecompiledHeaders::will_pay(const std::string& key, const fs::path& source) {
    constexpr std::size_t kUsesThatPay = 10;
    const std::size_t seen = ++demand_[key].sources;
    if (seen >= 3 && expected_ * seen >= kUsesThatPay * compiled_) return true;
    bool was_compiled_before = true;
    cache_.find_or_make(Hasher().add("seen").add(key).add(source.native()).digest(),
                        [&](const fs::path&) {
                            was_compiled_before = false;
                            return true;
                        });
    return was_compiled_before;
}

void PrecompiledHeaders::expect_more_sources(std::size_t count) {
    const std::lock_guard lock(mutex_);
    expected_ = count;
}

void PrecompiledHeaders::finish(const std::function<void()>& announce) {
    std::unique_lock lock(mutex_);
    const std::vector<std::future<void>> builders = std::exchange(builders_, {});
    const bool is_building = building_ > 0;
    lock.unlock();
    if (is_building) announce();
}

}  // namespace judge
