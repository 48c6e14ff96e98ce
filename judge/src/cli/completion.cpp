#include "cli/arguments.h"
#include "cli/candidates.h"

namespace judge {
namespace {

// The scripts ask the judge at each Tab, so they never go out of date.
constexpr std::string_view kBashScript = R"script(# shellcheck shell=bash
_judge() {
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" completion --candidates -- \
        "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -o filenames -F _judge judge
)script";

constexpr std::string_view kZshScript = R"script(#compdef judge
_judge() {
    local -a found
    found=(${(f)"$(${~words[1]} completion --candidates -- "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
    if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _judge ]]; then _judge "$@"; else compdef _judge judge; fi
)script";

class CompletionCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("SHELL", words_);
        synopsis.flag("--candidates", lists_candidates_, "option.completion_candidates");
    }

    int execute(Consoles& consoles) override {
        if (lists_candidates_) {
            std::string lines;
            for (const std::string& candidate : candidates_for(words_)) lines += candidate + "\n";
            consoles.out.print(lines);
            return kExitPassed;
        }
        const std::string shell = words_.size() == 1 ? words_.front() : "";
        if (shell != "bash" && shell != "zsh") {
            throw Error("usage.error", Message("completion.which_shell"), "completion");
        }
        consoles.out.print(shell == "bash" ? kBashScript : kZshScript);
        return kExitPassed;
    }

  private:
    std::vector<std::string> words_;
    bool lists_candidates_ = false;
};

}  // namespace

SubcommandEntry completion_command() {
    return {"completion", "about.completion", "help.completion", make_command<CompletionCommand>};
}

}  // namespace judge
