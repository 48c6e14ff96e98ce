#include "model/assessment.h"

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kFewestTrials = 100;
constexpr std::size_t kFewestGenerated = 10;

Message tested_on(const TestFacts& facts) {
    const std::size_t unchecked = facts.generated - facts.compared();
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
            const std::string count = with_commas(facts_.undecided);
            result_.why_not_green = subject_.is_lone
                                        ? Message("worth.lone_needs_checker", count)
                                        : Message("worth.needs_checker", count,
                                                  subject_.to_set({"--checker", "program"}));
            return result_;
        }
        if (facts_.dispute == Dispute::kUngradedSample) {
            result_.verdict = Verdict::kUnchecked;
            result_.why_not_green = Message("worth.ungraded_sample");
            return result_;
        }
        if (facts_.compared() == 0 && (facts_.fixed == 0 || facts_.scope == Scope::kSearch)) {
            result_.verdict = Verdict::kUnchecked;
            result_.why_not_green = facts_.disputed > 0
                                        ? why_disputed()
                                        : either(subject_.is_lone, "worth.lone_nothing_compared",
                                                 "worth.nothing_compared");
        }
        weigh_assumptions();
        if (facts_.has_undefined_behaviour)
            gap(Message("worth.undefined"), subject_.on_solution("stress"));
        if (facts_.checker_accepts_nonsense)
            gap(Message("worth.checker"), subject_.on_problem("audit"));
        if (facts_.scope == Scope::kChosenCases) {
            gap(Message("worth.chosen"), subject_.on_solution("run"));
        } else if (facts_.generated == 0) {
            weigh_fixed_cases();
        } else {
            weigh_answers();
            weigh_inputs();
        }
        if (facts_.limits_assumed) {
            gap(Message("worth.limits"), subject_.to_set({"--time", "S", "--memory", "MB"}));
        }
        if (facts_.declares_too_much) gap(Message("worth.globals"), subject_.on_solution("run"));
        if (facts_.is_estimated_late) gap(Message("worth.estimate"), subject_.on_solution("run"));
        return result_;
    }

  private:
    void gap(Message what, const std::string& command) {
        result_.gaps.push_back(std::move(what));
        if (result_.next.empty()) result_.next = command;
    }

    void assumption(MessageId<2> id, MessageId<1> by_page, const char* if_so, const char* if_not) {
        const std::string so = subject_.to_set({if_so});
        result_.assumptions.push_back(
            subject_.is_lone ? Message(by_page, so) : Message(id, so, subject_.to_set({if_not})));
        if (result_.next.empty()) result_.next = so;
    }

    void weigh_assumptions() {
        if (facts_.may_be_interactive) {
            assumption("worth.interactive", "worth.lone_interactive", "--interactive",
                       "--no-interactive");
        }
        if (facts_.needs_assumed_time) {
            assumption("worth.time_bonus", "worth.lone_time_bonus", "--no-extra-time",
                       "--extra-time");
        }
        if (facts_.needs_assumed_memory) {
            assumption("worth.memory_bonus", "worth.lone_memory_bonus", "--no-extra-memory",
                       "--extra-memory");
        }
    }

    void weigh_fixed_cases() {
        if (facts_.has_secret_cases) return;
        if (facts_.can_generate) return gap(Message("worth.skipped"), subject_.on_solution("run"));
        if (subject_.is_lone && facts_.may_add_library) {
            return gap(Message("worth.no_library", facts_.fixed), command_text({"library", "add"}));
        }
        gap(Message("worth.samples", facts_.fixed), subject_.to_give_spec());
    }

    void weigh_answers() {
        const std::string against = subject_.on_solution("stress", {"--against", "FILE"});
        if (facts_.basis == Basis::kSolutionItself) {
            gap(Message("worth.itself"), against);
        } else if (facts_.basis == Basis::kNothing) {
            gap(Message("worth.no_reference"), against);
        } else if (facts_.unanswered > 0) {
            gap(either(facts_.basis == Basis::kBrute, "worth.unanswered", "worth.no_answer",
                       with_commas(facts_.unanswered)),
                against);
        }
        if (facts_.dispute == Dispute::kTightLimit) {
            gap(why_disputed(), subject_.on_solution("stress", {"--slowest"}));
        } else if (facts_.disputed > 0) {
            const bool doubts_input =
                facts_.dispute == Dispute::kUnlikeSamples || facts_.dispute == Dispute::kManyTests;
            gap(why_disputed(), doubts_input ? subject_.to_give_spec() : against);
        }
    }

    Message why_disputed() const {
        if (facts_.dispute == Dispute::kTightLimit) return Message("worth.tight_limit");
        if (facts_.dispute == Dispute::kRounding) return Message("worth.rounding");
        if (facts_.dispute == Dispute::kAnswerBounds) return Message("worth.answer_bounds");
        if (facts_.dispute == Dispute::kUnlikeSamples) return Message("worth.unlike_samples");
        if (facts_.dispute == Dispute::kManyTests)
            return Message("worth.many_tests", with_commas(kMostLikelyTests));
        return Message("worth.disputed", with_commas(facts_.disputed));
    }

    void weigh_inputs() {
        if (facts_.is_exhaustive) return;
        const bool is_search = facts_.scope == Scope::kSearch;
        const std::string longer = subject_.on_solution(
            "stress", {"--seconds", facts_.is_thin() && is_search ? "300" : "60"});
        if (facts_.is_thin()) {
            const std::size_t different = facts_.generated - facts_.repeated;
            if (facts_.repeated > different && !facts_.has_spec) {
                gap(Message("worth.repeated", with_commas(different)), subject_.to_give_spec());
            } else {
                gap(Message("worth.thin", different), longer);
            }
            if (facts_.dropped > different) {
                result_.gaps.push_back(Message("worth.dropped", with_commas(facts_.dropped)));
            }
        }
        if (facts_.full_size == FullSize::kMissed && !facts_.has_spec) {
            gap(Message("worth.not_drawn_in_full"), subject_.to_give_spec());
        } else if (facts_.full_size == FullSize::kMissed) {
            gap(Message("worth.not_full_size"), is_search          ? subject_.on_solution("run")
                                                : subject_.is_lone ? longer
                                                                   : subject_.on_problem("gen"));
        } else if (facts_.full_size == FullSize::kUnknown) {
            gap(Message("worth.size_unknown"), subject_.to_give_spec());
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
