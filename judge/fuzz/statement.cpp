// Any bytes, pasted as a statement, lead to a reading; and a whole one takes its samples.

#include "statement/statement.h"

#include <cstdlib>

#include "spec/spec.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto statement = judge::statement::from_pasted_text({data, size});
    const auto reading = judge::statement::read(statement);
    if (!reading.is_whole()) return 0;
    const auto spec = judge::spec::parse(reading.spec, "input.spec");
    for (const std::string& sample : statement.samples) {
        judge::StringReader reader(sample);
        if (judge::spec::validate(spec, reader)) std::abort();
    }
    return 0;
}
