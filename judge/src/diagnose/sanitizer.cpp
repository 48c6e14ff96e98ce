#include "diagnose/sanitizer.h"

#include "base/text.h"
#include "diagnose/by_language.h"

namespace judge {
namespace {

constexpr std::string_view kUbsanMark = ": runtime error: ";
constexpr std::string_view kAsanMark = "ERROR: AddressSanitizer: ";

// Only the first stack counts: later ones tell where memory was allocated or freed.
std::size_t innermost_line(std::string_view report, const Language& language) {
    return line_in_file(report.substr(0, report.find("\n\n")), language.source_name);
}

Reason undefined_behaviour(std::string_view text) {
    const std::string type = replace_all(text_between(text, "type '", "'"), " [", "[");
    if (text.starts_with("index ")) {
        return {"OutOfBounds", Message("crash.index", text_between(text, "index ", " "), type)};
    }
    if (text.starts_with("division by zero")) {
        return {"DivisionByZero", Message("crash.division_by_zero")};
    }
    if (text.starts_with("signed integer overflow: ")) {
        return {"IntegerOverflow",
                Message("crash.overflow", text_between(text, ": ", " cannot"), type)};
    }
    if (text.starts_with("shift exponent ")) {
        return {"ShiftExponent", Message("crash.shift", text_between(text, "exponent ", " "))};
    }
    if (contains(text, "without returning"))
        return {"WithoutReturning", Message("crash.no_return")};
    if (contains(text, "null pointer")) return {"AccessNullPointer", Message("crash.null_pointer")};
    if (contains(text, "insufficient space"))
        return {"InsufficientSpace", Message("crash.no_space")};
    if (contains(text, "cannot be represented")) return {"IntegerOverflow", quoted_cause(text)};
    return {"UndefinedBehavior", quoted_cause(text)};
}

Reason outside_a_buffer(std::string_view report) {
    const std::size_t access_size = leading_number(text_between(report, " of size ", " "));
    const std::string_view block = first_line_of(from_last_line_with(report, "-byte region"));
    const std::string_view start = text_between(block, "region [", ",");
    const std::size_t block_size = leading_number(text_between(block, " of ", "-byte"));
    // As after malloc(sizeof(pointer)): not even one object fits.
    if (!start.empty() && access_size > block_size && access_size <= sizeof(long double) &&
        contains(first_line_of(from_last_line_with(report, " of size ")), start)) {
        return {"InsufficientSpace", Message("crash.no_space")};
    }
    const bool wrote = contains(report, "\nWRITE of size");
    const std::string_view global = text_between(report, "global variable '", "'");
    if (global.empty()) {
        return {"OutOfBounds", either(wrote, "crash.write_outside", "crash.read_outside")};
    }
    return {"OutOfBounds", either(wrote, "crash.write_beside", "crash.read_beside", global)};
}

// `earlier` is what the program printed before the report.
std::optional<Reason> memory_fault(std::string_view report, std::string_view earlier,
                                   const Language& language) {
    const std::string_view kind = text_between(report, kAsanMark, "\n");
    if (kind.starts_with("ABRT")) {
        earlier = earlier.substr(0, earlier.rfind("AddressSanitizer:DEADLYSIGNAL"));
        const auto reason = read_last_words(earlier, language);
        if (reason && reason->name == "bad_alloc") return std::nullopt;
        return reason.value_or(Reason{"SIGABRT", Message("crash.abort")});
    }
    if (contains(kind, "buffer-overflow") || contains(kind, "buffer-underflow") ||
        kind.starts_with("negative-size-param") || kind.starts_with("unknown-crash")) {
        return outside_a_buffer(report);
    }
    if (kind.starts_with("SEGV") && contains(report, "points to the zero page")) {
        return Reason{"AccessNullPointer", Message("crash.null_pointer")};
    }
    static constexpr struct {
        const char* kind;
        const char* name;
        MessageId<0> cause;
    } kFaults[] = {
        {"SEGV", "Segfault", "crash.segfault"},
        {"BUS", "Segfault", "crash.segfault"},
        {"stack-overflow", "Segfault", "crash.stack_overflow"},
        {"FPE", "DivisionByZero", "crash.sigfpe"},
        {"heap-use-after-free", "UseAfterFree", "crash.use_after_free"},
        {"stack-use-after-", "UseAfterFree", "crash.use_after_scope"},
        {"attempting double-free", "DoubleFree", "crash.double_free"},
        {"attempting free", "InvalidPointer", "crash.invalid_pointer"},
        {"-param-overlap", "UndefinedBehavior", "crash.overlap"},
    };
    for (const auto& fault : kFaults) {
        if (contains(kind, fault.kind)) return Reason{fault.name, Message(fault.cause)};
    }
    return std::nullopt;
}

}  // namespace

DebugSettings DebugSettings::operator+(const DebugSettings& other) const {
    DebugSettings sum = *this;
    sum.flags.insert(sum.flags.end(), other.flags.begin(), other.flags.end());
    sum.environment.insert(sum.environment.end(), other.environment.begin(),
                           other.environment.end());
    return sum;
}

DebugSettings unoptimised(Family family) {
    // Without optimisation, C's `inline` functions link only under the older rule.
    return family == Family::kC ? DebugSettings{{"-O0", "-fgnu89-inline"}} : DebugSettings{{"-O0"}};
}

DebugSettings sanitizer_settings(Family family) {
    // Frames are places alone: templates' names would crowd the report out of the stderr we keep.
    const std::string common = "color=never:print_summary=0:stack_trace_format='#%n %s:%l'";
    // The checks left out trip on habits that do no harm under g++, and would hide the real fault.
    // Without -no-pie, very random addresses (Ubuntu 24.04) can put the program in ASan's heap.
    return unoptimised(family) +
           DebugSettings{
               {"-g1", "-fsanitize=address,undefined",
                "-fno-sanitize=shift-base,vla-bound,alignment,nonnull-attribute,vptr",
                "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-no-pie"},
               {"ASAN_OPTIONS=" + common +
                    ":detect_leaks=0:handle_abort=1:print_legend=0:malloc_context_size=0"
                    ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:quarantine_size_mb=16"
                    ":malloc_fill_byte=0",
                "UBSAN_OPTIONS=" + common + ":print_stacktrace=1"}};
}

DebugSettings container_checks(Family family) {
    return family == Family::kCpp ? DebugSettings{{"-D_GLIBCXX_DEBUG"}} : DebugSettings{};
}

DebugSettings filled_memory(Filling filling) {
    // glibc fills a new block with the complement of this byte, unless its thread cache gives it.
    const bool is_zeros = filling == Filling::kZeros;
    return {{is_zeros ? "-ftrivial-auto-var-init=zero" : "-ftrivial-auto-var-init=pattern"},
            {std::string("GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=") +
             (is_zeros ? "255" : "1")}};
}

std::optional<Note> read_sanitizer_report(std::string_view errors, const Language& language,
                                          const std::string& shown) {
    std::optional<Reason> reason;
    std::string_view report = from_last_line_with(errors, kAsanMark);
    if (!report.empty()) {
        reason = memory_fault(report, errors.substr(0, errors.size() - report.size()), language);
    } else if (report = from_last_line_with(errors, kUbsanMark); !report.empty()) {
        reason = undefined_behaviour(text_between(report, kUbsanMark, "\n"));
    }
    if (!reason) return std::nullopt;
    if (reason->line == 0) reason->line = innermost_line(report, language);
    return note_of(*reason, shown);
}

std::string_view before_sanitizer_report(std::string_view errors) {
    const auto drop_from = [&](std::string_view mark) {
        const std::size_t at = errors.rfind(mark);
        if (at != errors.npos) errors = errors.substr(0, errors.rfind('\n', at) + 1);
        return at != errors.npos;
    };
    if (!drop_from(kAsanMark)) {
        drop_from(kUbsanMark);
    } else if (!drop_from("AddressSanitizer:DEADLYSIGNAL")) {
        drop_from(std::string(65, '='));
    }
    return errors;
}

}  // namespace judge
