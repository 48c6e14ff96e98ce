#pragma once

#include "base/text.h"
#include "base/unicode.h"
#include "engine/judging/test_case.h"
#include "engine/judging/test_program.h"

namespace judge {

// What a validator's run has against `input`; empty if nothing. Throws if the validator broke.
inline Message objection_in(const RunResult& run, const Program& validator, const CaseText& input) {
    const Ending ending = ending_of(validator, run);
    if (ending == Ending::kBroke) {
        throw Error("inputs.validator_failed", fault_of(validator, run), input.excerpt(200).text);
    }
    if (ending == Ending::kExited && (run.exit_code == 0 || run.exit_code == 42)) return {};
    if (trim(run.errors).empty()) return Message("checker.rejected", validator.shown_name());
    return Message("checker.said", validator.shown_name(),
                   fitted(split_lines(trim(run.errors)).back(), 200));
}

}  // namespace judge
