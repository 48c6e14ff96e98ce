#pragma once

#include "model/results.h"

// What stress and audit come back with.
namespace judge {

struct SlowestInput {
    CaseResult result;  // its evidence holds only the input
    Bytes most_memory;  // of any input
    Limits limits;
};

struct StressResult {
    std::string id;
    std::string title;
    Subject subject;
    Origins origins;
    std::uint64_t seed = 0;
    Verdict verdict = Verdict::kAC;
    Message message;  // why, for CE and ERROR
    std::string compiler_output;
    Message basis;  // what the solution was held against
    TestFacts facts;
    Assessment worth;  // of those facts, if there is no counterexample
    Duration elapsed{};
    std::optional<CaseResult> counterexample;
    std::optional<CaseResult> undecided;  // the first
    Bytes size_as_found;
    std::optional<SlowestInput> slowest;
    std::vector<std::size_t> unreached_lines;
    std::vector<Message> diagnoses;
    std::vector<Message> notes;
};

struct AuditFinding {
    bool is_fine = true;
    Message message;
};

// A planted fault that every case let pass.
struct Survivor {
    std::size_t line = 0;
    std::string before;
    std::string after;
    std::optional<CaseResult> killer;  // found by a search
    fs::path saved_as;
};

struct MutationScore {
    std::size_t killed = 0;
    std::size_t set_aside = 0;  // they do not compile, or compile to the very same program
    std::vector<Survivor> survivors;
};

struct AuditResult {
    std::string id;
    std::string title;
    fs::path source;
    std::vector<AuditFinding> findings;
    Message fault;  // why the audit could not be finished
    std::optional<MutationScore> mutation;

    bool has_failure() const {
        for (const AuditFinding& finding : findings) {
            if (!finding.is_fine) return true;
        }
        return false;
    }
};

}  // namespace judge
