#include "engine/executor.h"

namespace judge {
namespace {

class ConfinedExecutor : public Executor {
  public:
    explicit ConfinedExecutor(bool has_spare_core)
        : runner_(Runner::Kind::kSolutions, has_spare_core) {}

    RunResult run(const RunSpec& spec, const StandardInput& input, const Sink& output) override {
        return runner_.run(spec, input, output);
    }
    DialogueResult converse(const RunSpec& solution, const RunSpec& interactor) override {
        if (!second_runner_) second_runner_.emplace();
        return run_dialogue(runner_, solution, *second_runner_, interactor);
    }
    const fs::path& work_folder() override { return runner_.work_folder(); }
    Protection protection() override { return runner_.protection(); }
    void during_next_run(const std::function<void()>& chore) override {
        runner_.during_next_run(chore);
    }

  private:
    Runner runner_;
    std::optional<Runner> second_runner_;
};

}  // namespace

std::unique_ptr<Executor> make_confined_executor(bool has_spare_core) {
    return std::make_unique<ConfinedExecutor>(has_spare_core);
}

}  // namespace judge
