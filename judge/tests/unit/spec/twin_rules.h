#pragma once

// The constraints that random specs combine. To add one, add its text and its meaning to `rules`.
// A slot is filled by any name to which twin_random.h gives that letter, and by none twice:
//
//   $s, $r  scalars, read before or after the lists    $k      a number from 1 to 4
//   $e      a scalar of each test case                 $g      any list or grid of integers
//   $a, $c  lists; $b is as long as $a                 $d      a list, or each row of a grid
//   $p, $z  lists whose lower bound is 1, and 0        $w      a square grid
//   $u, $v  edges between the vertices 1 to $n         $f      a value in one form of a line
//   $t, $q  strings; $o is a list of them              $h, $y  a character grid; brackets
//   $l      a list, or a line with its own count       $m      a grid or a triangle
//   $x      decimals                                   $i, $j  columns of times or dates
//   $A, $B  columns of strings                         $K      a string after the lists

#include "twin.h"

namespace judge::spec::twin {

inline double sum(const Cells& cells) {
    double total = 0;
    for (const Cell& cell : cells) total += cell.number;
    return total;
}

inline std::vector<double> ascending(const Cells& cells) {
    std::vector<double> numbers;
    for (const Cell& cell : cells) numbers.push_back(cell.number);
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

inline const Cells& some(const Cells& cells) {
    if (cells.empty()) throw Unspecified();
    return cells;
}

inline double count(const Cells& cells, double number) {
    return double(std::ranges::count(cells, number, &Cell::number));
}

inline double count_letter(const Cells& cells, char letter) {
    double total = 0;
    for (const Cell& cell : cells) total += double(std::ranges::count(cell.text, letter));
    return total;
}

inline double modulo(double a, double b) {
    return a - b * std::floor(a / b);
}

// `b` is positive.
inline bool share_no_factor(double a, double b) {
    for (int factor = 2; factor <= b; ++factor) {
        if (modulo(a, factor) == 0 && modulo(b, factor) == 0) return false;
    }
    return true;
}

// Whether the current element is `related` to each one before it in its row.
template <typename Relation, typename Value = double>
bool follows(const Scope& x, char slot, Relation related, Value Cell::*value = &Cell::number) {
    for (std::size_t i = 0; i < x.index; ++i) {
        const Cell& earlier = x.all(slot)[i];
        if (earlier.row == x.cell(slot).row && !related(earlier.*value, x.cell(slot).*value))
            return false;
    }
    return true;
}

// How many lines hold this pair.
inline int count_pair(const Scope& x, char left, char right, double a, double b) {
    int found = 0;
    for (std::size_t i = 0; i < x.all(left).size(); ++i)
        found += x.all(left)[i].number == a && x.all(right)[i].number == b;
    return found;
}

inline std::set<double> reached(const Scope& x, double start, bool is_directed) {
    std::set<double> seen{start};
    for (std::size_t before = 0; before != seen.size();) {
        before = seen.size();
        for (std::size_t i = 0; i < x.all('u').size(); ++i) {
            const double u = x.all('u')[i].number;
            const double v = x.all('v')[i].number;
            if (seen.contains(u)) seen.insert(v);
            if (seen.contains(v) && !is_directed) seen.insert(u);
        }
    }
    return seen;
}

// The cell of a square grid that mirrors the current one: itself, on the diagonal.
inline const Cell& mirror(const Scope& x) {
    const std::size_t side = x.all('w').back().row + 1;
    return x.all('w')[x.index % side * side + x.index / side];
}

inline bool is_balanced(std::string text) {
    while (contains(text, "()") || contains(text, "[]"))
        text = replace_all(replace_all(text, "()", ""), "[]", "");
    return text.empty();
}

inline const std::vector<Rule>& rules() {
    using X = const Scope&;
    using L = const Cells&;
    // clang-format off
    static const std::vector<Rule> kRules = {
        {"$s != $r", kOnce, [](X x) { return x['s'] != x['r']; }},
        {"$s < $r", kOnce, [](X x) { return x['s'] < x['r']; }},
        {"$s + $r <= $k + 3", kOnce, [](X x) { return x['s'] + x['r'] <= x['k'] + 3; }},
        {"$s * $r <= 2 * $k", kOnce, [](X x) { return x['s'] * x['r'] <= 2 * x['k']; }},
        {"$s >= $r / 2", kOnce, [](X x) { return x['s'] >= std::floor(x['r'] / 2); }},
        {"$r % 2 = 1", kOnce, [](X x) { return modulo(x['r'], 2) == 1; }},
        {"$r in {1, 3, 4}", kOnce, [](X x) { return x['r'] == 1 || x['r'] == 3 || x['r'] == 4; }},
        {"distinct $s, $r", kOnce, [](X x) { return x['s'] != x['r']; }},

        {"$g != $s", 'g', [](X x) { return x['g'] != x['s']; }},
        {"$s != $g", 'g', [](X x) { return x['s'] != x['g']; }},
        {"$g != $k", 'g', [](X x) { return x['g'] != x['k']; }},
        {"$g <= $r", 'g', [](X x) { return x['g'] <= x['r']; }},
        {"$s <= $g", 'g', [](X x) { return x['s'] <= x['g']; }},
        {"|$g - $s| <= $k", 'g', [](X x) { return std::abs(x['g'] - x['s']) <= x['k']; }},
        {"gcd($g, $k) = 1", 'g', [](X x) { return share_no_factor(x['g'], x['k']); }},
        {"$g % 2 = 1", 'g', [](X x) { return modulo(x['g'], 2) == 1; }},
        {"$g % 3 != 0", 'g', [](X x) { return modulo(x['g'], 3) != 0; }},
        {"$g in {1, 2, 4}", 'g', [](X x) { return x['g'] == 1 || x['g'] == 2 || x['g'] == 4; }},
        {"$a != $b", 'a', [](X x) { return x['a'] != x['b']; }},
        {"$a < $b", 'a', [](X x) { return x['a'] < x['b']; }},
        {"$a >= $b", 'a', [](X x) { return x['a'] >= x['b']; }},
        {"$a + $b <= $k + 3", 'a', [](X x) { return x['a'] + x['b'] <= x['k'] + 3; }},
        {"$a <= i", 'a', [](X x) { return x['a'] <= x.position(); }},
        {"$a != i", 'a', [](X x) { return x['a'] != x.position(); }},
        {"$a[1] = $k", kOnce, [](X x) { return some(x.all('a'))[0].number == x['k']; }},
        {"$a[1] = $s", kOnce, [](X x) { return some(x.all('a'))[0].number == x['s']; }},

        {"distinct $l", 'l', [](X x) { return follows(x, 'l', std::not_equal_to()); }},
        {"distinct $m", 'm', [](X x) { return count(x.all('m'), x['m']) == 1; }},
        {"distinct $a, $c", kOnce, [](X x) {
            Cells both = x.all('a');
            both.insert(both.end(), x.all('c').begin(), x.all('c').end());
            return std::ranges::all_of(both, [&](const Cell& cell) { return count(both, cell.number) == 1; });
        }},
        {"distinct ($a, $b)", 'a', [](X x) { return count_pair(x, 'a', 'b', x['a'], x['b']) == 1; }},
        {"sorted $d", 'd', [](X x) { return follows(x, 'd', std::less_equal()); }},
        {"increasing $d", 'd', [](X x) { return follows(x, 'd', std::less()); }},
        {"nonincreasing $d", 'd', [](X x) { return follows(x, 'd', std::greater_equal()); }},
        {"decreasing $d", 'd', [](X x) { return follows(x, 'd', std::greater()); }},
        {"permutation $p", 'p', [](X x) { return count(x.all('p'), x.position()) == 1; }},
        {"permutation $z", 'z', [](X x) { return count(x.all('z'), x.position() - 1) == 1; }},
        {"multiples $p", 'p', [](X x) { return follows(x, 'p', [](double a, double b) { return modulo(b, a) == 0; }); }},

        {"sum($g) <= 3 * $k", kOnce, [](X x) { return x.each_list('g', [&](L g) { return sum(g) <= 3 * x['k']; }); }},
        {"sum($g) >= $s", kOnce, [](X x) { return x.each_list('g', [&](L g) { return sum(g) >= x['s']; }); }},
        {"sum($g) = $k + 2", kOnce, [](X x) { return x.each_list('g', [&](L g) { return sum(g) == x['k'] + 2; }); }},
        {"min($g) <= $s", kOnce, [](X x) { return x.each_list('g', [&](L g) { return ascending(some(g)).front() <= x['s']; }); }},
        {"max($g) = $k", kOnce, [](X x) { return x.each_list('g', [&](L g) { return ascending(some(g)).back() == x['k']; }); }},
        {"count($g, $k) = 1", kOnce, [](X x) { return x.each_list('g', [&](L g) { return count(g, x['k']) == 1; }); }},
        {"count($g, 1) <= $s", kOnce, [](X x) { return x.each_list('g', [&](L g) { return count(g, 1) <= x['s']; }); }},
        {"count($f) < $r", kOnce, [](X x) { return double(x.all('f').size()) < x['r']; }},
        {"count($f) = $s", kOnce, [](X x) { return double(x.all('f').size()) == x['s']; }},
        {"total($g) <= 4 * $k", kOnce, [](X x) { return sum(x.in_all_cases('g')) <= 4 * x['k']; }},
        {"sum($e) <= $k + 1", kOnce, [](X x) { return sum(x.in_all_cases('e')) <= x['k'] + 1; }},

        {"symmetric $w", 'w', [](X x) { return x['w'] == mirror(x).number; }},
        {"diagonal($w) = 1", 'w', [](X x) { return &mirror(x) != &x.cell('w') || x['w'] == 1; }},
        {"offdiagonal($w) >= 2", 'w', [](X x) { return &mirror(x) == &x.cell('w') || x['w'] >= 2; }},
        {"simple $u, $v", 'u', [](X x) {
            return count_pair(x, 'u', 'v', x['u'], x['v']) + count_pair(x, 'u', 'v', x['v'], x['u']) == 1;
        }},
        {"connected $u, $v", kOnce, [](X x) { return double(reached(x, 1, false).size()) == x['n']; }},
        {"tree $u, $v", kOnce, [](X x) {
            return double(reached(x, 1, false).size()) == x['n'] && double(x.all('u').size()) == x['n'] - 1;
        }},
        {"acyclic $u, $v", 'u', [](X x) { return !reached(x, x['v'], true).contains(x['u']); }},

        {"len($t) <= $r", 't', [](X x) { return double(x.cell('t').text.size()) <= x['r']; }},
        {"len($t) > len($q)", 't', [](X x) { return x.cell('t').text.size() > x.cell('q').text.size(); }},
        {"count($q, \"a\") = 1", kOnce, [](X x) { return count_letter(x.all('q'), 'a') == 1; }},
        {"count($h, \"S\") = 1", kOnce, [](X x) { return count_letter(x.all('h'), 'S') == 1; }},
        {"count($h, \"#\") >= $s", kOnce, [](X x) { return count_letter(x.all('h'), '#') >= x['s']; }},
        {"distinct $o", 'o', [](X x) { return std::ranges::count(x.all('o'), x.cell('o').text, &Cell::text) == 1; }},
        {"$q matches a[ab]?", 'q', [](X x) { return x.cell('q').text.size() <= 2 && x.cell('q').text[0] == 'a'; }, {}, true},
        {"$t < $q", 't', [](X x) { return x.cell('t').text < x.cell('q').text; }},
        {"$q <= $t", 't', [](X x) { return x.cell('q').text <= x.cell('t').text; }},
        {"$t != $K", 't', [](X x) { return x.cell('t').text != x.cell('K').text; }},
        {"$K >= $t", 't', [](X x) { return x.cell('K').text >= x.cell('t').text; }},
        {"$q = $K", kOnce, [](X x) { return x.cell('q').text == x.cell('K').text; }},
        {"distinct $q, $K", kOnce, [](X x) { return x.cell('q').text != x.cell('K').text; }},
        {"$A > \"ab\"", 'A', [](X x) { return x.cell('A').text > "ab"; }},
        {"$A < $B", 'A', [](X x) { return x.cell('A').text < x.cell('B').text; }},
        {"$A != $B", 'A', [](X x) { return x.cell('A').text != x.cell('B').text; }},
        {"sorted $o", 'o', [](X x) { return follows(x, 'o', std::less_equal(), &Cell::text); }},
        {"increasing $o", 'o', [](X x) { return follows(x, 'o', std::less(), &Cell::text); }},
        {"decreasing $o", 'o', [](X x) { return follows(x, 'o', std::greater(), &Cell::text); }},
        {"balanced $y", 'y', [](X x) { return is_balanced(x.cell('y').text); }},
        {"$x < $s", 'x', [](X x) { return x['x'] < x['s']; }},
        {"sorted $x", 'x', [](X x) { return follows(x, 'x', std::less_equal()); }},
        {"distinct $x", 'x', [](X x) { return follows(x, 'x', std::not_equal_to()); }},

        {"$i < $j", 'i', [](X x) { return x['i'] < x['j']; }},
        {"|$i - $j| <= $k", 'i', [](X x) { return std::abs(x['i'] - x['j']) <= x['k']; }},
        {"increasing $i", 'i', [](X x) { return follows(x, 'i', std::less()); }},
        {"distinct $i", 'i', [](X x) { return follows(x, 'i', std::not_equal_to()); }},
    };
    // clang-format on
    return kRules;
}

}  // namespace judge::spec::twin
