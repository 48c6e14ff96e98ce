#pragma once

// What the stand-in for testlib.h asks of its runtime. The two may be built by different compilers,
// so only plain types pass between them.
namespace stand_in {

struct Chars {
    const char* data;
    unsigned long size;
};

// One read: where it stands in the validator, and what it calls the value.
struct Place {
    int number;
    Chars name;
};

long long read_integer(Place place, long long lo, long long hi, bool has_range);
unsigned long long read_unsigned(Place place, unsigned long long lo, unsigned long long hi,
                                 bool has_range);
// With `fewest_places` below zero, any notation will do.
double read_real(Place place, double lo, double hi, int fewest_places, int most_places);
// `pattern.data` may be null. The result lasts until the next call.
Chars read_text(Place place, Chars pattern, bool is_line);
char read_letter(Place place);
char peek(Place place);
void expect(char letter);
void step_back(char letter);
void skip_blanks(bool stays_in_line);
bool is_at_end(Place place);
bool takes_line_end(Place place);
void expect_end();
void begin_list(long long size);
bool matches(Chars pattern, Chars text);

void check(int number, bool holds, const char* format, ...);
[[noreturn]] void reject(const char* format, ...);
[[noreturn]] void accept();

}  // namespace stand_in
