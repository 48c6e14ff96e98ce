#include "process/dialogue.h"

#include <algorithm>

#include "platform/polling.h"
#include "process/capture.h"

namespace judge {
namespace {

constexpr char kInteractorMark = '<';
constexpr char kSolutionMark = '>';

class Transcript {
  public:
    void add(char speaker, std::string_view said) {
        constexpr std::size_t kKept = 2048;
        for (const char c : said.substr(said.size() - std::min(said.size(), kKept))) {
            if (speaker != speaker_) {
                if (speaker_ != '\0') text_ += '\n';
                text_.append({speaker, ' '});
            }
            text_ += c;
            speaker_ = c == '\n' ? '\0' : speaker;
        }
        if (text_.size() > 4 * kKept) {
            const std::size_t cut = text_.size() - 2 * kKept;
            const std::size_t line_start = text_.rfind('\n', cut) + 1;
            // What is left of a long line keeps the mark of its speaker.
            if (cut > line_start + kKept) text_.replace(line_start + 2, cut - line_start - 2, "…");
            text_.erase(0, line_start);
        }
    }

    const std::string& text() const { return text_; }

  private:
    std::string text_;
    char speaker_ = '\0';  // of the line that is open
};

// One side of the dialogue.
class Party {
  public:
    Party(Runner& runner, const RunSpec& spec, char mark, runner::Peer peer)
        : runner_(runner), spec_(spec), mark_(mark), input_(make_pipe()) {
        never_block(input_.write_end);
        runner.start(spec, {input_.read_end.get(), printed_.write_end(), errors_.write_end()},
                     false, peer);
        running_.emplace(runner);
    }

    bool has_ended() const { return result_.has_value(); }
    const RunResult& result() const { return *result_; }

    bool has_crashed() const {
        return has_ended() && !result_->succeeded() && result_->stop == Stop::kNone;
    }

    void watch(Awaited* events) const {
        const auto when = [&](bool wanted, int file) { return wanted && !has_ended() ? file : -1; };
        events[0] = {when(true, printed_.read_end())};
        events[1] = {when(true, errors_.read_end())};
        events[2] = {when(true, runner_.socket())};
        events[3] = {when(!unheard_.empty(), input_.write_end.get()), true};
    }

    void handle(const Awaited* events, Party& listener, Transcript& transcript) {
        if (events[0].is_ready) speak(listener, transcript);
        if (events[1].is_ready) errors_.read_some();
        if (!events[2].is_ready) return;
        result_ = running_->finish();
        while (speak(listener, transcript)) continue;
        if (printed_too_much_) result_->stop = Stop::kOutput;
        errors_.finish_into(*result_);
    }

    void hear(bool no_more_comes) {
        if (!input_.write_end) return;
        if (!unheard_.empty()) unheard_.erase(0, write_what_fits(input_.write_end.get(), unheard_));
        if (unheard_.empty() && no_more_comes) input_.write_end.close();
    }

  private:
    bool speak(Party& listener, Transcript& transcript) {
        const std::string_view said = printed_.read();
        // What a solution prints once the interactor has left would bury the cause.
        if (mark_ != kSolutionMark || !listener.has_ended()) transcript.add(mark_, said);
        printed_size_.count += said.size();
        if (printed_size_ > spec_.limits.output) {
            if (!std::exchange(printed_too_much_, true)) runner_.stop();
        } else if (!listener.has_ended()) {
            listener.unheard_ += said;
        }
        return !said.empty();
    }

    Runner& runner_;
    const RunSpec& spec_;
    char mark_;
    Pipe input_;
    Capture printed_;
    ErrorCapture errors_;
    std::optional<RunningProgram> running_;
    std::optional<RunResult> result_;
    std::string unheard_;
    Bytes printed_size_;
    bool printed_too_much_ = false;
};

}  // namespace

DialogueResult run_dialogue(Runner& solution_runner, const RunSpec& solution,
                            Runner& interactor_runner, const RunSpec& interactor) {
    // An interactor may say "wrong" and leave, and the solution crash on hearing it, both at once.
    // So after a crash the interactor has a moment to leave unprompted, and then counts as first.
    constexpr Milliseconds kMoment{500};
    Party judging(interactor_runner, interactor, kInteractorMark,
                  {solution_runner.process(), true});
    Party solving(solution_runner, solution, kSolutionMark, {interactor_runner.process(), false});
    Transcript transcript;
    bool interactor_ended_first = false;
    bool interactor_was_told = false;
    while (!solving.has_ended() || !judging.has_ended()) {
        Awaited events[8];
        judging.watch(events);
        solving.watch(events + 4);
        const bool gives_moment = solving.has_crashed() && !interactor_was_told;
        const bool timed_out =
            !wait_for_any(events, gives_moment ? std::optional(kMoment) : std::nullopt);
        judging.handle(events, solving, transcript);
        interactor_ended_first |= judging.has_ended() && !interactor_was_told;
        solving.handle(events + 4, judging, transcript);
        interactor_was_told |= solving.has_ended() && (!solving.has_crashed() || timed_out);
        judging.hear(interactor_was_told);
        solving.hear(judging.has_ended());
    }
    return {solving.result(), judging.result(), interactor_ended_first, transcript.text()};
}

}  // namespace judge
