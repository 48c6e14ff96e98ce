#include "cli/arguments.h"
#include "engine/flows/checkup.h"
#include "platform/this_process.h"
#include "report/checkup_text.h"

namespace judge {
namespace {

class DoctorCommand : public Subcommand {
  public:
    void declare(Synopsis& /*synopsis*/) override {}

    int execute(Consoles& consoles) override {
        // The machine can be examined before there is a repository.
        Session session(repository_or_none(current_folder()), usable_cores());
        consoles.out.show_status(consoles.out.words(Message("doctor.looking")));
        const Checkup checkup = examine_machine(session);
        consoles.out.print(checkup_text(consoles.out, checkup));
        return checkup.can_judge_cpp ? kExitPassed : kExitBroken;
    }
};

}  // namespace

SubcommandEntry doctor_command() {
    return {"doctor", "about.doctor", "help.doctor", make_command<DoctorCommand>};
}

}  // namespace judge
