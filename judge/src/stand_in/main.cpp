#include <unistd.h>

#include "servers/protocol.h"
#include "stand_in/draw/replay.h"
#include "stand_in/study/bench.h"

namespace judge::stand_in {
namespace {

// The bytes that an input and its choices may take in the judge, whose reducer holds several
// copies.
constexpr Int kLargestTape = 22'000'000;

std::string standard_input() {
    std::string text;
    text.reserve(std::max<off_t>(::lseek(0, 0, SEEK_END), 0));
    ::lseek(0, 0, SEEK_SET);
    char chunk[1 << 16];
    for (ssize_t size = 0; (size = ::read(0, chunk, sizeof chunk)) > 0;) text.append(chunk, size);
    return text;
}

void print(int file, std::string_view output) {
    for (ssize_t size = 0; !output.empty(); output.remove_prefix(size)) {
        size = ::write(file, output.data(), output.size());
        if (size < 0) ::_exit(1);
    }
}

[[noreturn]] void finish(int file, std::string_view output, int status) {
    print(file, output);
    ::_exit(status);
}

Tape tape_of(const Book& book, const Trace& trace) {
    Tape tape;
    Int bytes = size_of(trace.text);
    for (const Cell& cell : trace.cells) {
        const bool is_text = book.sites[cell.site].is_text();
        tape.sites.push_back(static_cast<std::int16_t>(cell.site));
        tape.values.push_back(is_text ? size_of(tape.texts) : cell.value);
        tape.separators += trace.text[cell.at + cell.length];
        if (is_text) tape.texts.emplace_back(trace.text_of(cell));
        bytes += is_text ? 58 + cell.length : 10;
        if (bytes > kLargestTape) return {};
    }
    return tape;
}

// A second reading, with nothing passed over, has the last word on whatever is handed out.
bool is_confirmed(Bench& bench) {
    return bench.reading.read(std::move(bench.reading.trace.text));
}

std::vector<std::string> draw_all(Bench& bench, const std::vector<Wish>& wishes) {
    std::vector<std::string> texts;
    KeySet seen;
    Int bytes = 0;
    for (Wish wish : wishes) {
        texts.emplace_back();
        if (wish.layout >= 0) continue;
        bench.allow(20);
        for (int tries = 0; tries < 4 && bytes < kMostBytes / 2 && !bench.is_spent(); ++tries) {
            // Rules that keep giving the same inputs are narrower than the validator.
            if ((tries < 2 ? grant(bench, wish) : vary_example(bench, wish)) &&
                !seen.has(key_of(bench.trace().text)) && is_confirmed(bench)) {
                texts.back() = bench.trace().text;
                seen.add(key_of(texts.back()));
                bytes += size_of(texts.back());
                break;
            }
            wish = {Chance(wish.seed).next(), wish.size + 1, {}, wish.layout};
        }
    }
    return texts;
}

// False if the validator crashed or was stopped at last, which may have left anything behind.
bool answer_request(int output) {
    Request request;
    {
        const std::string bytes = standard_input();
        Wire wire(bytes);
        wire(request);
    }
    watch.deadline = cpu_milliseconds() + request.milliseconds;
    Bench& bench = *new Bench(request.book);  // off the stack, which the validator shares
    Reply reply;
    switch (request.errand) {
        case Errand::kStudy: study(bench); break;
        case Errand::kStudyLarge: find_layouts(bench); break;
        case Errand::kDraw: reply.texts = draw_all(bench, request.wishes); break;
        case Errand::kList: reply.texts = list_inputs(bench); break;
        case Errand::kDrawOne:
            bench.allow(request.milliseconds);
            if (!grant(bench, request.wishes[0])) finish(output, "", kRejected);
            finish(output, bench.trace().text, 0);
        case Errand::kRead:
            if (bench.reading.read(std::move(request.text)))
                reply.tape = tape_of(request.book, bench.trace());
            break;
        case Errand::kReplay: {
            Replay replay(request.tape);
            if (bench.reading.draw(replay, {.bytes = 2 * kMostBytes}) && is_confirmed(bench)) {
                reply.tape = tape_of(request.book, bench.trace());
                reply.texts.push_back(std::move(bench.reading.trace.text));
            }
        }
    }
    reply.book = std::move(request.book);
    Wire wire;
    wire(reply);
    print(output, wire.packed);
    const bool is_sound = bench.reading.status != kCutShort;
    delete &bench;
    return is_sound;
}

// As servers/protocol.h says.
[[noreturn]] void answer_requests(int output, int control) {
    char byte = 0;
    print(control, {&byte, 1});
    while (::read(control, &byte, 1) == 1) {
        ::lseek(output, 0, SEEK_SET);
        const servers::Outcome outcome{.is_last = answer_request(output) ? 0 : 1};
        print(control, {reinterpret_cast<const char*>(&outcome), sizeof outcome});
    }
    ::_exit(0);
}

[[noreturn]] void check_input(int output) {
    Book book;
    Reading& reading = *new Reading(book);
    reading.keeps_cells = false;
    const bool is_valid = reading.read(standard_input());
    Wire wire;
    if (reading.status == kRejected) wire(reading.rejection);
    finish(output, wire.packed, is_valid ? 0 : reading.status);
}

}  // namespace
}  // namespace judge::stand_in

// The linker starts this in place of the validator's `main`.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap_main(int count, char** /*arguments*/) {
    judge::stand_in::watch.is_in_validator = false;
    // What the validator prints must not get into the reply.
    const int output = ::dup(1);
    const int control = ::dup(judge::servers::kControlSocket);
    ::close(1);
    if (count == 1) judge::stand_in::check_input(output);
    ::close(2);
    judge::stand_in::prepare_reruns();
    if (count > 2) judge::stand_in::answer_requests(output, control);
    judge::stand_in::answer_request(output);
    ::_exit(0);
}
