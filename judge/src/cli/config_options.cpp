#include "cli/config_options.h"

#include "base/text.h"
#include "cli/arguments.h"
#include "problem/config_file.h"

namespace judge {

void ConfigOptions::Switch::declare(Synopsis& synopsis, MessageId<0> if_on, MessageId<0> if_off) {
    synopsis.flag("--" + name, on, if_on);
    synopsis.flag("--no-" + name, off, if_off);
}

std::optional<bool> ConfigOptions::Switch::value() const {
    if (on && off) throw Error("set.one_of", "--" + name + ", --no-" + name);
    return on || off ? std::optional(on) : std::nullopt;
}

void ConfigOptions::declare(Synopsis& synopsis) {
    synopsis.option("--title TEXT", title_, "option.set_title");
    require_range(synopsis.option("--time S", time_, "option.set_time"), 0.001, 300);
    require_range(synopsis.option("--memory MB", memory_, "option.set_memory"), 1, 16384);
    extra_time_.declare(synopsis, "option.set_extra_time", "option.set_no_extra_time");
    extra_memory_.declare(synopsis, "option.set_extra_memory", "option.set_no_extra_memory");
    synopsis.option("--language ID", language_, "option.set_language");
    require_range(synopsis.option("--tolerance E", tolerance_, "option.set_tolerance"), 0, 0.5);
    synopsis.flag("--many", many_, "option.set_many");
    synopsis.option("--checker TYPE", checker_, "option.set_checker");
    interactive_.declare(synopsis, "option.set_interactive", "option.set_no_interactive");
    synopsis.option("--protocol NAME", protocol_, "option.set_protocol");
}

std::optional<CheckerConfig> ConfigOptions::chosen_checker() const {
    if (many_ ? !tolerance_.empty() || !checker_.empty()
              : !tolerance_.empty() && !checker_.empty()) {
        throw Error("set.one_of", "--tolerance, --many, --checker");
    }
    if (many_) return CheckerConfig{CheckType::kMany};
    if (const auto tolerance = parse_real(tolerance_)) {
        return CheckerConfig{CheckType::kFloat, *tolerance};
    }
    if (checker_.empty()) return std::nullopt;
    const CheckRule* rule = check_rule_named(checker_);
    // Those two have options of their own.
    if (rule == nullptr || rule->takes_tolerance || rule->has_many_answers) {
        throw Error("set.bad_checker", checker_);
    }
    return CheckerConfig{rule->type};
}

Protocol ConfigOptions::chosen_protocol(std::optional<Protocol> declared,
                                        std::vector<std::string> names,
                                        std::vector<Message>& notes) const {
    if (protocol_.empty()) {
        std::erase(names, "testlib");
        if (!declared) notes.push_back(Message("set.assumed_protocol", join(names, ", ")));
        return declared.value_or(Protocol::kTestlib);
    }
    if (std::count(names.begin(), names.end(), protocol_) == 0) {
        throw Error("set.bad_protocol", protocol_, join(names, ", "));
    }
    const std::vector<std::string> all = protocol_names();
    return static_cast<Protocol>(std::find(all.begin(), all.end(), protocol_) - all.begin());
}

void ConfigOptions::apply_checker(const Problem& problem, CheckerConfig checker,
                                  ProblemConfig& config, std::vector<Message>& notes) const {
    const CheckerConfig before = config.checker.value_or(CheckerConfig{});
    const bool had_program = before.rule().runs_program;
    if (checker.rule().runs_program) {
        if (problem.checker.empty()) throw Error("set.no_checker", problem.tests_folder);
        checker.protocol = chosen_protocol(
            had_program ? std::optional(before.protocol) : std::nullopt, protocol_names(), notes);
        if (checker.protocol == before.protocol) checker.flags = before.flags;
    } else if (had_program) {
        throw Error("set.has_checker", problem.folder / "problem.json");
    } else if (checker.rule().has_many_answers && !problem.checker.empty()) {
        throw Error("problem.checker_beside_many", problem.checker,
                    Message("problem.declare_checker", problem.id));
    }
    checker.ignore_case = checker.rule().takes_ignore_case && before.ignore_case;
    config.checker = std::move(checker);
    config.checker_unknown = false;
}

void ConfigOptions::apply_interactor(const Problem& problem, ProblemConfig& config,
                                     std::vector<Message>& notes) const {
    config.is_known_not_interactive = interactive_.off;
    if (interactive_.off) {
        if (!problem.interactor.empty()) throw Error("set.has_interactor", problem.interactor);
        if (problem.awaits_interactor() && !problem.cases.empty()) config.untested = false;
        config.interactor.reset();
        return;
    }
    config.interactor = chosen_protocol(config.interactor, {"testlib", "kattis"}, notes);
    if (!problem.interactor.empty()) return;
    config.untested = true;
    notes.push_back(Message("set.awaits_interactor", problem.tests_folder / "interactor.cpp"));
}

std::vector<Message> ConfigOptions::apply(const Repository& repository, const std::string& id,
                                          ProblemConfig& config) const {
    if (!title_.empty()) config.title = title_;
    if (const auto seconds = parse_real(time_)) config.limits.time = from_seconds(*seconds);
    if (const auto size = parse_real(memory_)) {
        config.limits.memory = kilobytes(static_cast<std::uint64_t>(*size * 1024));
    }
    if (const auto given = extra_time_.value()) config.extra_time = given;
    if (const auto given = extra_memory_.value()) config.extra_memory = given;
    if (!language_.empty()) {
        const auto& languages = repository.settings.languages;
        if (language_with_id(languages, language_) == nullptr) {
            throw Error("problem.unknown_language", language_, join(ids_of(languages), ", "));
        }
        config.language = language_;
    }
    if (!protocol_.empty() && checker_ != "program" && !interactive_.on)
        throw Error("set.lone_protocol");
    const auto checker = chosen_checker();
    const bool settles_interactor = interactive_.value().has_value();
    std::vector<Message> notes;
    if (!checker && !settles_interactor) return notes;
    const Problem problem = survey_problem(repository, id);
    if (checker) apply_checker(problem, *checker, config, notes);
    if (settles_interactor) apply_interactor(problem, config, notes);
    return notes;
}

}  // namespace judge
