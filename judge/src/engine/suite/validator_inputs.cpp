#include "engine/suite/validator_inputs.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "engine/probe/probe.h"
#include "engine/suite/objection.h"
#include "platform/this_process.h"
#include "validators/draft.h"
#include "validators/input_model.h"
#include "validators/source.h"
#include "validators/wishes.h"

namespace judge {
namespace {

using stand_in::Book;
using stand_in::Errand;

constexpr Int kStudyMilliseconds = 3000;
constexpr std::uint64_t kDrawsPerRun = 64;
constexpr Bytes kLargestServed = kilobytes(64);
constexpr Bytes kLargestSample = kilobytes(16);

std::optional<Program> built_with_stand_in(Session& session, const fs::path& source,
                                           const std::string& text) {
    const Language* language = language_with_id(session.repository.settings.languages, "c++17");
    const fs::path folder = companion_program("stand-in");
    if (language == nullptr || !is_file(folder / "libruntime.a")) return std::nullopt;
    // The -I also makes the runtime readable, and part of the cache's key.
    const std::vector<std::string> flags = {"-std=gnu++17",
                                            "-Og",
                                            "-w",
                                            "-DONLINE_JUDGE",
                                            "-DBOJ",
                                            "-fsanitize-coverage=trace-cmp",
                                            "-I" + folder.string(),
                                            "-include",
                                            folder / "testlib.h",
                                            "-Wl,--wrap=main,--wrap=exit,--whole-archive",
                                            folder / "libruntime.a",
                                            "-Wl,--no-whole-archive"};
    // The toolchain remembers no failure, and this one would be paid for in every run.
    Cache& cache = session.toolchain.cache();
    const std::string failure =
        Hasher().add("does not compile").add(own_program_stamp()).add(text).digest();
    if (cache.find(failure)) return std::nullopt;
    Build build = session.toolchain.build({{source, language}, text, flags, true});
    const bool stands_alone = text.find("#include \"") == text.rfind("#include \"");
    if (!build.executable && build.limit_reached.empty() && stands_alone)
        cache.find_or_make(failure, [](const fs::path&) { return true; });
    if (!build.executable) return std::nullopt;
    return Program{std::move(*build.executable),
                   {.time = std::chrono::seconds(10), .memory = megabytes(2048)},
                   source};
}

bool accepts_all(const std::string& spec_text, const std::vector<std::string>& inputs) {
    try {
        const spec::Spec rules = spec::parse(spec_text, "input.spec");
        for (const std::string& input : inputs) {
            StringReader reader(input);
            if (!input.empty() && spec::validate(rules, reader)) return false;
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

Int milliseconds_until(Deadline deadline) {
    if (deadline == kNoDeadline) return kStudyMilliseconds;
    return std::clamp<Int>(
        std::chrono::duration_cast<std::chrono::milliseconds>(deadline - Clock::now()).count(), 1,
        kStudyMilliseconds);
}

}  // namespace

class ValidatorInputs::Parts {
  public:
    Parts(Session& owner, Program built, Book constants)
        : session(owner), program(std::move(built)), constants_(std::move(constants)) {
        key = Hasher()
                  .add(program.executable.key)
                  .add(validators::packed({.book = constants_}))
                  .digest();
    }

    // False if it did not end well.
    bool run(Executor* executor, stand_in::Request request, const Sink& sink) const {
        if (executor == nullptr)
            return run(make_confined_executor(false).get(), std::move(request), sink);
        if (request.milliseconds == 0) request.milliseconds = kStudyMilliseconds;
        RunSpec call = program.run_spec(megabytes(96));
        call.command.arguments.emplace_back("--serve");
        const StandardInput input = StandardInput::of_text(validators::packed(std::move(request)));
        const auto start = Clock::now();
        const bool has_succeeded = executor->run(call, input, sink).succeeded();
        session.timesheet.charge(program.source, start);
        return has_succeeded;
    }

    std::optional<stand_in::Reply> ask(Executor* executor, stand_in::Request request) const {
        std::string bytes;
        if (!run(executor, std::move(request), [&](std::string_view chunk) { bytes += chunk; }))
            return std::nullopt;
        return validators::unpacked_reply(bytes);
    }

    // For reading and replaying, which a search does thousands of times: starting the validator
    // costs far more than a small input does.
    std::optional<stand_in::Reply> ask_often(Executor* executor, stand_in::Request request) {
        Bytes size{request.text.size() + request.tape.values.size()};
        for (const std::string& text : request.tape.texts) size.count += text.size();
        if (size > kLargestServed) return ask(executor, std::move(request));
        std::call_once(server_start_, [&] {
            Program server = program;
            std::vector<std::string>& words = server.executable.command.arguments;
            words.insert(words.end(), {"--serve", "--again"});
            server_ = Probe::of_server(server);
        });
        request.milliseconds = kStudyMilliseconds;
        const auto start = Clock::now();
        const auto seen = server_ ? server_->observe(CaseText::of_text(validators::packed(request)),
                                                     program.limits.time)
                                  : std::nullopt;
        session.timesheet.charge(program.source, start);
        if (!seen) return ask(executor, std::move(request));
        return seen->has_ended_well ? validators::unpacked_reply(seen->output) : std::nullopt;
    }

    const Book& book() {
        const std::lock_guard lock(book_mutex_);
        if (!book_)
            book_ = studied(
                "study",
                {.errand = Errand::kStudy, .milliseconds = kStudyMilliseconds, .book = constants_});
        return *book_;
    }

    // With its layouts.
    const Book& large_book(Deadline deadline = kNoDeadline) {
        const std::lock_guard lock(large_mutex_);
        if (!large_book_)
            large_book_ = studied("large study", {.errand = Errand::kStudyLarge,
                                                  .milliseconds = milliseconds_until(deadline),
                                                  .book = book()});
        return *large_book_;
    }

    // Its small inputs come many to a run of the validator.
    std::string batched(Executor& executor, std::uint64_t seed, std::uint64_t trial) {
        constexpr std::size_t kBatchesKept = 4;
        const std::lock_guard lock(batch_mutex_);
        const std::uint64_t first = trial - trial % kDrawsPerRun;
        auto batch = std::ranges::find_if(
            batches_, [&](const Batch& made) { return made.seed == seed && made.first == first; });
        if (batch == batches_.end()) {
            stand_in::Request request{.errand = Errand::kDraw, .book = book()};
            for (std::uint64_t i = 0; i < kDrawsPerRun; ++i)
                request.wishes.push_back(validators::random_wish(book(), seed, first + i));
            auto reply = ask(&executor, std::move(request));
            if (batches_.size() == kBatchesKept) batches_.pop_front();
            batch = batches_.insert(
                batches_.end(),
                {seed, first, reply ? std::move(reply->texts) : std::vector<std::string>()});
        }
        return trial - first < batch->texts.size() ? batch->texts[trial - first] : "";
    }

    // The reply is cached, unless there was less time for it than usual. None if the validator
    // broke.
    std::optional<stand_in::Reply> cached_reply(std::string_view what,
                                                stand_in::Request request) const {
        Cache& cache = session.toolchain.cache();
        const std::string name = Hasher().add(what).add(key).digest();
        if (request.milliseconds < kStudyMilliseconds && !cache.find(name))
            return ask(nullptr, std::move(request));
        const auto entry = cache.find_or_make(name, [&](const fs::path& folder) {
            std::string bytes;
            const bool has_succeeded =
                run(nullptr, std::move(request), [&](std::string_view chunk) { bytes += chunk; });
            replace_file(folder / "reply", has_succeeded ? bytes : "");
            return true;
        });
        return validators::unpacked_reply(read_file(entry.value() / "reply", megabytes(96)));
    }

    Session& session;
    const Program program;
    std::string key;

  private:
    struct Batch {
        std::uint64_t seed;
        std::uint64_t first;
        std::vector<std::string> texts;
    };

    Book studied(std::string_view what, stand_in::Request request) const {
        auto reply = cached_reply(what, std::move(request));
        return reply ? std::move(reply->book) : Book();
    }

    const Book constants_;
    std::mutex book_mutex_;
    std::optional<Book> book_;
    std::mutex large_mutex_;
    std::optional<Book> large_book_;
    std::mutex batch_mutex_;
    std::list<Batch> batches_;
    std::once_flag server_start_;
    std::unique_ptr<Probe> server_;
};

std::vector<CaseText> samples_of(const Problem& problem) {
    constexpr std::size_t kMostSamples = 8;
    std::vector<CaseText> samples;
    for (std::size_t i = 0; i < problem.cases.size() && samples.size() < kMostSamples; ++i) {
        CaseText input = CaseText::of_saved_file(problem.cases[i].input);
        if (input.size() <= kLargestSample) samples.push_back(std::move(input));
    }
    return samples;
}

ValidatorInputs::ValidatorInputs(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
ValidatorInputs::~ValidatorInputs() = default;

std::unique_ptr<ValidatorInputs> ValidatorInputs::build(Session& session, const fs::path& validator,
                                                        const std::vector<CaseText>& samples) {
    try {
        auto source = validators::prepare_source(read_source(validator));
        if (!source) return nullptr;
        auto program = built_with_stand_in(session, validator, source->light);
        if (!program) program = built_with_stand_in(session, validator, source->complete);
        if (!program) return nullptr;
        std::vector<std::string>& examples = source->constants.examples;
        for (const CaseText& sample : samples) {
            if (sample.size() > kLargestSample) continue;
            examples.push_back(sample.text());
            // BOJ's samples often end a line with a space, which most validators reject.
            if (std::string tidy = with_tidy_line_ends(examples.back()); tidy != examples.back())
                examples.push_back(std::move(tidy));
        }
        return std::unique_ptr<ValidatorInputs>(new ValidatorInputs(
            std::make_unique<Parts>(session, std::move(*program), std::move(source->constants))));
    } catch (const Error&) {
        return nullptr;  // such as a compiler without these flags
    }
}

const std::string& ValidatorInputs::key() const {
    return parts_->key;
}

Message ValidatorInputs::objection(Worker& worker, const CaseText& input) const {
    const Program& validator = parts_->program;
    Executor& executor = worker.executor();
    if (input.size() <= kLargestServed) {
        const auto read =
            parts_->ask_often(&executor, {.errand = Errand::kRead, .text = input.text()});
        if (read && !read->tape.sites.empty()) return {};
    }
    // Only a run of its own gives the reason.
    std::string said;
    const auto start = Clock::now();
    const RunResult run =
        executor.run(validator.run_spec(megabytes(1)), input.as_standard_input(executor),
                     [&](std::string_view chunk) { said += chunk; });
    parts_->session.timesheet.charge(validator.source, start);
    const Message reason =
        run.exit_code == stand_in::kRejected ? validators::reason_in(said) : Message();
    return reason.empty() ? objection_in(run, validator, input)
                          : Message("checker.said", validator.shown_name(), reason);
}

bool ValidatorInputs::can_draw() const {
    return !parts_->book().examples.empty();
}

std::optional<CaseText> ValidatorInputs::random_input(Worker& worker, std::uint64_t seed,
                                                      std::uint64_t trial,
                                                      Deadline deadline) const {
    if (!can_draw() || Clock::now() > deadline) return std::nullopt;
    const stand_in::Wish wish = validators::random_wish(parts_->book(), seed, trial);
    if (wish.layout < 0) {
        std::string text = parts_->batched(worker.executor(), seed, trial);
        return text.empty() ? std::nullopt : std::optional(CaseText::of_text(std::move(text)));
    }
    const Book& book = parts_->large_book(deadline);
    // The larger they are, the fewer are made.
    constexpr Int kBytesPerTurn = 2'000'000;
    if (wish.layout >= std::ssize(book.layouts)) return std::nullopt;
    const Int bytes = book.layouts[wish.layout].bytes;
    if (wish.seed % (1 + bytes / kBytesPerTurn) != 0) return std::nullopt;
    GrowingText text;
    if (!parts_->run(&worker.executor(),
                     {Errand::kDrawOne, milliseconds_until(deadline), book, {wish}}, text.sink()))
        return std::nullopt;
    const CaseText input = std::move(text).finish();
    return objection(worker, input).empty() ? std::optional(input) : std::nullopt;
}

std::optional<CaseText> ValidatorInputs::large_input(Worker& worker, std::size_t number,
                                                     Deadline deadline) const {
    const Book& book = parts_->large_book(deadline);
    const stand_in::Wish wish = validators::large_wishes(parts_->book())[number].wish;
    if (number >= validators::affordable_large_inputs(book) ||
        wish.layout >= std::ssize(book.layouts))
        return std::nullopt;
    stand_in::Request request{Errand::kDrawOne, milliseconds_until(deadline), book, {wish}};
    const std::string name = Hasher()
                                 .add("drawn input")
                                 .add(key())
                                 .add(std::to_string(number))
                                 .add(std::to_string(book.layouts[wish.layout].bytes))
                                 .digest();
    const auto entry =
        parts_->session.toolchain.cache().find_or_make(name, [&](const fs::path& folder) {
            const fs::path path = folder / "input";
            const Fd file = open_afresh(path);
            const bool is_made =
                parts_->run(&worker.executor(), std::move(request),
                            [&](std::string_view chunk) { write_all(file.get(), chunk, path); });
            if (!is_made || !objection(worker, CaseText::of_clean_file(path)).empty())
                fs::remove(path);
            // Running out of time says nothing about the next try.
            return is_made || Clock::now() <= deadline;
        });
    if (!entry || !is_file(*entry / "input")) return std::nullopt;
    return CaseText::of_clean_file(*entry / "input");
}

std::vector<std::string> ValidatorInputs::all_inputs() const {
    auto reply =
        parts_->cached_reply("all inputs", {Errand::kList, kStudyMilliseconds, parts_->book()});
    return reply ? std::move(reply->texts) : std::vector<std::string>();
}

std::vector<PlannedInput> ValidatorInputs::planned_inputs() const {
    std::vector<PlannedInput> planned;
    if (!can_draw()) return planned;
    const std::vector<validators::NamedWish> small = validators::small_wishes();
    stand_in::Request request{Errand::kDraw, kStudyMilliseconds, parts_->book()};
    for (const validators::NamedWish& named : small) request.wishes.push_back(named.wish);
    auto reply = parts_->cached_reply("small inputs", std::move(request));
    for (std::size_t i = 0; reply && i < std::min(small.size(), reply->texts.size()); ++i) {
        if (reply->texts[i].empty()) continue;
        planned.push_back({small[i].name, false,
                           [input = CaseText::of_text(std::move(reply->texts[i]))](
                               Worker&, Deadline) { return std::optional(input); }});
    }
    std::size_t number = 0;
    for (const validators::NamedWish& named : validators::large_wishes(parts_->book())) {
        planned.push_back(
            {named.name, true, [this, own = number++](Worker& worker, Deadline deadline) {
                 return large_input(worker, own, deadline);
             }});
    }
    return planned;
}

bool ValidatorInputs::is_full_size(const CaseText& input) const {
    const Book& book = parts_->large_book();
    return book.is_full != 0 && !book.layouts.empty() &&
           static_cast<Int>(input.size().count) >= book.layouts[0].bytes * 4 / 5;
}

bool ValidatorInputs::is_known_to_fall_short(const CaseText& input) const {
    const Book& book = parts_->large_book();
    // Only a generator's is much larger than what was drawn.
    return book.is_far_from_full != 0 && !book.layouts.empty() &&
           static_cast<Int>(input.size().count) < book.layouts[0].bytes * 2;
}

std::unique_ptr<choices::InputModel> ValidatorInputs::input_model(Executor* executor,
                                                                  const CaseText& input) const {
    const auto ask = [this, executor](stand_in::Request request) {
        request.book.examples.clear();
        return parts_->ask_often(executor, std::move(request));
    };
    return validators::input_model(ask, parts_->book(), input.text());
}

std::optional<spec::Draft> ValidatorInputs::draft() const {
    if (!can_draw()) return std::nullopt;
    const Book& book = parts_->large_book();
    stand_in::Request request{Errand::kDraw, 0, book};
    for (std::uint64_t seed = 0; seed < 40; ++seed)
        request.wishes.push_back({seed, seed < 30 ? 7 : 40});
    const auto drawn = parts_->ask(nullptr, std::move(request));
    if (!drawn) return std::nullopt;
    // One example can mislead, as when a count happens to equal another: the rest must bear it out.
    for (const bool has_rules : {true, false}) {
        for (const std::string& example : drawn->texts) {
            const auto read =
                parts_->ask(nullptr, {.errand = Errand::kRead, .book = book, .text = example});
            const auto format =
                read ? validators::draft_format(read->book, read->tape) : std::nullopt;
            if (!format) continue;
            const std::string text =
                *format + validators::draft_constraints(read->book, *format, has_rules);
            if (accepts_all(text, drawn->texts) && accepts_all(text, book.examples))
                return spec::Draft{Message("validator.drafted", parts_->program.shown_name()),
                                   text};
        }
    }
    return std::nullopt;
}

}  // namespace judge
