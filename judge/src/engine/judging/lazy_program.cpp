#include "engine/judging/lazy_program.h"

namespace judge {

LazyProgram::LazyProgram(Session& session, const Problem& problem, Remarks& remarks,
                         fs::path source, Builder build, Role role)
    : session_(session),
      problem_(problem),
      remarks_(remarks),
      source_(std::move(source)),
      build_(build) {
    if (!is_lent() && role == Role::kMain) get();
}

const Program* LazyProgram::get() const {
    if (!is_ready_) {
        const std::lock_guard lock(mutex_);
        try {
            if (!is_ready_) {
                program_ = build_ == nullptr ? build_test_program(session_, problem_, source_)
                                             : build_(session_, problem_, source_);
            }
        } catch (const Error& error) {
            give_up(error.message());
        }
        is_ready_ = true;
    }
    return is_given_up_ || !program_ ? nullptr : &*program_;
}

void LazyProgram::complain(const Message& fault) const {
    blame(problem_, remarks_, source_, fault);
}

void LazyProgram::give_up(const Message& fault) const {
    complain(fault);
    is_given_up_ = true;
}

void blame(const Problem& problem, Remarks& remarks, const fs::path& file, const Message& fault) {
    if (problem.loan_of(file) == nullptr) throw Error(fault);
    remarks.add(file, Message("library.passed_over", name_with_library(problem, file), fault));
}

Message name_with_library(const Problem& problem, const fs::path& file) {
    const Loan* const loan = problem.loan_of(file);
    const std::string name = file.filename();
    return loan == nullptr ? Message::verbatim(name)
                           : Message("library.file_of", name, loan->library);
}

}  // namespace judge
