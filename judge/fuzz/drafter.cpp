// Any bytes, taken as a sample, lead to a draft.

#include <cstdlib>

#include "spec/spec.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (judge::spec::draft({std::string(data, size)}).text.empty()) std::abort();
    return 0;
}
