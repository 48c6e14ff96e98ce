#include "stand_in/reading.h"

#include <charconv>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace judge::stand_in {
namespace {

using ::stand_in::Chars;
using ::stand_in::Place;

constexpr char kEndMark = static_cast<char>(255);
constexpr Int kLargestReal = 4'000'000'000'000'000;  // a double holds it exactly

thread_local Reading* reading = nullptr;

bool is_blank(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

// No sign, and no needless zero.
bool is_natural(std::string_view text) {
    for (const char letter : text) {
        if (!is_digit(letter)) return false;
    }
    return text.size() == 1 || (text.size() > 1 && text[0] != '0');
}

bool is_strict_real(std::string_view text, int fewest_places, int most_places) {
    if (text.size() > 1000) return false;
    if (text[0] == '-') text.remove_prefix(1);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view places = text.substr(std::min(point + 1, text.size()));
    return is_natural(text.substr(0, point)) && text.back() != '.' &&
           places.find_first_not_of("0123456789") == std::string_view::npos &&
           size_of(places) >= fewest_places && size_of(places) <= most_places;
}

}  // namespace

void append_number(std::string& text, Int value, int places) {
    char digits[24];
    const char* start = digits;
    const char* const end = std::to_chars(digits, digits + sizeof digits, value).ptr;
    if (places == 0) {
        text.append(start, end - start);
        return;
    }
    if (value < 0) text += *start++;
    text.append(within(places + 1 - (end - start), 0, places), '0').append(start, end - start);
    text.insert(text.size() - places, 1, '.');
}

bool Reading::read(std::string input) {
    trace.text = std::move(input);
    source_ = nullptr;
    bounds_ = {};
    return run();
}

bool Reading::draw(Source& source, Bounds bounds) {
    trace.text.clear();
    source_ = &source;
    bounds_ = bounds;
    source.line = 0;
    if (!run()) return false;
    // What a look ahead saw may not be what was written afterwards.
    return !has_looked_ahead_ || read(std::move(trace.text));
}

bool Reading::run() {
    reading = this;
    trace.cells.clear();
    trace.failures.clear();
    trace.is_too_large = false;
    at_ = line_start_ = watch.steps = 0;
    owed_blank_ = 0;
    has_read_end_ = is_closed_ = has_promised_ = has_looked_ahead_ = false;
    last_site_ = kNoSite;
    watch.step_limit = bounds_.steps;
    status = run_validator();
    trace.steps = watch.steps;
    // An empty input is no test.
    trace.is_finished = status == 0 && has_read_end_ && (source_ == nullptr || !trace.text.empty());
    if (status == 0 && !has_read_end_) {
        status = kRejected;
        rejection.fault = Fault::kEndUnread;
    }
    if (!trace.is_finished && trace.failures.empty()) {
        bounds_ = {.failures = kNoLimit};
        fail(kOwnCheck);
    }
    return trace.is_accepted();
}

// Past a failed check a validator may loop for ever, so it has to keep reading.
void Reading::allow_few_steps() {
    watch.step_limit =
        std::min(bounds_.steps, 3 * watch.steps + bounds_.least_steps + 60 * static_cast<Int>(at_));
}

void Reading::fail(int check) {
    const Int cells = size_of(trace.cells);
    Failure failure{check, cells, line_start_};
    for (int back = 0; back < Watch::kKept; ++back) failure.hints[back] = watch.last(back);
    for (int back = 0; back < 2; ++back) failure.letters[back] = watch.last_letters(back);
    if (trace.failures.empty()) allow_few_steps();
    trace.failures.push_back(failure);
    const Role role = cells == 0 ? Role() : book.sites[trace.cells.back().site].role;
    const bool is_at_head =
        bounds_.stops_at_head && cells <= 64 && (role.is_size != 0 || role.is_listed == 0);
    if (is_at_head || size_of(trace.failures) > bounds_.failures) leave_validator(kRejected);
}

void Reading::reject(Fault fault, int site, std::string_view wanted, std::string_view found) {
    if (!keeps_cells) {
        rejection = {fault, 1, site == kNoSite ? "" : book.sites[site].name, std::string(wanted),
                     std::string(found.substr(0, 200))};
        // The validator's own check is about what it has read last.
        const bool is_behind = fault == Fault::kOwnWords || fault == Fault::kNoMatch;
        for (std::size_t i = 0; i + (is_behind ? 1 : 0) < at_; ++i)
            rejection.line += trace.text[i] == '\n' ? 1 : 0;
    }
    bounds_.failures = 0;
    fail(kOwnCheck + 1);
    __builtin_unreachable();
}

int Reading::site_for(Int key, Kind kind) {
    std::int8_t& recent = recent_sites_[static_cast<std::uint64_t>(key) % 251];
    if (recent < size_of(book.sites) && book.sites[recent].key == key) return recent;
    int alike = 0;
    for (int id = 0; id < size_of(book.sites); ++id) {
        if (book.sites[id].key == key) return recent = static_cast<std::int8_t>(id);
        if (book.sites[id].kind == kind) alike = id;
    }
    if (book.sites.size() == kMostSites) return alike;
    book.sites.push_back({key, kind});
    return static_cast<int>(book.sites.size()) - 1;
}

// A function that reads for several callers is told apart by the names that they give it. An index
// in a name, as in a[17] or x_2, is no part of it.
int Reading::site_at(Place place, Kind kind) {
    const std::string_view name(place.name.data, place.name.size);
    std::uint64_t key = place.number * 8 + static_cast<int>(kind);
    for (const char letter : name) {
        if (!is_digit(letter)) key = key * 1'000'003 + letter;
    }
    const std::size_t known = book.sites.size();
    const int site = site_for(static_cast<Int>(key) & kNoLimit, kind);
    if (book.sites.size() > known) book.sites[site].name = name.substr(0, 40);
    return site;
}

void Reading::prepare(const Ask& ask) {
    Site& site = book.sites[ask.site];
    if (ask.lo > site.lo && ask.kind == Kind::kInteger && !trace.cells.empty()) {
        const __int128 gap = static_cast<__int128>(ask.lo) - trace.cells.back().value;
        const bool follows = (gap == 0 || gap == 1) && trace.cells.back().site != ask.site;
        site.role.floor = follows ? trace.cells.back().site : kNoSite;
        site.role.floor_gap = gap == 1 ? 1 : 0;
    }
    site.lo = std::min(site.lo, ask.lo);
    site.hi = std::max(site.hi, ask.hi);
    char& blank = site.blanks[last_site_ == ask.site ? 1 : 0];
    last_site_ = ask.site;
    if (!is_unwritten()) {
        if (owed_blank_ != 0 && at_ > 0) blank = trace.text[at_ - 1] == '\n' ? '\n' : ' ';
        owed_blank_ = 0;
        return;
    }
    if (ask.lo > ask.hi) reject(Fault::kOutOfRange, ask.site, "", "");
    if (owed_blank_ != 0 && !trace.text.empty() && !is_blank(trace.text.back())) {
        // Any blank will do for the validator, but not for a solution that reads by lines.
        if (owed_blank_ == '\n' && blank == 0) reject(Fault::kNoToken, ask.site, "", "");
        trace.text += owed_blank_ == '\n' ? blank : ' ';
        ++at_;
    }
    if (!is_mid_line()) line_start_ = size_of(trace.cells);
    // Two tokens that touch are one.
    has_looked_ahead_ |= is_mid_line() && !is_blank(trace.text.back());
    owed_blank_ = 0;
    has_promised_ = false;
    source_->write(ask, trace.text);
    if (ask.kind == Kind::kLine) {
        trace.text += '\n';
        ++source_->line;
    }
    trace.is_too_large = size_of(trace.text) > bounds_.bytes;
    if (trace.is_too_large) leave_validator(kCutShort);
}

void Reading::keep(int site, std::string_view read, Int value, Int hi) {
    if (!keeps_cells) return;
    trace.cells.push_back({site, static_cast<std::uint32_t>(read.data() - trace.text.data()),
                           size_of(read), value, hi});
    if (!trace.failures.empty()) allow_few_steps();
    if (trace.cells.size() % 65536 == 0 && cpu_milliseconds() > watch.deadline)
        leave_validator(kCutShort);
}

std::string_view Reading::token(int site) {
    const char* const start = trace.text.data() + at_;
    const char* const last = trace.text.data() + trace.text.size();
    const char* end = start;
    while (end < last && !is_blank(*end)) ++end;
    if (end == start) reject(Fault::kNoToken, site, "", {start, start < last ? 1U : 0U});
    at_ += end - start;
    return {start, static_cast<std::size_t>(end - start)};
}

__int128 Reading::whole_number(int site, __int128 lo, __int128 hi) {
    const std::string_view read = token(site);
    const std::string_view digits(read.data() + (read[0] == '-' ? 1 : 0),
                                  read.size() - (read[0] == '-' ? 1 : 0));
    if (!is_natural(digits) || (read[0] == '-' && digits[0] == '0'))
        reject(Fault::kNotInteger, site, "", read);
    __int128 value = 0;
    for (std::size_t i = 0; i < digits.size() && i < 21; ++i)
        value = value * 10 + (digits[i] - '0');
    if (read[0] == '-') value = -value;
    if (value < lo || value > hi) {
        char range[64];
        std::snprintf(range, sizeof range, hi > kNoLimit ? "[%lu, %lu]" : "[%ld, %ld]",
                      static_cast<Int>(lo), static_cast<Int>(hi));
        reject(Fault::kOutOfRange, site, range, read);
    }
    keep(site, read, within(value, -kNoLimit - 1, kNoLimit), within(hi, -kNoLimit, kNoLimit));
    return value;
}

Int Reading::integer(Place place, Int lo, Int hi, bool has_range) {
    const int site = site_at(place, Kind::kInteger);
    // Whoever allows every 64-bit number was told no bound.
    prepare({site, Kind::kInteger, lo, hi, has_range && (lo > -kNoLimit || hi < kNoLimit)});
    return static_cast<Int>(whole_number(site, lo, hi));
}

std::uint64_t Reading::natural(Place place, std::uint64_t lo, std::uint64_t hi, bool has_range) {
    const int site = site_at(place, Kind::kInteger);
    prepare({site, Kind::kInteger, within(lo, 0, kNoLimit), within(hi, 0, kNoLimit), has_range});
    return static_cast<std::uint64_t>(whole_number(site, lo, hi));
}

double Reading::real(Place place, double lo, double hi, int fewest_places, int most_places) {
    const int site = site_at(place, Kind::kReal);
    const bool is_strict = fewest_places >= 0;
    int& places = book.sites[site].places;
    if (is_strict)
        places = static_cast<int>(within(std::min(most_places, 6), fewest_places, most_places));
    double unit = 1;
    for (int i = 0; i < places; ++i) unit *= 10;
    const auto scaled = [&](double bound, int inwards) {
        const auto value = static_cast<Int>(
            std::max<double>(-kLargestReal, std::min<double>(kLargestReal, bound * unit)));
        return (static_cast<double>(value) / unit - bound) * inwards < 0 ? value + inwards : value;
    };
    prepare({site, Kind::kReal, scaled(lo, 1), scaled(hi, -1), hi - lo < 1e300, places});
    const std::string_view read = token(site);
    scratch_ = read;
    char* end = nullptr;
    const double value = std::strtod(scratch_.c_str(), &end);
    // As scanf does, let an exponent without digits pass.
    if (end != scratch_.c_str() && (*end == 'e' || *end == 'E') &&
        scratch_.find_first_of("eE") == static_cast<std::size_t>(end - scratch_.c_str()))
        end += end[1] == '+' || end[1] == '-' ? 2 : 1;
    if (*end != '\0' || read.find_first_not_of("0123456789+-.eE") != std::string_view::npos ||
        (is_strict &&
         (!is_strict_real(read, fewest_places, most_places) || (read[0] == '-' && value >= 0))))
        reject(Fault::kNotReal, site, "", read);
    if (value < lo || value > hi) {
        char range[64];
        std::snprintf(range, sizeof range, "[%.15g, %.15g]", lo, hi);
        reject(Fault::kOutOfRange, site, range, read);
    }
    keep(site, read, size_of(read), 0);
    return value;
}

const Pattern& Reading::compiled(int site, Chars form) {
    const std::string_view source(form.data, form.size);
    Pattern& pattern = patterns_[site];
    if (pattern.pieces.empty() || pattern.source != source) {
        pattern = Pattern(source);
        if (site < kMostSites) book.sites[site].pattern = source;
    }
    if (!pattern.is_legal()) reject(Fault::kBadPattern, kNoSite, source, "");
    return pattern;
}

std::string_view Reading::rest_of_line() {
    const std::size_t start = at_;
    at_ = std::min(trace.text.find('\n', start), trace.text.size());
    const std::string_view line = std::string_view(trace.text).substr(start, at_ - start);
    if (at_ == trace.text.size()) reject(Fault::kNoLetter, kNoSite, "\n", "");
    if (!line.empty() && line.back() == '\r') reject(Fault::kNoLetter, kNoSite, "\n", "\r");
    ++at_;
    return line;
}

std::string_view Reading::text(Place place, Chars form, bool is_line) {
    const Kind kind = is_line ? Kind::kLine : Kind::kToken;
    Ask ask{site_at(place, kind), kind, is_line ? 0 : 1, kAnyCount};
    if (form.data != nullptr) {
        ask.pattern = &compiled(ask.site, form);
        const Pattern::Piece& piece = ask.pattern->pieces[ask.pattern->widest];
        ask.lo = std::max(piece.fewest, ask.pattern->is_simple() ? ask.lo : 0);
        ask.hi = piece.most;
    }
    ask.has_range = ask.hi != kAnyCount;
    prepare(ask);
    const std::string_view read = is_line ? rest_of_line() : token(ask.site);
    keep(ask.site, read, size_of(read), ask.hi);
    if (ask.pattern != nullptr && !ask.pattern->matches(read)) {
        if (source_ == nullptr) reject(Fault::kNoMatch, ask.site, ask.pattern->source, read);
        fail(kOwnCheck + 2 + ask.site);
    }
    // A blank inside a token would show only at the next read.
    if (source_ != nullptr && at_ < trace.text.size()) has_looked_ahead_ = true;
    return read;
}

char Reading::letter(Place place) {
    const int site = site_at(place, Kind::kLetter);
    prepare({site, Kind::kLetter, 1, 1});
    if (at_ == trace.text.size()) return kEndMark;
    keep(site, {&trace.text[at_], 1}, 1, 1);
    return trace.text[at_++];
}

bool Reading::asks_for_more(Place place, bool would_end_mid_line) {
    has_looked_ahead_ = true;
    const int site = site_at(place, Kind::kRepeat);
    has_promised_ = source_->goes_on(site, would_end_mid_line);
    return has_promised_;
}

char Reading::peek(Place place) {
    if (is_unwritten()) {
        if (asks_for_more(place, false))
            return is_mid_line() && trace.text.back() != ' ' ? ' ' : '0';
        trace.text += '\n';
        ++source_->line;
    }
    const char next = at_ < trace.text.size() ? trace.text[at_] : kEndMark;
    keep(site_at(place, Kind::kRepeat), here(), next == '\n' ? 0 : 1, 1);
    return next;
}

void Reading::expect(char wanted) {
    if (is_unwritten()) {
        // A validator may let blank lines and trailing spaces pass, but a test has none.
        if (has_promised_ && wanted == '\n' && (!is_mid_line() || trace.text.back() == ' '))
            fail(kOwnCheck - 1);
        trace.text += wanted;
        has_promised_ = false;
        if (wanted == '\n') ++source_->line;
        trace.is_too_large = size_of(trace.text) > bounds_.bytes;
        if (trace.is_too_large) leave_validator(kCutShort);
    }
    if (at_ == trace.text.size() || trace.text[at_] != wanted)
        reject(Fault::kNoLetter, kNoSite, {&wanted, 1},
               std::string_view(trace.text).substr(at_, 1));
    ++at_;
}

void Reading::step_back(char letter) {
    if (letter == kEndMark && at_ == trace.text.size()) return;
    if (at_ == 0) reject(Fault::kBadCount, kNoSite, "", "-1");
    has_looked_ahead_ = true;
    trace.text[--at_] = letter;
}

void Reading::skip_blanks(bool stays_in_line) {
    const auto is_skipped = [&](char letter) {
        return stays_in_line ? letter == ' ' || letter == '\t' : is_blank(letter);
    };
    while (at_ < trace.text.size() && is_skipped(trace.text[at_])) ++at_;
    owed_blank_ = stays_in_line ? ' ' : '\n';
    has_looked_ahead_ = true;
}

bool Reading::is_at_end(Place place) {
    if (is_unwritten()) {
        if (has_promised_ || asks_for_more(place, is_mid_line() && owed_blank_ == 0)) {
            keep(site_at(place, Kind::kRepeat), here(), 1, 1);
            return false;
        }
        expect_end();
        has_read_end_ = false;
    }
    const bool is_over = at_ == trace.text.size();
    keep(site_at(place, Kind::kRepeat), here(), is_over ? 0 : 1, 1);
    return is_over;
}

bool Reading::takes_line_end(Place place) {
    if (peek(place) != '\n') return false;
    ++at_;
    return true;
}

void Reading::expect_end() {
    if (is_unwritten() && owed_blank_ == '\n' && is_mid_line()) expect('\n');
    if (at_ < trace.text.size())
        reject(Fault::kNoEnd, kNoSite, "", std::string_view(trace.text).substr(at_, 1));
    is_closed_ = has_read_end_ = true;
}

}  // namespace judge::stand_in

