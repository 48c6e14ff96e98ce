#include "model/assessment.h"

#include "base/text.h"
#include "model/command_line.h"

namespace judge {
namespace {

constexpr std::size_t kFewestTrials = 100;
constexpr std::size_t kFewestGenerated = 10;

Message tested_on(const TestFacts& facts) {
    const std::size_t unchecked = facts.unanswered + facts.undecided;
    if (facts.scope == Scope::kChosenCases) {
        return Message("strength.chosen", facts.fixed + facts.generated);
    }
    if (facts.scope == Scope::kSearch) {
        return either(facts.is_exhaustive, "strength.all", "strength.trials",
                      with_commas(facts.generated));
    }
    if (facts.generated == 0) {
        return facts.has_secret_cases ? Message("strength.secret", facts.fixed)
                                      : Message("strength.samples");
    }
    if (facts.unanswered == facts.generated) {
        return Message("strength.none_compared", facts.fixed, facts.generated);
    }
    if (unchecked > 0) {
        return Message("strength.some_compared", facts.fixed, facts.generated, unchecked);
    }
    if (facts.is_exhaustive) return Message("strength.all", with_commas(facts.generated));
    return Message("strength.generated", facts.fixed, facts.generated);
}

// The first doubt that it hears of names the next command.
class Assessor {
  public:
    Assessor(const TestFacts& facts, const Subject& subject) : facts_(facts), subject_(subject) {}

    Assessment assess() {
        result_.tested_on = tested_on(facts_);
        if (facts_.undecided > 0) {
            result_.verdict = Verdict::kUnchecked;
            result_.why_not_green = Message("worth.needs_checker", with_commas(facts_.undecided),
                                            on_problem("set", {"--checker", "program"}));
            return result_;
        }
        if (facts_.compared() == 0 && (facts_.fixed == 0 || facts_.scope == Scope::kSearch)) {
            result_.verdict = Verdict::kUnchecked;
            result_.why_not_green = Message("worth.nothing_compared");
        }
        weigh_assumptions();
        if (facts_.checker_accepts_nonsense) gap(Message("worth.checker"), on_problem("audit"));
        if (facts_.scope == Scope::kChosenCases) {
            gap(Message("worth.chosen"), on_solution("run"));
        } else if (facts_.generated == 0) {
            weigh_fixed_cases();
        } else {
            weigh_answers();
            weigh_inputs();
        }
        if (facts_.limits_assumed) {
            gap(Message("worth.limits"), on_problem("set", {"--time", "S", "--memory", "MB"}));
        }
        return result_;
    }

  private:
    std::string on_problem(const char* command, std::vector<std::string> words = {}) const {
        words.insert(words.begin(), {command, id_argument(subject_.id)});
        return command_text(words);
    }

    std::string on_solution(const char* command, std::vector<std::string> words = {}) const {
        words.insert(words.begin(), subject_.arguments.begin(), subject_.arguments.end());
        return on_problem(command, std::move(words));
    }

    void gap(Message what, const std::string& command) {
        result_.gaps.push_back(std::move(what));
        if (result_.next.empty()) result_.next = command;
    }

    void assumption(MessageId<2> id, const char* if_so, const char* if_not) {
        result_.assumptions.emplace_back(id, on_problem("set", {if_so}),
                                         on_problem("set", {if_not}));
        if (result_.next.empty()) result_.next = on_problem("set", {if_so});
    }

    void weigh_assumptions() {
        if (facts_.may_be_interactive) {
            assumption("worth.interactive", "--interactive", "--no-interactive");
        }
        if (facts_.needs_assumed_time) {
            assumption("worth.time_bonus", "--no-extra-time", "--extra-time");
        }
        if (facts_.needs_assumed_memory) {
            assumption("worth.memory_bonus", "--no-extra-memory", "--extra-memory");
        }
    }

    void weigh_fixed_cases() {
        if (facts_.has_secret_cases) return;
        if (facts_.can_generate) return gap(Message("worth.skipped"), on_solution("run"));
        gap(Message("worth.samples", facts_.fixed), on_problem("spec"));
    }

    void weigh_answers() {
        const std::string against = on_solution("stress", {"--against", "FILE"});
        if (facts_.basis == Basis::kSolutionItself) {
            gap(Message("worth.itself"), against);
        } else if (facts_.basis == Basis::kNothing) {
            gap(Message("worth.no_reference"), against);
        } else if (facts_.unanswered > 0) {
            gap(Message("worth.unanswered", with_commas(facts_.unanswered)), against);
        }
    }

    void weigh_inputs() {
        if (facts_.is_exhaustive) return;
        const bool is_search = facts_.scope == Scope::kSearch;
        const std::string longer =
            on_solution("stress", {"--seconds", facts_.is_thin() && is_search ? "300" : "60"});
        if (facts_.is_thin()) {
            const std::size_t different = facts_.generated - facts_.repeated;
            if (facts_.repeated > different && !facts_.has_spec) {
                gap(Message("worth.repeated", with_commas(different)), on_problem("spec"));
            } else {
                gap(Message("worth.thin", different), longer);
            }
            if (facts_.dropped > different) {
                result_.gaps.push_back(Message("worth.dropped", with_commas(facts_.dropped)));
            }
        }
        if (facts_.full_size == FullSize::kMissed) {
            gap(Message("worth.not_full_size"), is_search ? on_solution("run") : on_problem("gen"));
        } else if (facts_.full_size == FullSize::kUnknown) {
            gap(Message("worth.size_unknown"), on_problem("spec"));
        }
    }

    const TestFacts& facts_;
    const Subject& subject_;
    Assessment result_;
};

}  // namespace

bool TestFacts::is_thin() const {
    const std::size_t fewest = scope == Scope::kSearch ? kFewestTrials : kFewestGenerated;
    return !is_exhaustive && generated - repeated < fewest;
}

Assessment assess(const TestFacts& facts, const Subject& subject) {
    return Assessor(facts, subject).assess();
}

}  // namespace judge
