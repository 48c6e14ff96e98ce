#pragma once

#include <future>
#include <map>
#include <mutex>

#include "model/language.h"
#include "process/run_spec.h"
#include "toolchain/cache.h"

namespace judge {

// Each holds exactly what a source includes, so that a missing #include fails here as on BOJ.
// One takes about three plain compiles to build, so it is built only when it will pay, and beside
// the compile that asked for it. Thread-safe.
class PrecompiledHeaders {
  public:
    explicit PrecompiledHeaders(Cache& cache) : cache_(cache) {}

    // The header to pass to -include, if it is ready. `compiler_key` covers compiler and flags.
    std::optional<fs::path> find(const std::string& header, const fs::path& source,
                                 const Command& compiler, const std::string& compiler_key,
                                 const Language& language);

    void expect_more_sources(std::size_t count);
    // Waits for those that are being built, after calling `announce` if there is any.
    void finish(const std::function<void()>& announce);

  private:
    bool will_pay(const std::string& key, const fs::path& source);

    struct Demand {
        std::size_t sources = 0;
        bool is_started = false;
    };

    Cache& cache_;
    std::mutex mutex_;
    std::map<std::string, Demand> demand_;
    std::size_t compiled_ = 0;
    std::size_t expected_ = 0;
    std::size_t building_ = 0;
    std::vector<std::future<void>> builders_;  // each waits when it is destroyed
};

}  // namespace judge