namespace stand_in {

using judge::stand_in::Fault;
using judge::stand_in::InRuntime;
using judge::stand_in::kNoSite;
using judge::stand_in::reading;

long long read_integer(Place place, long long lo, long long hi, bool has_range) {
    const InRuntime here;
    return reading->integer(place, lo, hi, has_range);
}

unsigned long long read_unsigned(Place place, unsigned long long lo, unsigned long long hi,
                                 bool has_range) {
    const InRuntime here;
    return reading->natural(place, lo, hi, has_range);
}

double read_real(Place place, double lo, double hi, int fewest_places, int most_places) {
    const InRuntime here;
    return reading->real(place, lo, hi, fewest_places, most_places);
}

Chars read_text(Place place, Chars pattern, bool is_line) {
    const InRuntime here;
    const std::string_view read = reading->text(place, pattern, is_line);
    return {read.data(), read.size()};
}

char read_letter(Place place) {
    const InRuntime here;
    return reading->letter(place);
}

char peek(Place place) {
    const InRuntime here;
    return reading->peek(place);
}

void expect(char letter) {
    const InRuntime here;
    reading->expect(letter);
}

void step_back(char letter) {
    const InRuntime here;
    reading->step_back(letter);
}

void skip_blanks(bool stays_in_line) {
    const InRuntime here;
    reading->skip_blanks(stays_in_line);
}

bool is_at_end(Place place) {
    const InRuntime here;
    return reading->is_at_end(place);
}

bool takes_line_end(Place place) {
    const InRuntime here;
    return reading->takes_line_end(place);
}

void expect_end() {
    const InRuntime here;
    reading->expect_end();
}

void begin_list(long long size) {
    const InRuntime here;
    if (size < 0 || size > 100'000'000)
        reading->reject(Fault::kBadCount, kNoSite, "", std::to_string(size));
}

bool matches(Chars pattern, Chars text) {
    const InRuntime here;
    return reading->compiled(judge::stand_in::kMostSites, pattern).matches({text.data, text.size});
}

namespace {

[[noreturn]] void reject_in_words(const char* format, std::va_list arguments) {
    char words[400] = "";
    if (!reading->keeps_cells) std::vsnprintf(words, sizeof words, format, arguments);
    reading->reject(Fault::kOwnWords, kNoSite, words, "");
}

}  // namespace

void check(int number, bool holds, const char* format, ...) {
    if (holds) return;
    const InRuntime here;
    if (reading->keeps_cells) return reading->fail(number);
    std::va_list arguments;
    va_start(arguments, format);
    reject_in_words(format, arguments);
}

void reject(const char* format, ...) {
    const InRuntime here;
    std::va_list arguments;
    va_start(arguments, format);
    reject_in_words(format, arguments);
}

void accept() {
    reading->accept();
    judge::stand_in::leave_validator(0);
}

}  // namespace stand_in
