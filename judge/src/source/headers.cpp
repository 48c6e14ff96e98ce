#include "source/headers.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace judge {
namespace {

struct Header {
    std::string_view name;
    std::string_view words;
};

constexpr Header kHeaders[] = {
    {"algorithm",
     "sort stable_sort partial_sort nth_element reverse unique find find_if count count_if "
     "min_element max_element minmax minmax_element binary_search lower_bound upper_bound "
     "equal_range all_of any_of none_of is_sorted adjacent_find next_permutation prev_permutation "
     "is_permutation rotate remove remove_if replace transform clamp for_each merge inplace_merge "
     "shuffle random_shuffle copy_n copy_if generate partition includes search set_union "
     "set_intersection set_difference make_heap push_heap pop_heap __gcd"},
    {"array", "array"},
    {"bitset", "bitset"},
    {"cassert", "assert"},
    {"cfloat", "DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX LDBL_MAX"},
    {"chrono", "chrono"},
    {"climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX"},
    {"cmath",
     "sqrt sqrtl cbrt pow powl fabs fabsl floor floorl ceil ceill round roundl llround llroundl "
     "lround trunc log log2 log10 exp sin cos tan asin acos atan atan2 hypot isfinite isnan isinf "
     "fmod fmin fmax M_PI INFINITY"},
    {"complex", "complex"},
    {"cstring", "memset memcpy memmove memcmp strlen strcmp strncmp strcpy strcat strchr strstr"},
    {"ctime", "clock time"},
    {"fstream", "ifstream ofstream"},
    {"functional", "function"},
    {"iomanip", "setprecision setw setfill"},
    {"iostream", "cin cout cerr endl ios ios_base istream ostream"},
    {"iterator", "back_inserter istream_iterator ostream_iterator"},
    {"limits", "numeric_limits"},
    {"list", "list"},
    {"map", "map multimap"},
    {"memory", "unique_ptr shared_ptr"},
    {"numeric", "iota accumulate reduce partial_sum inner_product gcd lcm"},
    {"optional", "optional"},
    {"queue", "queue priority_queue deque"},
    {"random", "mt19937 mt19937_64 random_device"},
    {"set", "set multiset"},
    {"sstream", "stringstream istringstream ostringstream"},
    {"stack", "stack"},
    {"tuple", "tuple tie make_tuple"},
    {"unordered_map", "unordered_map"},
    {"unordered_set", "unordered_set"},
    {"vector", "vector"},
};

}  // namespace

std::vector<std::string_view> headers_called_for(const SourceTokens& tokens) {
    std::set<std::string_view> used;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is_word() && tokens[i - 1].text != ".") used.insert(tokens[i].text);
        // min and max of a braced list are the only ones that <string> lacks.
        if (tokens[i].is_any_of({"min", "max"}) && tokens[i + 2].text == "{") used.insert("minmax");
    }
    std::vector<std::string_view> names;
    for (const Header& header : kHeaders) {
        const auto is_used = [&](std::string_view word) { return used.contains(word); };
        if (std::ranges::any_of(split_words(header.words), is_used)) names.push_back(header.name);
    }
    return names;
}

std::string include_lines(std::span<const std::string_view> names) {
    std::string lines;
    for (const std::string_view name : names) lines += "#include <" + std::string(name) + ">\n";
    return lines;
}

std::string with_fewer_headers(std::string_view includes, std::string_view source) {
    const std::string called_for = include_lines(headers_called_for({source, Syntax::kCpp}));
    return replace_all(includes, "<bits/stdc++.h>",
                       "<cstdint>\n" + called_for + "#include <string>");
}

}  // namespace judge
