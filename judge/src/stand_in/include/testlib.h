// A stand-in for the part of testlib that validators use. It holds none of testlib's code, and
// takes its include guard so that a real copy beside the validator stays out.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

#include <stdlib.h>

#include <cctype>
#include <climits>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

#include "stand_in_calls.h"

enum TResult { _ok, _wa, _pe, _fail };

const char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ', EOFC = static_cast<char>(255);

namespace stand_in {

struct Text : Chars {
    Text() : Chars{nullptr, 0} {}
    Text(const char* text) : Chars{text, std::strlen(text)} {}
    Text(const std::string& text) : Chars{text.c_str(), text.size()} {}
};

}  // namespace stand_in

class pattern {
  public:
    pattern(std::string source) : source_(source) {}
    bool matches(const std::string& text) const {
        return stand_in::matches(*this, stand_in::Text(text));
    }
    std::string src() const { return source_; }
    operator stand_in::Text() const { return source_; }

  private:
    std::string source_;
};

struct InStream {
    using Text = stand_in::Text;
    using Long = long long;
    using Unsigned = unsigned long long;

    // The judge writes this before each read, so that two on one line can be told apart.
    InStream& at(int number) {
        place = number;
        return *this;
    }

    int readInt() { return int(stand_in::read_integer({place, {}}, INT_MIN, INT_MAX, false)); }
    int readInt(int lo, int hi, Text name = {}) { return int(readLong(Long(lo), Long(hi), name)); }
    Long readLong() { return stand_in::read_integer({place, {}}, LLONG_MIN, LLONG_MAX, false); }
    Long readLong(Long lo, Long hi, Text name = {}) {
        return stand_in::read_integer({place, name}, lo, hi, true);
    }
    Unsigned readUnsignedLong() {
        return stand_in::read_unsigned({place, {}}, 0, ULLONG_MAX, false);
    }
    Unsigned readUnsignedLong(Unsigned lo, Unsigned hi, Text name = {}) {
        return stand_in::read_unsigned({place, name}, lo, hi, true);
    }
    Unsigned readLong(Unsigned lo, Unsigned hi, Text name = {}) {
        return readUnsignedLong(lo, hi, name);
    }
    double readDouble() { return readDouble(-__builtin_inf(), __builtin_inf()); }
    double readDouble(double lo, double hi, Text name = {}) {
        return stand_in::read_real({place, name}, lo, hi, -1, -1);
    }
    double readStrictDouble(double lo, double hi, int fewest, int most, Text name = {}) {
        if (fewest < 0) stand_in::reject("readStrictDouble(..., %d, %d)", fewest, most);
        return stand_in::read_real({place, name}, lo, hi, fewest, most);
    }
    std::string readToken(Text form = {}, Text name = {}) { return text(form, name, false); }
    std::string readLine(Text form = {}, Text name = {}) { return text(form, name, true); }
    void readTokenTo(std::string& to, Text form = {}, Text name = {}) {
        to = readToken(form, name);
    }
    void readLineTo(std::string& to, Text form = {}, Text name = {}) { to = readLine(form, name); }

    // A list is a template only so that one that is not used costs nothing to compile.
    template <typename T = int>
    std::vector<T> readInts(int size, int lo, int hi, Text name = {}, int = 1) {
        return list<T>(size, true, [&] { return readInt(lo, hi, name); });
    }
    template <typename T = int>
    std::vector<T> readInts(int size, int = 1) {
        return list<T>(size, true, [&] { return readInt(); });
    }
    template <typename T = Long>
    std::vector<T> readLongs(int size, Long lo, Long hi, Text name = {}, int = 1) {
        return list<T>(size, true, [&] { return readLong(lo, hi, name); });
    }
    template <typename T = Long>
    std::vector<T> readLongs(int size, int = 1) {
        return list<T>(size, true, [&] { return readLong(); });
    }
    template <typename T = Unsigned>
    std::vector<T> readUnsignedLongs(int size, Unsigned lo, Unsigned hi, Text name = {}, int = 1) {
        return list<T>(size, true, [&] { return readUnsignedLong(lo, hi, name); });
    }
    template <typename T = double>
    std::vector<T> readDoubles(int size, double lo, double hi, Text name = {}, int = 1) {
        return list<T>(size, true, [&] { return readDouble(lo, hi, name); });
    }
    template <typename T = double>
    std::vector<T> readStrictDoubles(int size, double lo, double hi, int fewest, int most,
                                     Text name = {}, int = 1) {
        return list<T>(size, true, [&] { return readStrictDouble(lo, hi, fewest, most, name); });
    }
    template <typename T = std::string>
    std::vector<T> readTokens(int size, Text form = {}, Text name = {}, int = 1) {
        return list<T>(size, true, [&] { return readToken(form, name); });
    }
    template <typename T = std::string>
    std::vector<T> readLines(int size, Text form = {}, Text name = {}, int = 1) {
        return list<T>(size, false, [&] { return readLine(form, name); });
    }

#define STAND_IN_SYNONYM(synonym, name)      \
    template <typename... Arguments>         \
    auto synonym(Arguments&&... arguments) { \
        return name(arguments...);           \
    }
    STAND_IN_SYNONYM(readInteger, readInt)
    STAND_IN_SYNONYM(readIntegers, readInts)
    STAND_IN_SYNONYM(readReal, readDouble)
    STAND_IN_SYNONYM(readReals, readDoubles)
    STAND_IN_SYNONYM(readStrictReal, readStrictDouble)
    STAND_IN_SYNONYM(readStrictReals, readStrictDoubles)
    STAND_IN_SYNONYM(readWord, readToken)
    STAND_IN_SYNONYM(readWords, readTokens)
    STAND_IN_SYNONYM(readWordTo, readTokenTo)
    STAND_IN_SYNONYM(readString, readLine)
    STAND_IN_SYNONYM(readStrings, readLines)
    STAND_IN_SYNONYM(readStringTo, readLineTo)
#undef STAND_IN_SYNONYM

