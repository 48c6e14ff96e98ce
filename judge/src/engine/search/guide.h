#pragma once

#include "engine/search/corpus.h"
#include "engine/search/cost_search.h"

namespace judge {

// Steers a search by what its inputs did. It learns only between rounds, and in the order of the
// trials, so a seed gives the same search at any job count.
class Guide {
  public:
    // With `seeks_cost`, more of the trials look for slow inputs.
    Guide(Session& session, TestSuite& suite, const Program& solution, bool seeks_cost);

    // Builds the probes that take no time, and then those that do.
    void prepare_quickly(Worker& worker) { screen_.build(worker, false); }
    void prepare_fully(Worker& worker);

    // For a random input, in place of asking the oracle. Thread-safe.
    Draw look_at(Worker& worker, std::size_t number, CaseText input);

    // Learns from the last round, and deals its own inputs in among the next random ones.
    InputSource next_round(Worker& worker, const InputSource& random, std::uint64_t seed,
                           Deadline deadline);

    // Between them, they reach all that the search did.
    std::vector<CaseText> kept_inputs() const;
    // Those of the solution, if they are known. `large` are traced only now.
    std::vector<std::size_t> lines_never_reached(Worker& worker,
                                                 const std::vector<CaseText>& large);

  private:
    struct Lesson {
        Corpus::Entry entry;
        std::vector<Trait> traits;
        bool is_drawn = false;  // by the spec or the validator, and so fit to learn habits from
    };

    Draw look(Worker& worker, std::uint64_t order, std::string name, CaseText input, bool is_drawn);
    void learn(Worker& worker);
    void start_cost_search(Worker& worker, Deadline deadline);
    Draw mutant(Worker& worker, std::uint64_t seed, std::size_t number);
    Draw hard_case(Worker& worker, const choices::HardInput& hard);

    TestSuite& suite_;
    const Program& solution_;
    const bool seeks_cost_;
    Screen screen_;
    Constants constants_;
    std::optional<InputEditor> editor_;
    std::optional<choices::Habits> habits_;
    std::optional<choices::Choices> medium_;
    std::optional<CostSearch> cost_;
    Corpus corpus_;
    std::size_t rounds_ = 0;
    std::size_t mutants_ = 0;

    std::mutex mutex_;
    std::map<std::uint64_t, Lesson> lessons_;  // by their order
    std::set<std::uint32_t> reached_;
};

}  // namespace judge
