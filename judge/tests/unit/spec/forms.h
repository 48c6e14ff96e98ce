#pragma once

// Every form of the language, each with inputs that it must take and refuse.

#include <string>
#include <vector>

namespace judge::spec {

struct Form {
    std::string name;
    std::string spec;
    std::vector<std::string> valid;
    std::vector<std::string> invalid;
};

inline const std::vector<Form>& forms() {
    // clang-format off
    static const std::vector<Form> kForms = {
        {"values", "N M L;where;3 <= N <= 50;1 <= M <= 50;1 <= L <= N - 1",
         {"3 1 2", "50 50 49"}, {"3 1 3", "2 1 1", "3 1", "3 1 2 2", "3 1;2", "3 1 2;1"}},
        {"array", "N S;A[N];where;1 <= N <= 200;1 <= S, A <= 1e9;distinct A;A != S",
         {"2 5;1 1000000000"}, {"2 5;1 1", "2 5;1 5", "2 5;1", "2 5;1 2 3", "1 5;1000000001"}},
        {"lines", "V E;K;E lines: u v w;where;1 <= V <= 50;1 <= E <= 200;1 <= K, u, v <= V;u != v;1 <= w <= 10",
         {"2 2;1;1 2 3;1 2 3"}, {"2 1;1;1 1 3", "2 1;3;1 2 3", "2 2;1;1 2 3", "2 1;1;1 3 3"}},
        {"grid", "N M;N lines: row[M];where;1 <= N, M <= 12;-1 <= row <= 1",
         {"2 1;-1;1"}, {"2 1;-1 1", "1 2;0 2"}},
        {"number_spellings", "A B C D;where;-1,000 ≤ A ≦ 100,000;0 < B < 2^5;1 <= C <= (3 + 4) * 2 / 3;D >= 1_000;2e3 > D",
         {"-1000 31 4 1999", "100000 1 1 1000"}, {"100001 1 1 1000", "0 32 1 1000", "0 0 1 1000", "0 1 5 1000", "0 1 1 2000"}},
        {"whole_64_bits", "A B;where;-2^63 <= A, B <= 2^63 - 1",
         {"-9223372036854775808 9223372036854775807"}, {"9223372036854775808 0", "+1 0", "01 0", "-0 0", "1.0 0", "1e3 0"}},
        {"tied_names", "N M K;where;1 <= N <= 100;1 <= M, K;M + K <= N", {"5 2 3"}, {"5 3 3", "1 1 1"}},
        {"product", "N M;N lines: A[M];where;1 <= N, M <= 300;N * M <= 300;0 <= A <= 9",
         {"1 2;0 9"}, {"20 20"}},
        {"absolute_value", "x y;where;|x|, |y| <= 100;|x - y| <= 3", {"-100 -97"}, {"-101 -100", "0 4", "4 0"}},
        {"remainder", "N K;A[N];where;1 <= N <= 50;N % 2 = 1;-1e6 <= K <= 1e6;K % 1000 = 500;1 <= A <= 99;A % 7 != 0",
         {"1 -500;1", "3 1500;1 2 8"}, {"2 500;1 1", "1 501;1", "1 500;14"}},
        {"as_statements_write", "N;A[N];N lines: B[N];x;where;1 <= N <= 9;1 <= A_i <= 9;Ai <= i;0 <= B[i][j] <= 5;abs(x) <= 3",
         {"2;1 2;0 5;5 0;-3"}, {"1;2;0;0", "1;1;6;0", "1;1;0;4"}},
        {"counted_by_expression", "N;A[2 * N];N - 1 lines: b;where;1 <= N <= 50;0 <= A, b <= 9",
         {"1;3 4", "2;1 2 3 4;5"}, {"1;3", "1;3 4;5"}},
        {"zero_count", "N;A[N];K;where;0 <= N <= 30;1 <= A, K <= 9", {"0;;5", "0;5", "1;2;5"}, {"0;2;5"}},
        {"empty_input", "where", {"", ";"}, {"1"}},
        {"triangle", "N;N lines: row[i];where;1 <= N <= 20;0 <= row <= 99", {"2;1;2 3"}, {"2;1 2;3 4"}},
        {"own_counts", "N;N lines: k A[k];where;1 <= N <= 20;0 <= k <= 10;1 <= A <= 9;distinct A",
         {"3;2 1 2;0;1 1"}, {"1;2 1", "1;2 1 1"}},
        {"blocks", "T;T times:;  N;  A[N];where;1 <= T <= 10;1 <= N <= 30;1 <= A <= N",
         {"2;1;1;2;2 2"}, {"2;2;2 2;1;2", "2;1;1"}},
        {"until_end_of_file", "T lines until EOF: A B;where;0 <= T <= 40;0 <= A, B <= 9",
         {"", "0 0;1 2"}, {"1 2;3", "1 2;;3 4"}},
        {"until_sentinel", "T lines until 0 0: A B;where;1 <= T <= 40;0 <= A, B <= 2",
         {"0 1;0 0"}, {"0 0", "0 1", "0 1;0 0;1 1"}},
        {"blocks_until_sentinel", "T times until 0:;  N;  A[N];where;1 <= T <= 9;1 <= N <= 20;0 <= A <= 9",
         {"1;0;2;0 0;0"}, {"1;0"}},
        {"until_word", "T lines until \".\": S;where;1 <= T <= 20;S matches [a-z() ]{0,30}\\.",
         {" .;a (b).;."}, {"a.", "a;."}},
        {"alternatives", "n m;m lines: 0 a b | 1 a b;where;1 <= n <= 99;1 <= m <= 99;0 <= a, b <= n",
         {"1 2;0 0 1;1 1 1"}, {"1 1;2 0 1", "1 1;0 0", "1 1;1 0 2"}},
        {"commands", "N;N lines: \"push\" x | \"pop\" | \"top\";where;1 <= N <= 99;1 <= x <= 1e5",
         {"3;pop;push 5;top"}, {"1;push", "1;pop 1", "1;size"}},
        {"counted_alternatives", "N M K;M + K lines: 1 p v | 2 l r;where;1 <= N, M, K <= 40;count(p) = M;1 <= p <= N;|v| <= 1e18;1 <= l <= r <= N",
         {"2 1 1;2 1 2;1 2 -5"}, {"2 1 1;2 1 2;2 1 2", "2 1 1;2 2 1;1 2 -5"}},
        {"string", "S;where;S matches [A-Z]{1,100}", {"AZ"}, {"Az", "A Z", ""}},
        {"string_grid", "N M;N lines: row;where;2 <= N, M <= 15;row matches [01]{M}", {"2 2;01;11"}, {"2 2;01;1", "2 2;01;12"}},
        {"spaces", "T;P;where;T, P matches [a-z ]{1,50}", {" a b ; "}, {"a;B", "a"}},
        {"sequence", "S;where;S matches 1[01]{0,29}", {"1", "100"}, {"01", "12"}},
        {"alternation", "S;where;S matches (c=|dz=|lj|[a-b]){1,20}", {"dz=alj"}, {"dz", "c=="}},
        {"lengths", "A;B;where;A, B matches [a-c]+;len(A) <= 40;len(B) <= len(A)", {"ab;c"}, {"a;bc"}},
        {"balanced", "S;where;S matches [()\\[\\]]{2,40};balanced S", {"([])()"}, {"([)]", ")(", "(("}},
        {"decimals", "x y;where;x has 2 decimals;y has up to 3 decimals;0 < x <= 1.5;-1 <= y <= x",
         {"1.50 -1", "0.01 0.005"}, {"1.5 0", "0.00 0", "1.51 0", "0.01 0.011", "1.00 0.0001"}},
        {"number_set", "N;A[N];where;N in {1, 4, 16};A in {-5, 0, 100}", {"1;-5"}, {"2;0 0", "1;1"}},
        {"word_set", "N;N lines: d k;where;1 <= N <= 30;d in {\"L\", \"UP\"};1 <= k <= 9", {"2;UP 1;L 2"}, {"1;U 1"}},
        {"sorted", "N;A[N];where;1 <= N <= 99;|A| <= 50;sorted A", {"3;-1 2 2"}, {"2;2 1"}},
        {"increasing", "N;A[N];where;1 <= N <= 99;1 <= A <= 99;increasing A", {"2;1 2"}, {"2;2 2"}},
        {"decreasing", "N;A[N];B[N];where;1 <= N <= 99;1 <= A, B <= 1e9;decreasing A;nonincreasing B",
         {"2;2 1;1 1"}, {"2;1 1;1 1", "2;2 1;1 2"}},
        {"multiples", "N;N lines: A;where;1 <= N <= 10;1 <= A <= 1e6;A[1] = 1;multiples A", {"3;1;5;10"}, {"1;2", "3;1;2;3"}},
        {"permutation", "N;P[N];where;1 <= N <= 99;permutation P", {"3;2 3 1"}, {"2;1 1", "2;0 1", "2;1 3"}},
        {"permutation_from_zero", "N;P[N];where;1 <= N <= 99;0 <= P;permutation P", {"2;1 0"}, {"2;1 2"}},
        {"distinct_pairs", "N;N lines: x y;where;1 <= N <= 25;|x|, |y| <= 2;distinct (x, y)", {"3;1 2;2 1;1 1"}, {"2;1 2;1 2"}},
        {"distinct_across_lists", "N M;A[N];B[M];where;1 <= N, M <= 20;1 <= A, B <= 50;distinct A, B", {"1 2;1;2 3"}, {"1 2;3;2 3", "1 2;1;2 2"}},
        {"distinct_strings", "N;N lines: S;where;1 <= N <= 30;S matches [a-z]{1,5};distinct S", {"2;a;aa"}, {"2;ab;ab"}},
        {"array_against_array", "N;A[N];B[N];where;1 <= N <= 50;1 <= B <= A <= 100", {"2;1 9;1 9"}, {"2;1 9;2 1"}},
        {"position", "N;P[N];where;1 <= N <= 50;0 <= P < i", {"3;0 1 2"}, {"2;0 2"}},
        {"symmetric", "N;N lines: W[N];where;1 <= N <= 12;0 <= W <= 99;symmetric W;diagonal(W) = 0;offdiagonal(W) >= 1",
         {"2;0 5;5 0"}, {"2;0 5;4 0", "2;1 5;5 0", "2;0 0;0 0"}},
        {"symmetric_letters", "N;N lines: row;where;1 <= N <= 12;row matches [NY]{N};symmetric row;diagonal(row) = \"N\"",
         {"1;N", "3;NYN;YNY;NYN"}, {"2;NY;NN", "2;NY;YY", "3;NYY;YNY;NYN"}},
        {"sum", "N K;A[N];where;1 <= N <= 50;1 <= K <= 1000;1 <= A <= 100;K <= sum(A) <= 2000", {"2 5;2 3"}, {"2 6;2 3"}},
        {"sum_across_blocks", "T;T times:;  N;  A[N];where;1 <= T <= 50;1 <= N <= 100;sum(N) <= 100;0 <= A <= 9;total(A) <= 30",
         {"2;2;9 9;2;9 3"}, {"2;2;9 9;2;9 4"}},
        {"coprime", "N M;A[N];where;1 <= N <= 50;2 <= M <= 10^9;-M < A < M;gcd(A, M) = 1", {"3 10;1 -3 9"}, {"2 10;3 4", "1 10;0", "1 9;-6"}},
        {"extremes", "N;A[N];K;where;1 <= N <= 50;1 <= A <= 100;min(A) <= K <= max(A)", {"2;3 7;7"}, {"2;3 7;2", "2;3 7;8"}},
        {"one_start", "N M;N lines: row;where;2 <= N, M <= 12;row matches [.#SE]{M};count(row, \"S\") = 1;count(row, \"E\") = 1",
         {"2 2;S#;.E"}, {"2 2;S#;SE", "2 2;.#;.E"}},
        {"counted_cells", "N M;N lines: c[M];where;3 <= N, M <= 8;0 <= c <= 2;2 <= count(c, 2) <= 10;count(c, 0) >= 3",
         {"3 3;2 2 0;0 0 1;1 1 1"}, {"3 3;2 1 0;0 0 1;1 1 1", "3 3;2 2 0;0 1 1;1 1 1"}},
        {"simple", "N M;M lines: u v;where;1 <= N <= 15;0 <= M <= 200;1 <= u, v <= N;simple u, v",
         {"1 0", "3 2;1 2;3 1"}, {"3 2;1 2;2 1", "3 1;2 2"}},
        {"connected", "N M;M lines: u v w;where;1 <= N <= 40;1 <= M <= 99;1 <= u, v <= N;|w| <= 9;connected u, v",
         {"3 3;1 2 0;1 2 0;3 2 0"}, {"3 2;1 2 0;2 1 0"}},
        {"tree", "N;N - 1 lines: u v;where;1 <= N <= 99;1 <= u, v <= N;tree u, v", {"1", "3;3 1;2 3"}, {"4;1 2;2 3;3 1"}},
        {"acyclic", "N M;M lines: u v;where;2 <= N <= 30;1 <= M <= 99;1 <= u, v <= N;acyclic u, v",
         {"3 4;3 1;3 2;2 1;2 1"}, {"3 3;1 2;2 3;3 1", "2 1;1 1"}},
        {"graphs_in_blocks", "T;T times:;  N M;  M lines: u v;where;1 <= T <= 5;2 <= N <= 20;1 <= M <= 60;0 <= u < v < N;simple u, v;connected u, v",
         {"2;2 1;0 1;2 1;0 1"}, {"1;2 1;1 0", "1;3 1;0 1"}},
        {"element_and_later_value", "N;A[N];S;where;1 <= N <= 20;1 <= A, S <= 99;A[1] = S", {"2;5 7;5"}, {"2;5 7;7"}},
        {"rows_and_later_value", "N;N lines: k A[k];S;where;1 <= N, k <= 9;1 <= A, S <= 99;A <= S", {"2;1 7;1 5;7"}, {"2;1 7;1 5;6"}},
        {"permutation_until_sentinel", "T lines until 0: P;where;1 <= T <= 30;permutation P", {"2;1;0"}, {"3;1;0"}},
        {"ends_with_own_bounds", "N M;3 lines: u v;where;3 <= N, M <= 30;1 <= u <= N;1 <= v <= M;simple u, v", {"3 9;1 9;2 9;3 9"}, {"3 9;1 9;2 9;4 9"}},
        {"distinct_pairs_of_arrays", "N;X[N];Y[N];where;1 <= N <= 20;1 <= X, Y <= 9;distinct (X, Y)", {"2;1 1;1 2"}, {"2;1 1;2 2", "3;1 2 1;3 1 3"}},
        {"only_generate", "T;T lines: A;where;1 <= T;A >= 0;only generate;T <= 3;A <= 9", {"4;1;2;3;99"}, {"0", "1;-1"}},
    };
    // clang-format on
    return kForms;
}

}  // namespace judge::spec
