#include "cli/arguments.h"
#include "engine/flows/checkup.h"
#include "report/checkup_text.h"

namespace judge {
namespace {

// The machine can be examined before there is a repository.
Repository repository_or_defaults() {
    try {
        return current_repository();
    } catch (const Error& error) {
        if (error.message().id() != "repository.not_found") throw;
        return {.root = "/"};
    }
}

class DoctorCommand : public Subcommand {
  public:
    void declare(CLI::App& /*app*/) override {}

    int execute(Consoles& consoles) override {
        Session session(repository_or_defaults(), available_cores());
        consoles.out.show_status(consoles.out.words(Message("doctor.looking")));
        const Checkup checkup = examine_machine(session);
        consoles.out.print(checkup_text(consoles.out, checkup));
        return checkup.can_judge_cpp ? kExitPassed : kExitBroken;
    }
};

}  // namespace

std::unique_ptr<Subcommand> make_doctor() {
    return std::make_unique<DoctorCommand>();
}

}  // namespace judge