    char readChar() {
        return stand_in::read_letter({place, {}});
    }
    char readChar(char letter) {
        stand_in::expect(letter);
        return letter;
    }
    char nextChar() {
        return readChar();
    }
    void skipChar() {
        readChar();
    }
    char curChar() {
        return stand_in::peek({place, {}});
    }
    void unreadChar(char letter) {
        stand_in::step_back(letter);
    }
    char readSpace() {
        return readChar(' ');
    }
    void readEoln() {
        stand_in::expect('\n');
    }
    void readEof() {
        stand_in::expect_end();
    }
    void nextLine() {
        readLine();
    }
    void skipBlanks() {
        stand_in::skip_blanks(false);
    }
    bool eof() {
        return stand_in::is_at_end({place, {}});
    }
    bool eoln() {
        return stand_in::takes_line_end({place, {}});
    }
    bool seekEof() {
        skipBlanks();
        return eof();
    }
    bool seekEoln() {
        stand_in::skip_blanks(true);
        return eoln();
    }

    void setTestCase(int) {}
    void unsetTestCase() {}
    [[noreturn]] void quit(TResult, Text why) {
        stand_in::reject("%s", why.data);
    }
    template <typename... Arguments>
    [[noreturn]] void quitf(TResult, const char* format, Arguments... arguments) {
        stand_in::reject(format, arguments...);
    }
    template <typename... Arguments>
    void stand_in_check(int number, bool holds, const char* format, Arguments... arguments) {
        stand_in::check(number, holds, format, arguments...);
    }

    int place = 0;

  private:
    std::string text(Text form, Text name, bool is_line) {
        const stand_in::Chars read = stand_in::read_text({place, name}, form, is_line);
        return std::string(read.data, read.size);
    }
    template <typename T, typename Read>
    std::vector<T> list(int size, bool has_spaces, Read read) {
        stand_in::begin_list(size);
        std::vector<T> items(size);
        for (T& item : items) {
            if (has_spaces && &item != items.data()) readSpace();
            item = read();
        }
        return items;
    }
};

inline InStream inf;

// The judge names no test set or group.
inline struct Validator {
    std::string testset() const { return {}; }
    std::string group() const { return {}; }
} validator;

inline void registerValidation() {}
inline void registerValidation(int, char**) {}
inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline constexpr auto& stand_in_check = stand_in::check;
#define ensuref(...) stand_in_check(__COUNTER__, __VA_ARGS__)
#define ensure(...) stand_in_check(__COUNTER__, (__VA_ARGS__), "%s", "ensure(" #__VA_ARGS__ ")")

template <typename... Arguments>
[[noreturn]] void quitf(TResult result, const char* format, Arguments... arguments) {
    if (result == _ok) stand_in::accept();
    stand_in::reject(format, arguments...);
}

[[noreturn]] inline void quit(TResult result, stand_in::Text why) {
    if (result == _ok) stand_in::accept();
    stand_in::reject("%s", why.data);
}

template <typename... Arguments>
void quitif(bool condition, TResult result, const char* format, Arguments... arguments) {
    if (condition) quitf(result, format, arguments...);
}

inline std::string format(stand_in::Text form, ...) {
    std::va_list arguments;
    char start[256];
    va_start(arguments, form);
    const int size = std::vsnprintf(start, sizeof start, form.data, arguments);
    va_end(arguments);
    if (size < int(sizeof start)) return std::string(start, size < 0 ? 0 : size);
    std::string whole(size, ' ');
    va_start(arguments, form);
    std::vsnprintf(&whole[0], size + 1, form.data, arguments);
    va_end(arguments);
    return whole;
}

// Of whole numbers only: testlib prints other types in ways of its own.
template <typename T>
std::string vtos(const T& number) {
    static_assert(std::numeric_limits<T>::is_integer && sizeof(T) > 1);
    return std::to_string(number);
}

template <typename T>
std::string toString(const T& number) {
    return vtos(number);
}

#endif
