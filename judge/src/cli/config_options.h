#pragma once

#include "cli/command.h"

namespace judge {

// The options of `judge new` and `judge set`, which say what problem.json is to hold.
class ConfigOptions {
  public:
    void declare(Synopsis& synopsis);
    // Returns what the user should know of a choice that was made for them.
    std::vector<Message> apply(const Repository& repository, const std::string& id,
                               ProblemConfig& config) const;

  private:
    // --NAME and --no-NAME.
    struct Switch {
        std::string name;
        bool on = false;
        bool off = false;

        void declare(Synopsis& synopsis, MessageId<0> if_on, MessageId<0> if_off);
        std::optional<bool> value() const;
    };

    std::optional<CheckerConfig> chosen_checker() const;
    Protocol chosen_protocol(std::optional<Protocol> declared, std::vector<std::string> names,
                             std::vector<Message>& notes) const;
    void apply_checker(const Problem& problem, CheckerConfig checker, ProblemConfig& config,
                       std::vector<Message>& notes) const;
    void apply_interactor(const Problem& problem, ProblemConfig& config,
                          std::vector<Message>& notes) const;

    std::string title_;
    std::string time_;
    std::string memory_;
    std::string language_;
    std::string tolerance_;
    std::string checker_;
    std::string protocol_;
    bool many_ = false;
    Switch extra_time_{"extra-time"};
    Switch extra_memory_{"extra-memory"};
    Switch interactive_{"interactive"};
};

}  // namespace judge
