#pragma once

#include <string_view>

namespace judge::statement {

// An input section, a sample, and the lines of the draft. A semicolon is a new line.
struct Example {
    std::string_view input;
    std::string_view sample;
    std::string_view draft;
};

// clang-format off
// One on each line: the fuzzer takes its seeds from here.
inline constexpr Example kExamples[] = {
    {R"(첫째 줄에 귤의 개수 N이 주어진다. (1 ≤ N ≤ 100,000))", "7", "N;where;1 <= N <= 100000"},
    {R"(첫 줄에 10만 이하의 자연수 K가 입력됩니다.)", "7", "K;where;1 <= K <= 100000"},
    {R"(첫 줄에 X가 들어온다. X는 10^{9}보다 작거나 같은 자연수 또는 0이다.)", "7", "X;where;0 <= X <= 10^9"},
    {R"(첫 줄에 X가 들어온다. X는 -2³¹ 이상 2^31-1 이하이다.)", "7", "X;where;-2^31 <= X <= 2^31 - 1"},
    {R"(첫 줄에 홀수 X가 들어온다. X는 3과 1,000,000,000 사이이다.)", "7", "X;where;3 <= X <= 1000000000;X % 2 = 1"},
    {R"(첫 번째 줄에 $a$, $b$가 주어진다. $(1 \le a < b \leq 2 \times 10^{5})$)", "1 2", "a b;where;1 <= a;a < b <= 2 * 10^5"},
    {R"(첫 줄에 n, m이 주어진다. \(2 \le n \le 3\,000\), \(0 \le m \le \frac{n(n-1)}{2}\))", "3 1", "n m;where;2 <= n <= 3000;0 <= m <= (n * (n - 1)) / (2)"},
    {R"(첫 줄에 귤 상자의 수 N(1 ≤ N ≤ 50), 둘째 줄에 $W_1, W_2, \cdots, W_N$이 오름차순으로 주어진다. ($|W_i| \le 9$))", "3;-1 2 2", "N;W[N];where;1 <= N <= 50;|W| <= 9;sorted W"},
    {R"(첫 줄에 귤의 수 N(1 ≤ N ≤ 50)이 주어진다. 다음 N개의 줄에 귤의 무게가 주어진다. 무게는 900을 넘지 않는 자연수이며, 모두 다르다.)", "2;5;3", "N;N lines: a;where;1 <= N <= 50;1 <= a <= 900;distinct a"},
    {R"(첫 줄에 밭의 폭 W와 깊이 H가 주어진다. (1 ≤ W, H ≤ 30) 둘째 줄부터 H개의 줄에 W개의 정수가 주어진다. 1은 귤, 0은 흙이다.)", "3 2;1 1 1;1 0 0", "W H;H lines: A[W];where;1 <= W <= 30;1 <= H <= 30;only generate;A in {0, 1}"},
    {R"(첫 줄에 섬의 수 N(2 ≤ N ≤ 99)이 주어진다. 다음 N-1개의 줄에 다리가 잇는 섬 u, v가 주어진다. 다리들은 트리를 이룬다.)", "3;1 2;3 1", "N;N - 1 lines: u v;where;2 <= N <= 99;1 <= u <= N;1 <= v <= N;tree u, v"},
    {R"(첫 줄에 귤의 품종 S가 주어진다. S는 알파벳 소문자로만 이루어져 있고, 길이는 3 이상 20 이하이다.)", "cheonhye", "S;where;S matches [a-z]{3,20}"},
    {R"(첫 줄에 문자열 S가 주어진다. (1 ≤ |S| ≤ 50) S는 대문자 G와 K로만 이루어져 있다.)", "GKG", "S;where;S matches [GK]{1,50}"},
    {R"(첫 줄에 테스트 케이스의 수 T가 주어진다. 각 테스트 케이스의 첫 줄에 귤의 수 n이 주어진다. (1 ≤ n ≤ 9) 둘째 줄에 n개의 당도가 주어진다. 당도는 15 이하의 자연수이다.)", "2;1;5;2;7 8", "T;T times:;    n;    A[n];where;1 <= n <= 9;1 <= A <= 15;only generate;1 <= T <= 10"},
    {R"(각 줄에 귤의 값 p와 q가 주어진다. (1 ≤ p, q ≤ 70) 마지막 줄에는 0 0이 주어진다.)", "1 2;4 3;0 0", "T lines until 0 0: p q;where;1 <= p <= 70;1 <= q <= 70;only generate;1 <= T <= 10"},
    {R"(첫 줄에 N과 Q가 주어진다. (1 ≤ N, Q ≤ 80) 다음 Q개의 줄에 일이 주어진다. 1 p w: 귤을 담는다. (1 ≤ p ≤ N, 0 ≤ w ≤ 7) 2 p: 무게를 묻는다.)", "3 2;1 2 5;2 2", "N Q;Q lines: 1 p w | 2 a;where;1 <= N <= 80;1 <= Q <= 80;1 <= p <= N;0 <= w <= 7;1 <= a <= N;only generate;count(p) >= 1;count(a) >= 1"},
    {R"(첫 줄에 N과 Q가 주어진다. (1 ≤ N, Q ≤ 80) 다음 Q개의 줄에 일이 주어진다. 1 w: 귤을 담는다. (0 ≤ w ≤ 7) 2 p q: 무게를 묻는다. (1 ≤ p ≤ q ≤ N))", "9 2;1 5;2 4 8", "N Q;Q lines: 1 w | 2 p q;where;1 <= N <= 80;1 <= Q <= 80;0 <= w <= 7;1 <= p;p <= q <= N;only generate;count(w) >= 1;count(p) >= 1"},
    {R"(첫 줄에 N과 Q가 주어진다. (N, Q ≤ 80) 다음 Q개의 줄에 일이 주어진다. 담는 일은 1 p w의 형태로 주어진다. 묻는 일은 2 p의 형태로 주어진다. (1 ≤ p ≤ N, 0 ≤ w ≤ 7))", "3 2;1 2 5;2 2", "N Q;Q lines: 1 p w | 2 a;where;N <= 80;Q <= 80;1 <= p <= N;0 <= w <= 7;1 <= a <= N;only generate;1 <= N;1 <= Q;count(p) >= 1;count(a) >= 1"},
    {R"(첫 줄에 상자의 수 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 귤의 수 K(1 ≤ K ≤ 50)와 K개의 무게 w_i(1 ≤ w_i ≤ 7)가 주어진다. K의 합은 90을 넘지 않는다.)", "2;2 5 6;1 7", "N;N lines: K w[K];where;1 <= N <= 9;1 <= K <= 50;1 <= w <= 7;sum(K) <= 90"},
    {R"(첫 줄에 밭의 수 N과 길의 수 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 a, b, c가 주어진다. a번 밭에서 b번 밭까지 거리가 c인 길이 있다는 뜻이다. 거리는 70 이하의 자연수이다.)", "2 2;1 2 30;2 2 9", "N M;M lines: a b c;where;2 <= N <= 9;2 <= M <= 9;1 <= a <= N;1 <= b <= N;1 <= c <= 70;only generate;a, b <= N;connected a, b"},
    {R"(첫 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 t_i가 주어진다. 귤이라면 t_i = 1, 감이라면 t_i = 2이다.)", "3;2 1 2", "N;t[N];where;1 <= N <= 9;only generate;t in {1, 2}"},
    {R"(첫 줄에 판의 수 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 주사위의 눈이 주어진다.)", "2;6;6", "N;N lines: a;where;1 <= N <= 9;only generate;1 <= a <= 6"},
    {R"(첫 줄에 암호 S가 주어진다. S의 길이는 최대 40자리이다.)", "10110", "S;where;S matches [01]{1,40};only generate;S matches [1-9][0-9]*"},
    {R"(The input starts with a line containing an integer n (1 <= n <= 50). The next line contains n integers in range [0, 9].)", "2;4 4", "n;A[n];where;1 <= n <= 50;0 <= A <= 9"},
    {R"(귤 농장의 수입 A가 주어진다. (0 < A < 10^{500}))", "123456789012345678901234", "A;where;A matches [0-9]{1,500};only generate;A matches [1-9][0-9]*"},
    {R"(The first line contains an integer n (1 <= n <= 2e5). The second line contains n integers. Each number is between 1 and 1 000 000, inclusive.)", "2;4 4", "n;A[n];where;1 <= n <= 2 * 10^5;1 <= A <= 1000000"},
    {R"(The only line contains a word w of lowercase letters. w has at most 30 characters.)", "plum", "w;where;w matches [a-z]{1,30}"},
    {R"(The first line contains k (1 ≤ k ≤ 40). Each of the next k lines contains two integers x and y (-5 ≤ x, y ≤ 5).)", "1;0 -2", "k;k lines: x y;where;1 <= k <= 40;-5 <= x <= 5;-5 <= y <= 5;only generate;distinct (x, y)"},
    {R"(첫 줄에 상자의 수 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개 상자의 배열이 주어진다. 상자에 적힌 수는 절댓값이 50 이하이다.)", "3;4 -4 4", "N;A[N];where;1 <= N <= 9;|A| <= 50"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개 귤의 무게가 주어진다. 셋째 줄에 N개 사과의 무게가 주어진다. 각 사과의 무게는 70 이하의 자연수이다.)", "3;4 4 5;6 6 7", "N;A[N];B[N];where;1 <= N <= 9;1 <= A <= 70;1 <= B <= 70"},
    {R"(첫 줄에 A와 B가 주어진다. A는 80 이하의 자연수이다. B도 60 이하의 자연수이다.)", "7 3", "A B;where;1 <= A <= 80;1 <= B <= 60"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 양의 정수 k가 주어진다. k의 총합은 500을 넘지 않는다.)", "3;4;4;5", "N;N lines: k;where;1 <= N <= 9;1 <= k <= 500;sum(k) <= 500"},
    {R"(첫 줄에 X가 주어진다. X는 절댓값이 20 이상 90 이하이다.)", "-30", "X;where;20 <= |X|;|X| <= 90"},
    {R"(첫 줄에 X, Y가 주어진다. (|X, Y| ≤ 40))", "-3 5", "X Y;where;|X| <= 40;|Y| <= 40"},
    {R"(첫 줄에 방향 D(1 ≤ D ≤ 2)가 주어진다. D=1은 위쪽, D=2는 아래쪽을 의미한다.)", "2", "D;where;1 <= D <= 2"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 귤의 상태가 주어진다. 상태는 RIPE 또는 GREEN이다.)", "3;RIPE;GREEN;RIPE", "N;N lines: S;where;1 <= N <= 9;S in {\"GREEN\", \"RIPE\"}"},
    {R"(첫 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 밭을 나타내는 M개의 문자가 주어진다. 'T'는 나무, '.'은 빈 땅이다. 나무의 위치는 유일하다.)", "2 3;..T;...", "N M;N lines: row;where;2 <= N <= 9;2 <= M <= 9;row matches [.T]{M};count(row, \"T\") = 1"},
    {R"(One line with two integers n (2 ≤ n ≤ 8) and m (1 ≤ m ≤ 9). m lines, each with one integer w (1 ≤ w ≤ 7).)", "2 3;4;4;5", "n m;m lines: w;where;2 <= n <= 8;1 <= m <= 9;1 <= w <= 7"},
    {R"(첫 줄에 $N$, $M$이 주어진다. $(2 \le N \le 9, 0 \le M \le {N \choose 2})$)", "3 1", "N M;where;2 <= N <= 9;0 <= M <= N * (N - 1) / 2"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 99 이하의 자연수가 주어진다. 같은 꼬리표가 2번 이상 주어지는 경우는 없다.)", "3;4;9;5", "N;N lines: a;where;1 <= N <= 9;1 <= a <= 99;distinct a"},
    {R"(첫 줄에 밭의 수 N(2 ≤ N ≤ 1, 000, 000)이 주어진다. 이후 N-1줄에 두 밭 p, q가 주어진다. (0 ≤ p, q < N) 밭들은 트리입니다.)", "3;0 1;2 1", "N;N - 1 lines: p q;where;2 <= N <= 1000000;0 <= p < N;0 <= q < N;tree p, q"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 밭의 x, y좌표가 주어진다. 좌표는 70 이하의 자연수이다. 같은 곳에 귤나무가 2개 이상 서 있는 경우는 없다.)", "2;4 4;4 5", "N;N lines: x y;where;1 <= N <= 9;1 <= x <= 70;1 <= y <= 70;distinct (x, y)"},
    {R"(첫 줄에 N, M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 도로 a, b가 주어진다. (1 ≤ a, b ≤ N) 한 도로가 여러 번 나오지 않는다.)", "3 3;1 2;2 3;3 1", "N M;M lines: a b;where;2 <= N <= 9;2 <= M <= 9;1 <= a <= N;1 <= b <= N;simple a, b;only generate;distinct (a, b);a != b;connected a, b"},
    {R"(첫 줄에 N(2 ≤ N ≤ 9)이 주어진다. 둘째 줄에 귤의 부모 번호가 주어진다. 첫 귤은 부모가 없어 -1이다.)", "4;-1 1 1 2", "N;A[N];where;2 <= N <= 9;-1 <= A <= N;parents A from 1 root = -1;only generate;A[1] = -1;A < i"},
    {R"(첫 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 N개의 값 D_{ij}가 주어진다. (0 ≤ D_{ij} ≤ 50, D_{ii} = 0, D_{ij} = D_{ji}))", "3;0 7 30;7 0 9;30 9 0", "N;N lines: D[N];where;2 <= N <= 9;0 <= D <= 50;diagonal(D) = 0;symmetric D"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 맛 t_i가 주어진다. $t_i \in \{1, 3, 5\}$)", "3;5 1 5", "N;t[N];where;1 <= N <= 9;1 <= t <= 5;t in {1, 3, 5}"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 w_i가 주어진다. $1 \le w_i \le 50$, $\sum_{i=1}^{N} w_i \le 99$)", "3;5 1 5", "N;w[N];where;1 <= N <= 9;1 <= w <= 50;sum(w) <= 99"},
    {R"(첫 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 p, q가 주어진다. (1 ≤ p, q ≤ 20) 다음 M개의 줄에 p, q가 주어진다. (30 ≤ p, q ≤ 40))", "1 2;5 5;30 31;40 40", "N M;N lines: p q;M lines: a b;where;1 <= N <= 9;1 <= M <= 9;1 <= p <= 20;1 <= q <= 20;30 <= a <= 40;30 <= b <= 40"},
    {R"(첫 줄에 귤밭의 수 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 귤밭의 면적이 주어진다. N은 홀수이고 면적은 800 이하이다.)", "3;500 20 20", "N;A[N];where;1 <= N <= 9;A <= 800;N % 2 = 1;only generate;1 <= A"},
    {R"(첫 줄에 두 소수 P와 Q가 주어진다. P는 90 이하이다. Q도 양수이며, P보다 작다.)", "7 3", "P Q;where;P <= 90;1 <= Q < P;prime P;only generate;prime Q"},
    {R"(Line 1: The number of plums, N (1 <= N <= 60). Lines 2..N+1: Each line contains a weight W (5 <= W <= 80).)", "2;7;7", "N;N lines: W;where;1 <= N <= 60;5 <= W <= 80"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 귤의 산도와 당도가 주어진다. (0 ≤ 산도, 당도 ≤ 30))", "2;0 7;0 7", "N;N lines: a b;where;1 <= N <= 9;0 <= a <= 30;0 <= b <= 30"},
    {R"(첫 줄에 귤을 딴 달 m과 날 d가 주어진다. (1 ≤ m ≤ 12, 1 ≤ d ≤ 31))", "11 30", "m d;where;1 <= m <= 12;1 <= d <= 31;only generate;d <= 28 + (m + m / 8) % 2 + 2 % m + 1 / m * 2"},
    {R"(첫 줄에 N(3 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 볼록 다각형 밭의 모퉁이 x, y가 주어진다. (0 ≤ x, y ≤ 50))", "3;0 0;4 0;0 4", "N;N lines: x y;where;3 <= N <= 9;0 <= x <= 50;0 <= y <= 50;only generate;strictly convex polygon x, y;distinct (x, y)"},
    {R"(첫 줄에 상자의 모양 S가 주어진다. S의 길이는 2 이상 40 이하이다.)", "(())()", "S;where;S matches [()]{2,40};only generate;balanced S"},
    {R"(첫 줄에 N과 K가 주어진다. (1 ≤ K ≤ N ≤ 30) 둘째 줄에 딸 귤 K개의 자리 p_i가 주어진다. (1 ≤ p_i ≤ N))", "9 3;7 2 4", "N K;p[K];where;N <= 30;1 <= K <= N;1 <= p <= N;only generate;distinct p"},
    {R"(첫 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 N개의 문자가 주어진다. 'G'는 귤, 'T'는 트럭, '.'은 흙이다. T는 하나만 주어진다.)", "2;G.;.T", "N;N lines: T;where;2 <= N <= 9;T matches [.GT]{N};count(T, \"T\") = 1"},
    {R"(첫째 줄부터 일곱째 줄까지 날마다 딴 귤의 수가 주어진다. 귤의 수는 60 이하의 자연수이다.)", "1;1;2;3;5;8;13", "7 lines: a;where;1 <= a <= 60"},
    {R"(첫 줄에 날의 수 D가 주어진다. 둘째 줄에 밭의 수 V와 길의 수 E가 주어진다. (2 ≤ D, V, E ≤ 9) 다음 E개의 줄에 길의 양 끝이 주어진다.)", "8;3 4;1 1;2 3;3 1;1 2", "D;V E;E lines: a b;where;2 <= D <= 9;2 <= V <= 9;2 <= E <= 9;1 <= a <= V;1 <= b <= V;only generate;a, b <= V;connected a, b"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 귤의 무게가 주어진다. 무게는 70 이하이다.)", "2;12;45", "N;N lines: a;where;1 <= N <= 9;a <= 70;only generate;1 <= a"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 집합의 원소 N개가 정렬된 채로 주어진다. 원소는 70 이하이다.)", "3;4 5 9", "N;A[N];where;1 <= N <= 9;A <= 70;sorted A;only generate;1 <= A;distinct A"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘 째 줄에 box[1]부터 box[N]까지 주어진다. (1 ≤ box[i] ≤ 70))", "3;4 4 9", "N;box[N];where;1 <= N <= 9;1 <= box <= 70"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 W[1], S[1], W[2], S[2], …, W[N], S[N]이 주어진다. (1 ≤ W[i], S[i] ≤ 70))", "2;4 4;4 4", "N;N lines: W S;where;1 <= N <= 9;1 <= W <= 70;1 <= S <= 70"},
    {R"(첫 줄에 N, p, q가 주어진다. (2 ≤ N ≤ 9, 1 ≤ p ≠ q ≤ N))", "3 2 1", "N p q;where;2 <= N <= 9;1 <= p <= N;1 <= q <= N;p != q"},
    {R"(첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 문자열 S가 주어진다. 셋째 줄에 문자열 P가 주어진다. S, P의 길이는 각각 N이다.)", "3;011;110", "N;S;P;where;1 <= N <= 9;S matches [01]{N};P matches [01]{N}"},
    {R"(첫 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 M개의 문자가 주어진다. '#'은 돌담, '.'은 흙이다. 맨 오른쪽 아래 칸은 항상 흙이다.)", "2 3;#.#;##.", "N M;N lines: row;where;2 <= N <= 9;2 <= M <= 9;row matches [#.]{M};row[N][M] = \".\""},
    {R"(The first line contains r and c (2 ≤ r, c ≤ 9). Each of the next r lines contains exactly c characters. There are exactly two 'P's in the orchard.)", "2 3;P..;..P", "r c;r lines: row;where;2 <= r <= 9;2 <= c <= 9;row matches [.P]{c};count(row, \"P\") = 2"},
    {R"(The first line contains the number of test cases t (1 ≤ t ≤ 9). Each test case contains one integer n (1 ≤ n ≤ 50). The sum of n over all test cases does not exceed 80.)", "2;7;7", "t;t lines: n;where;1 <= t <= 9;1 <= n <= 50;sum(n) <= 80"},
    {R"(Each line contains an integer k (1 ≤ k ≤ 50). The end of the input is marked by k = 0.)", "7;7;0", "T lines until 0: k;where;1 <= k <= 50;only generate;1 <= T <= 10"},
    {R"(첫 줄에 N과 K가 주어진다. (1 ≤ K, N ≤ 30) K번째로 무거운 귤을 딴다. 둘째 줄에 N개의 w_i가 주어진다. (1 ≤ w_i ≤ 7))", "3 2;7 7 4", "N K;w[N];where;1 <= N <= 30;1 <= K <= 30;1 <= w <= 7;only generate;K <= N"},
};
// clang-format on

}  // namespace judge::statement
