#include "engine/probe/probe.h"

#include "engine/probe/recipe.h"
#include "engine/probe/trace.h"
#include "process/server.h"

namespace judge {
namespace {

constexpr Bytes kLargestProbedOutput = megabytes(32);
constexpr int kMostBreakages = 5;

class ServedProbe : public Probe {
  public:
    ServedProbe(ProbeRecipe recipe, const Program& program)
        : recipe_(std::move(recipe)),
          memory_limit_(program.limits.memory),
          spec_{recipe_.server, program.run_spec(kLargestProbedOutput).limits} {
        spec_.limits.memory = memory_limit_ + recipe_.own_memory;
    }

    bool starts() const {
        std::unique_ptr<Server> server = borrow();
        if (!server->start()) return false;
        give_back(std::move(server));
        return true;
    }

    bool is_traced() const override { return recipe_.is_traced; }

    std::optional<Observation> observe(const CaseText& input, Duration cpu_time) const override {
        if (breakages_ >= kMostBreakages) return std::nullopt;
        const std::string text = input.text();
        try {
            std::unique_ptr<Server> server = borrow();
            if (const std::optional<RunResult> run =
                    server->run(text, cpu_time + recipe_.own_time)) {
                Observation observation = observation_of(*run, *server, cpu_time);
                give_back(std::move(server));
                return observation;
            }
        } catch (const Error&) {
            // If the machine is at fault, an ordinary run will say so.
        }
        ++breakages_;
        return std::nullopt;
    }

    std::vector<std::size_t> lines_missed(Worker& worker,
                                          const std::set<std::uint32_t>& reached) const override
        try {
        if (!recipe_.lines_missed || reached.empty()) return {};
        return recipe_.lines_missed(worker, reached);
    } catch (const Error&) {
        return {};
    }

  private:
    Observation observation_of(const RunResult& run, const Server& server, Duration limit) const {
        const Bytes size = size_of(server.output());
        Observation observation{
            .has_ended_well = run.succeeded() && run.cpu_time <= limit &&
                              run.memory <= memory_limit_ && size <= kLargestProbedOutput,
            .output = std::string(std::min(size, kLargestProbedOutput).count, '\0'),
            .cpu_time = run.cpu_time};
        read_at(server.output(), {}, observation.output);
        if (recipe_.is_traced) read_trace(server.trace(), observation);
        return observation;
    }

    // So there are never more servers than workers that observe at once.
    std::unique_ptr<Server> borrow() const {
        if (const std::lock_guard lock(mutex_); !waiting_.empty()) {
            std::unique_ptr<Server> server = std::move(waiting_.back());
            waiting_.pop_back();
            return server;
        }
        return std::make_unique<Server>(spec_, recipe_.runner);
    }

    void give_back(std::unique_ptr<Server> server) const {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(server));
    }

    ProbeRecipe recipe_;
    Bytes memory_limit_;
    RunSpec spec_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Server>> waiting_;
    mutable std::atomic<int> breakages_ = 0;
};

std::optional<ProbeRecipe> recipe_for(Session& session, const BuildRequest& request,
                                      const Program& program, Probe::Kind kind) {
    if (program.language().is_c_or_cpp()) return native_recipe(session, request, kind);
    if (program.language().family == Family::kPython) return python_recipe(program, kind);
    if (program.language().is_on_jvm() && kind == Probe::Kind::kPlain)
        return jvm_recipe(session, program);
    return std::nullopt;
}

// `make_recipe` may give none, or throw.
template <typename MakeRecipe>
std::unique_ptr<Probe> started_probe(const Program& program, MakeRecipe make_recipe) try {
    if (!confines_programs()) return nullptr;  // servers are written for Linux
    std::optional<ProbeRecipe> recipe = make_recipe();
    if (!recipe) return nullptr;
    auto probe = std::make_unique<ServedProbe>(std::move(*recipe), program);
    return probe->starts() ? std::move(probe) : nullptr;
} catch (const Error&) {
    return nullptr;
}

}  // namespace

std::string output_of_tool(Worker& worker, const Command& tool) {
    const RunLimits limits{.cpu_time = std::chrono::seconds(5),
                           .idle_time = std::chrono::seconds(5),
                           .memory = megabytes(1024),
                           .stack = megabytes(64),
                           .output = megabytes(64)};
    std::string output;
    const RunResult run = worker.executor().run({tool, limits}, StandardInput::of_text(""),
                                                [&](std::string_view chunk) { output += chunk; });
    return run.succeeded() ? output : "";
}

std::unique_ptr<Probe> Probe::build(Session& session, const BuildRequest& request,
                                    const Program& program, Kind kind) {
    auto probe =
        started_probe(program, [&] { return recipe_for(session, request, program, kind); });
    if (probe || kind == Kind::kPlain) return probe;
    return build(session, request, program, Kind::kPlain);
}

std::unique_ptr<Probe> Probe::of_server(const Program& server) {
    return started_probe(server, [&] {
        return ProbeRecipe{.server = server.executable.command, .runner = Runner::Kind::kSolutions};
    });
}

}  // namespace judge
