"""Inputs that are drawn from a testlib validator. Each is checked by a twin written in Python."""

import json
import re

import pytest

from harness import said
from lending import validator

UNTIL_FOUND = ("--seconds", 300, "--seed", 1)
ZERO = '#include <stdio.h>\nint main() { puts("0"); }'


LIST = validator("""int n = inf.readInt(1, 20000, "n"); inf.readEoln();
    inf.readInts(n, -1000000000, 1000000000, "a"); inf.readEoln();""")

# Its state is global, and must be put back between two draws.
TREE = validator("""int n = inf.readInt(2, 5000, "n"); inf.readEoln();
    for (int i = 1; i < n; i++) {
        int u = inf.readInt(1, n, "u"); inf.readSpace(); int v = inf.readInt(1, n, "v");
        inf.readEoln();
        ensuref(root(u) != root(v), "edge %d closes a cycle", i);
        up[root(u)] = root(v);
        ensure(++edges[0] < n);
    }""", """int up[100000]; vector<int> edges(1);
int root(int x) { return up[x] ? up[x] = root(up[x]) : x; }""")

MAZE = validator("""int n = inf.readInt(2, 60, "n"); inf.readSpace();
    int m = inf.readInt(2, 70, "m"); inf.readEoln();
    int starts = 0;
    while (n--) {
        string row = inf.readLine();
        ensure((int)row.size() == m);
        for (char c : row) { ensure(c == '.' || c == '#' || c == 'S'); starts += c == 'S'; }
    }
    ensure(starts == 1);""")

UNTIL_ZEROS = validator("""for (int count = 0;; count++) {
        int a = inf.readInt(0, 99, "a"); inf.readSpace(); int b = inf.readInt(0, 99, "b");
        inf.readEoln();
        if (a == 0 && b == 0) break;
        ensure(a < b && count < 3000);
    }""")

SUMMED_TESTS = validator("""int t = inf.readInt(1, 500, "t"), total = 0; inf.readEoln();
    while (t--) {
        int n = inf.readInt(1, 4000, "n"); inf.readEoln();
        ensure((total += n) <= 4000);
        vector<int> p = inf.readInts(n, 1, n, "p"); inf.readEoln();
        ensure((int)set<int>(p.begin(), p.end()).size() == n);
    }""")

COMMANDS = validator("""int q = inf.readInt(1, 900, "q"); inf.readEoln();
    while (q--) {
        string word = inf.readToken();
        if (word == "put") { inf.readSpace(); inf.readInt(1, 9, "x"); }
        else ensuref(word == "take", "no such command: %s", word.c_str());
        inf.readEoln();
    }""")

UNTIL_EOF = validator("""do { inf.readToken("[a-c]{1,5}", "w"); inf.readEoln(); }
    while (!inf.eof());""")

LONG_NUMBER = validator("""string n = inf.readToken("[0-9]+", "n"); inf.readEoln();
    ensure((int)n.size() <= 30000);
    ensure(n[0] != '0');""")

BOTH_ZERO = validator("""for (int count = 0;; count++) {
        int a = inf.readInt(0, 90000, "a"); inf.readSpace(); int b = inf.readInt(0, 90000, "b");
        inf.readEoln();
        if (a == 0 || b == 0) { ensure(a == 0 && b == 0); break; }
        ensure(count < 4000);
    }""")

PAIRED_LISTS = validator("""int n = inf.readInt(1, 3000, "n"); inf.readEoln();
    vector<int> low = inf.readInts(n, 1, 1000000, "low"); inf.readEoln();
    for (int i = 0; i < n; i++) {
        if (i > 0) inf.readSpace();
        ensure(low[i] <= inf.readInt(1, 1000000, "high"));
    }
    inf.readEoln();""")

OVER_TWICE = validator("""int n = inf.readInt(1, 9000, "n"); inf.readSpace();
    int m = inf.readInt(1, 9000, "m"); inf.readEoln();
    ensure(m >= 2 * n + 1);
    ensure((int)inf.readLine("[01]+", "bits").size() == m);""")


def rows(text):
    return [[int(word) for word in line.split(" ")] for line in text.splitlines()]


# Each twin asserts that the text is valid, and returns its size.
def list_twin(text):
    (n,), values = rows(text)
    assert len(values) == n <= 20000 and all(abs(value) <= 10**9 for value in values)
    return n


def neighbours_in(text):
    (n,), *edges = rows(text)
    neighbours = {vertex: [] for vertex in range(1, n + 1)}
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    assert len(edges) == n - 1
    return neighbours


def tree_twin(text):
    neighbours = neighbours_in(text)
    seen, waiting = {1}, [1]
    while waiting:
        fresh = set(neighbours[waiting.pop()]) - seen
        seen |= fresh
        waiting += fresh
    assert len(seen) == len(neighbours)
    return len(seen)


def maze_twin(text):
    n, m = map(int, text.split()[:2])
    assert re.fullmatch(rf"\d+ \d+\n([.#S]{{{m}}}\n){{{n}}}", text) and text.count("S") == 1
    return n * m


def until_zeros_twin(text):
    *pairs, last = rows(text)
    assert last == [0, 0] and all(0 <= a < b <= 99 for a, b in pairs)
    return len(pairs)


def summed_tests_twin(text):
    (t,), *rest = rows(text)
    assert len(rest) == 2 * t and sum(n for (n,) in rest[::2]) <= 4000
    assert all(sorted(p) == list(range(1, n + 1)) for (n,), p in zip(rest[::2], rest[1::2]))
    return max(n for (n,) in rest[::2])


def commands_twin(text):
    q = int(text.split()[0])
    assert re.fullmatch(rf"\d+\n((put [1-9]|take)\n){{{q}}}", text)
    return q


def until_eof_twin(text):
    assert re.fullmatch(r"([a-c]{1,5}\n)+", text)
    return text.count("\n")


def long_number_twin(text):
    assert re.fullmatch(r"[1-9]\d*\n", text)
    return len(text) - 1


def both_zero_twin(text):
    *pairs, last = rows(text)
    assert last == [0, 0] and all(a > 0 and b > 0 for a, b in pairs)
    return len(pairs)


def paired_lists_twin(text):
    (n,), lows, highs = rows(text)
    assert len(lows) == len(highs) == n and all(a <= b for a, b in zip(lows, highs))
    # Only lists that overlap count: any high is above any low where the two are kept apart.
    return n if max(lows) > min(highs) else 0


def over_twice_twin(text):
    n, m = map(int, text.split()[:2])
    assert re.fullmatch(rf"\d+ \d+\n[01]{{{m}}}\n", text) and m > 2 * n
    return m if m > 3 * n else 0


def planned(repo, source, cases=None):
    repo.problem(cases=cases or {}, files={"validator.cpp": source})
    done = repo.judge("gen", "p", "--out", "made")
    assert done.returncode == 0, done.stderr
    return {file.stem.split("-", 1)[1] + ("" if "max" in file.stem else file.stem): file.read_text()
            for file in (repo.root / "made").glob("*.in")}


@pytest.mark.parametrize("source, twin, largest", [
    (LIST, list_twin, 20000),
    (TREE, tree_twin, 5000),
    (MAZE, maze_twin, 60 * 70),
    (UNTIL_ZEROS, until_zeros_twin, 3000),
    (BOTH_ZERO, both_zero_twin, 4000),
    (PAIRED_LISTS, paired_lists_twin, 3000),
    (OVER_TWICE, over_twice_twin, 9000),
    (SUMMED_TESTS, summed_tests_twin, 4000),
    (COMMANDS, commands_twin, 900),
    (UNTIL_EOF, until_eof_twin, 101),  # it names no bound, so the input stays modest
    (LONG_NUMBER, long_number_twin, 30000),
], ids=["list", "tree", "maze", "until zeros", "both zero", "paired lists", "over twice",
        "summed tests", "commands", "until eof", "number"])
def test_drawn_inputs_are_valid_and_reach_full_size(repo, source, twin, largest):
    inputs = planned(repo, source)
    assert max(map(twin, inputs.values())) == largest
    assert len({text for text in inputs.values() if len(text) < 200}) >= 40


def test_a_relation_that_the_sample_breaks_gives_way_to_one_that_it_keeps(repo):
    source = validator("""int n = inf.readInt(1, 200000, "n"), letters = 0; inf.readEoln();
    while (n--) {
        string whole = inf.readToken("[a-z]+", "whole"); inf.readSpace();
        string part = inf.readToken("[a-z]+", "part"); inf.readEoln();
        ensure(whole.size() >= part.size());
        ensure((letters += whole.size() + part.size()) < 400000);
    }""")
    inputs = planned(repo, source, {"1": ("2\nabc ab\nxyzzy x\n", "0\n")})
    pairs = [line.split() for name, text in inputs.items() if name.startswith("medium")
             for line in text.splitlines()[1:]]
    assert 2 * sum(len(part) < len(whole) for whole, part in pairs) > len(pairs)


def test_a_count_that_an_earlier_size_bounds_is_seen_though_the_sample_has_room_for_more(repo):
    source = validator("""int n = inf.readInt(1, 2000, "n"); inf.readSpace();
    int m = inf.readInt(1, n, "m"); inf.readSpace(); int k = inf.readInt(1, m, "k"); inf.readEoln();
    vector<int> a = inf.readInts(m, 1, n, "a"); inf.readEoln();
    vector<int> b = inf.readInts(k, 1, n, "b"); inf.readEoln();
    for (int x : b) ensure(x < *max_element(a.begin(), a.end()));""")
    inputs = planned(repo, source, {"1": ("10 7 2\n2 5 3 7 8 4 9\n4 1\n", "0\n")})
    assert int(inputs["max-random"].split()[1]) > 1000


def test_rules_that_hold_only_in_tiny_inputs_are_learnt_afresh(repo):
    """Each town is reached from the first, and reaches it."""
    source = validator("""int n = inf.readInt(1, 1000, "n"); inf.readSpace();
    int m = inf.readInt(1, 10000, "m"); inf.readEoln();
    set<pair<int, int>> roads;
    vector<vector<int>> out(n + 1), in(n + 1);
    while (m--) {
        int u = inf.readInt(1, n, "u"); inf.readSpace(); int v = inf.readInt(1, n, "v");
        inf.readEoln();
        ensure(u != v);
        ensure(roads.insert({u, v}).second);
        out[u].push_back(v), in[v].push_back(u);
    }
    for (auto* next : {&out, &in}) {
        vector<int> found{1}, seen(n + 1);
        seen[1] = 1;
        for (size_t i = 0; i < found.size(); i++)
            for (int v : (*next)[found[i]]) if (!seen[v]++) found.push_back(v);
        for (int v = 1; v <= n; v++) ensure(seen[v]);
    }""")
    assert [1000, 10000] in [rows(text)[0] for text in planned(repo, source).values()]


def test_a_promise_that_no_rule_says_is_kept_by_stretching_a_sample(repo):
    """Two gates stand in the left wall, one above the other, and in neither corner."""
    source = validator("""int n = inf.readInt(4, 400, "n"); inf.readSpace();
    int m = inf.readInt(2, 300, "m"); inf.readEoln();
    vector<int> gates;
    for (int y = 0; y < n; y++) {
        string row = inf.readToken("[.#G]+", "row"); inf.readEoln();
        ensure((int)row.size() == m);
        for (int x = 0; x < m; x++) if (row[x] == 'G') { ensure(x == 0); gates.push_back(y); }
    }
    ensure(gates.size() == 2 && gates[0] > 0 && gates[1] == gates[0] + 1 && gates[1] < n - 1);""")
    inputs = planned(repo, source, {"1": ("5 3\n..#\nG..\nG#.\n...\n#..\n", "0\n")}).values()
    for text in inputs:
        n, m, *grid = text.split()
        assert [len(row) for row in grid] == [int(m)] * int(n) and text.count("G") == 2
        assert re.fullmatch("[.#]+GG[.#]+", "".join(row[0] for row in grid))
    assert any(text.startswith("400 300\n") for text in inputs)


@pytest.mark.parametrize("sample", ["5 \nx=1+2*3;  \n", "5\nx=1+2*3;\n\n"])
def test_a_sample_with_trailing_blanks_still_shows_a_strict_validator_the_way(repo, sample):
    source = validator("""inf.readInt(1, 999, "n"); inf.readEoln();
    unsigned sum = 0;
    for (char letter : inf.readLine()) sum = sum * 31 + letter;
    ensure(sum == CHECKSUM);""".replace("CHECKSUM", "%du" % (
        sum(ord(letter) * 31**place for place, letter in enumerate("x=1+2*3;"[::-1])) % 2**32)))
    inputs = set(planned(repo, source, {"1": (sample, "0\n")}).values())
    assert len(inputs) > 10 and all(re.fullmatch(r"\d+\n.+;\n", text) for text in inputs)


def test_a_list_may_be_another_in_a_new_order(repo):
    source = validator("""int n = inf.readInt(2, 2000, "n"); inf.readEoln();
    set<string> names;
    for (int i = 0; i < n; i++) {
        if (i > 0) inf.readSpace();
        ensure(names.insert(inf.readToken("[a-z]{3,9}", "name")).second);
    }
    inf.readEoln();
    for (int i = 0; i < n; i++) {
        if (i > 0) inf.readSpace();
        ensure(names.erase(inf.readToken("[a-z]{3,9}", "again")) == 1);
    }
    inf.readEoln();""")
    inputs = planned(repo, source, {"1": ("3\nant bee cat\ncat ant bee\n", "0\n")}).values()
    lists = [[line.split() for line in text.splitlines()[1:]] for text in inputs]
    assert all(sorted(set(names)) == sorted(again) for names, again in lists)
    assert any(len(names) == 2000 and names != again for names, again in lists)


def test_a_limit_on_a_sum_leaves_a_case_with_the_most_tests(repo):
    source = SUMMED_TESTS.replace("500", "90000").replace("4000", "90000")
    assert planned(repo, source)["max-shape-2"] == "90000\n" + "1\n1\n" * 90000


def test_a_limit_on_a_sum_may_allow_fewer_tests_than_their_count_does(repo):
    source = validator("""int t = inf.readInt(1, 90000, "t"), total = 0; inf.readEoln();
    while (t--) {
        int n = inf.readInt(1, 30000, "n"); inf.readEoln();
        ensure((total += n) <= 30000);
        inf.readInts(n, 1, 1000, "a"); inf.readEoln();
    }""")
    assert max(int(text.split()[0]) for text in planned(repo, source).values()) == 30000


def test_a_short_limit_on_a_lines_length_is_found_though_no_read_names_it(repo):
    source = validator("""int n = inf.readInt(1, 50000, "n"); inf.readEoln();
    while (n--) {
        string line = inf.readLine("[^]+", "line");
        ensure((int)line.size() <= 30);
        for (char c : line) ensure(c == ' ' || ('a' <= c && c <= 'z'));
        ensure(line[0] != ' ');
    }""")
    count, *lines = planned(repo, source)["max-random"].splitlines()
    assert (count, {len(line) for line in lines}) == ("50000", {30})


def test_a_size_is_held_to_no_powers_that_a_sample_is_not(repo):
    source = validator("""int t = inf.readInt(1, 100, "t"); inf.readEoln();
    while (t--) {
        int n = inf.readInt(0, 12, "n"); inf.readEoln();
        set<pair<int, int>> keys;
        while (n--) {
            int x = inf.readInt(1, 3, "x"); inf.readSpace();
            int y = inf.readInt(1, 4, "y"); inf.readEoln();
            ensure(keys.insert({x, y}).second);
        }
    }""")
    repo.problem(cases={}, files={"validator.cpp": source,
                                  "1.in": "1\n6\n1 1\n1 2\n2 1\n2 2\n3 1\n3 4\n"})
    assert repo.judge("gen", "p", "--out", "made").returncode == 0
    firsts = {int(file.read_text().split()[1]) for file in (repo.root / "made").glob("*.in")}
    assert firsts >= set(range(1, 8)) and max(firsts) >= 10


def test_an_input_holds_several_full_tests_and_their_lists_are_no_square_grids(repo):
    source = validator("""int t = inf.readInt(1, 50000, "t"); inf.readEoln();
    while (t--) {
        int n = inf.readInt(1, 50000, "n"); inf.readEoln();
        inf.readInts(n, 1, n, "p"); inf.readEoln();
    }""")
    (tests,), *rest = rows(planned(repo, source)["max-random"])
    assert rest[::2] == [[50000]] * tests == [[50000]] * 10


@pytest.mark.parametrize("kinds", [2, 3, 4])
def test_queries_of_several_kinds_reach_their_bound(repo, kinds):
    cases = "".join(f'if (kind == {kind}) {{ inf.readSpace(); inf.readInt(1, n, "i"); }}'
                    for kind in range(1, kinds + 1))
    source = validator(f"""int n = inf.readInt(1, 90000, "n"); inf.readSpace();
    int q = inf.readInt(1, 70000, "q"); inf.readEoln();
    while (q--) {{ int kind = inf.readInt(1, {kinds}, "kind"); {cases} inf.readEoln(); }}""")
    inputs = planned(repo, source)
    assert inputs["max-random"].startswith("90000 70000\n")
    rising = [row[0] for row in rows(inputs["max-ascending"])[1:]]
    assert rising == sorted(rising) and rising.count(1) >= 70000 // kinds


def test_commands_also_come_in_long_runs_of_one_kind(repo):
    inputs = planned(repo, COMMANDS)
    assert (inputs["max-lowest"].count("put"), inputs["max-highest"].count("take")) == (900, 900)
    assert re.fullmatch(r"900\n(put \d\n){450}(take\n){450}", inputs["max-ascending"])


@pytest.mark.parametrize("kind", [
    'inf.readInt(1, 2, "kind") == 2', 'inf.readToken("1|2", "kind") == "2"'])
def test_one_query_that_must_come_does_not_tie_down_the_others(repo, kind):
    source = validator(f"""int q = inf.readInt(1, 3000, "q"), asked = 0; inf.readEoln();
    while (q--) {{
        asked += {kind}; inf.readSpace(); inf.readInt(1, 100000, "x"); inf.readEoln();
    }}
    ensure(asked > 0);""")
    inputs = planned(repo, source)
    kinds = {name: [row[0] for row in rows(text)[1:]] for name, text in inputs.items()}
    assert all(2 in column for column in kinds.values())
    assert kinds["max-highest"] == [2] * 3000
    changes = sum(a != b for a, b in zip(kinds["max-random"], kinds["max-random"][1:]))
    assert 1300 < changes < 1700


def test_digits_with_no_bound_stay_within_an_int_if_the_samples_do(repo):
    source = validator('inf.readToken("[1-9][0-9]*", "n"); inf.readEoln();')
    repo.problem(cases={}, files={"validator.cpp": source, "1.in": "12\n"})
    assert repo.judge("gen", "p", "--out", "made").returncode == 0
    assert max(len(file.read_text()) for file in (repo.root / "made").glob("*.in")) == 10


@pytest.mark.parametrize("sample, has_them, rule", [
    ("10,2\n", False, ""), ("10,02\n", True, ""),
    ("10,2\n", False, """ensure(s.find(",,") == string::npos && s.find(',') < s.size());""")])
def test_numbers_in_a_text_have_leading_zeros_only_if_a_sample_does(repo, sample, has_them, rule):
    source = validator('string s = inf.readLine("[0-9,]{1,200}", "s");' + rule)
    repo.problem(cases={}, files={"validator.cpp": source, "1.in": sample})
    assert repo.judge("gen", "p", "--out", "made").returncode == 0
    texts = [file.read_text() for file in (repo.root / "made").glob("*.in")]
    assert any(re.search(r"\b0\d", text) for text in texts) == has_them


def test_a_loop_that_no_count_announces_stays_near_two_megabytes(repo):
    source = validator("""int count = 0;
    while (inf.readLine("[a-zA-Z]{1,500}") != "END") ++count;
    ensure(count <= 100000);""")
    assert 1_000_000 < max(map(len, planned(repo, source).values())) < 2_500_000


def test_one_round_of_such_a_loop_is_as_large_as_its_own_bounds_allow(repo):
    source = validator("""while (!inf.eof()) {
        int n = inf.readInt(1, 400000, "n"); inf.readEoln();
        inf.readInts(n, 100000000, 999999999, "a"); inf.readEoln();
    }""")
    repo.problem(cases={}, files={"validator.cpp": source})
    (name,) = re.findall(r"g\d+-max-random", repo.judge("gen", "p").stdout)
    assert repo.judge("gen", "p", name).stdout.startswith("400000\n")


def test_a_limit_on_the_numbers_before_a_marker_is_found(repo):
    source = validator("""for (int count = 1; inf.readInt(0, 4, "step") != 0; count++) {
        ensure(count <= 30000); inf.readSpace();
    }
    inf.readEoln();""")
    assert len(planned(repo, source)["max-random"].split()) == 30001


def test_a_number_beside_a_full_list_is_also_at_half_and_at_its_least(repo):
    inputs = planned(repo, validator("""int n = inf.readInt(1, 9000, "n"); inf.readSpace();
    inf.readInt(1, n, "k"); inf.readEoln(); inf.readInts(n, 1, 99, "a"); inf.readEoln();"""))
    assert rows(inputs["max-half"])[0] == [9000, 4500]
    assert rows(inputs["max-low-numbers"]) == [[9000, 1], [99] * 9000]


def test_the_second_of_two_texts_is_also_half_as_long(repo):
    source = validator('inf.readLine("[a-z ]{1,8000}", "t"); inf.readLine("[a-z ]{1,8000}", "p");')
    assert planned(repo, source)["max-half"] == "a" * 7999 + "b\n" + "a" * 3999 + "b\n"


@pytest.mark.parametrize("second", [
    'inf.readInt(l, n, "r");', 'ensure(l <= inf.readInt(1, n, "r"));', 'inf.readInt(1, n, "r");'])
def test_queries_also_span_nearly_everything(repo, second):
    source = validator(f"""int n = inf.readInt(1, 9000, "n"); inf.readSpace();
    int q = inf.readInt(1, 700, "q"); inf.readEoln();
    while (q--) {{ int l = inf.readInt(1, n, "l"); inf.readSpace(); {second} inf.readEoln(); }}""")
    sizes, *queries = rows(planned(repo, source)["max-far-apart"])
    assert sizes == [9000, 700] and min(right - left for left, right in queries) > 8500


def test_a_rule_that_only_small_graphs_need_does_not_tie_the_goal_to_the_start(repo):
    source = validator("""int n = inf.readInt(1, 50, "n"); inf.readSpace();
    int m = inf.readInt(1, 9000, "m"); inf.readEoln();
    vector<int> next[51], order, seen(51);
    while (m--) {
        int u = inf.readInt(1, n, "u"); inf.readSpace();
        next[u].push_back(inf.readInt(1, n, "v")); inf.readEoln();
    }
    order.push_back(inf.readInt(1, n, "start")); inf.readSpace();
    seen[order[0]] = 1;
    for (size_t i = 0; i < order.size(); i++)
        for (int v : next[order[i]]) if (!seen[v]++) order.push_back(v);
    ensure(seen[inf.readInt(1, n, "goal")]); inf.readEoln();""")
    ends = [rows(text)[-1] for name, text in planned(repo, source).items() if "max" in name]
    assert sum(start != goal for start, goal in ends) >= 3


def test_a_green_is_weak_where_only_a_small_part_of_a_count_could_be_drawn(repo):
    source = LIST.replace("20000", "900000").replace('"n");', '"n"); ensure(n / 150 < 150);')
    repo.problem(ZERO, cases={}, name="main.c", files={"validator.cpp": source,
                                                       "reference.c": ZERO + "\n"})
    assert "near the largest that the validator allows" in str(repo.result()["gaps"])


def test_full_size_lists_have_their_patterns(repo):
    values = {name: rows(text)[1] for name, text in planned(repo, LIST).items()}
    assert values["max-highest"] == [10**9] * 20000
    assert values["max-lowest"] == [-10**9] * 20000
    assert values["max-ascending"] == sorted(set(values["max-ascending"]))
    assert values["max-descending"] == sorted(set(values["max-descending"]), reverse=True)
    assert len(set(values["max-equal"])) == 1


def test_full_size_trees_have_their_shapes(repo):
    inputs = planned(repo, TREE)
    degree = {name: max(map(len, neighbours_in(inputs[name]).values()))
              for name in ("max-path", "max-star")}
    assert degree == {"max-path": 2, "max-star": 4999}


def counterexample(repo, source, wrong_if, **files):
    """Of a solution that is wrong when `wrong_if` holds of the input's `lines` of words."""
    repo.problem(f"import sys\nlines = [line.split() for line in sys.stdin]\n"
                 f"print(int(bool({wrong_if})))", cases={}, name="main.py", language="python3",
                 files={"validator.cpp": source, "reference.c": ZERO, **files})
    done = repo.judge("stress", "p", *UNTIL_FOUND, "--json", "-")
    assert done.returncode == 1, done.stdout + done.stderr
    return json.loads(done.stdout)["counterexample"]["input"]


@pytest.mark.parametrize("source, wrong_if, least", [
    (LIST, "any(int(a) > 777 for a in lines[1][1:])", r"2\n0 778\n"),
    (TREE, "any(sum(v in edge for edge in lines[1:]) > 2 for v in lines[-1])", r"4\n(\d \d\n){3}"),
    (MAZE, "any('#S#' in line[0] for line in lines)", r"2 3\n(#S#\n...|...\n#S#)\n"),
    (UNTIL_ZEROS, "any(int(a) > 40 for a, b in lines[1:])", r"0 1\n41 42\n0 0\n"),
    (COMMANDS, "['put', '7'] in lines and ['take'] in lines", r"2\n(put 7\ntake|take\nput 7)\n"),
    (UNTIL_EOF, "any('cab' in word for word, in lines[1:])", r"a\ncab\n"),
], ids=["list", "tree", "maze", "until zeros", "commands", "until eof"])
def test_a_counterexample_is_shrunk_through_the_validator(repo, source, wrong_if, least):
    assert re.fullmatch(least, counterexample(repo, source, wrong_if))


@pytest.mark.parametrize("refusal", ["ensure(false)", "exit(1)", "*(volatile int*)0 = 1"])
def test_a_validator_that_stays_up_through_a_search_refuses_each_time(repo, refusal):
    """The solution is wrong from 41 on, and the generator's inputs are all invalid."""
    source = validator(f"""int n = inf.readInt(1, 999, "n"); inf.readEoln();
    ensure(++readings == 1);
    if (n % 50 != 0) {refusal};""", "int readings;")
    generator = '#include <stdio.h>\nint main() { puts("41"); }'
    assert counterexample(repo, source, "int(lines[0][0]) > 40", **{"gen.c": generator}) == "50\n"


PAIR = validator("""int n = inf.readInt(1, 20, "n"); inf.readSpace();
    int k = inf.readInt(-1, n, "k"); inf.readEoln();
    ensure(k != 3);
    if (n == 17 && k == 9) { LAST; inf.readEoln(); }""")


def test_a_validator_that_allows_few_inputs_gives_them_all(repo):
    inputs = planned(repo, PAIR.replace("LAST", 'inf.readInt(7, 8, "x")')).values()
    assert sorted(inputs) == sorted(
        f"{n} {k}\n{last}" for n in range(1, 21) for k in range(-1, n + 1) if k != 3
        for last in (["7\n", "8\n"] if (n, k) == (17, 9) else [""]))


@pytest.mark.parametrize("last, is_exhaustive", [
    ('inf.readInt(1, 25, "x")', True),  # 256 inputs
    ('inf.readInt(1, 26, "x")', False),
    ('inf.readInt()', False),
    ('inf.readToken("[ab]", "x")', False),
    ('inf.readDouble(0, 1, "x")', False),
    ('do inf.readInt(1, 1, "x"); while (!inf.seekEoln())', False),
])
def test_a_search_is_exhaustive_only_if_each_branch_can_be_listed(repo, last, is_exhaustive):
    repo.problem(ZERO + " // another", cases={}, time_limit_s=5, memory_limit_mb=256,
                 files={"validator.cpp": PAIR.replace("LAST", last), "reference.c": ZERO})
    done = repo.judge("stress", "p", "--seconds", 300 if is_exhaustive else 0.2, "--json", "-")
    report = json.loads(done.stdout)
    assert report["exhaustive"] == is_exhaustive
    if is_exhaustive:
        assert (report["trials"], report["gaps"]) == (256, [])


def test_the_last_of_few_inputs_is_tried_early(repo):
    source = validator('inf.readInt(1, 200, "n"); inf.readEoln();')
    repo.problem("print(int(input() == '200'))", cases={}, name="main.py", language="python3",
                 files={"validator.cpp": source, "reference.c": ZERO})
    report = json.loads(repo.judge("stress", "p", *UNTIL_FOUND, "--json", "-").stdout)
    assert report["counterexample"]["input"] == "200\n" and report["trials"] < 50


def test_a_generators_counterexample_is_shrunk_too(repo):
    generator = "print(300); print(*range(123456700, 123457000))"
    assert counterexample(repo, LIST, "'123456789' in lines[1]",
                          **{"gen.py": generator}) == "1\n123456789\n"


READS = validator("""inf.readInt(-5, 50, "n"); inf.readSpace(); inf.readLong(); inf.readEoln();
    inf.readStrictDouble(-1, 1, 1, 2, "x"); inf.readSpace(); inf.readDouble(0, 500, "y");
    inf.readEoln();
    string line = inf.readLine("[a-z\\\\ ]{1,5}|X", "s");
    ensuref(line != "no", "%s is not allowed", line.c_str());""")


def test_inputs_are_checked_strictly(repo):
    verdicts = {
        "1 -9223372036854775808\n-0.5 1e2\na b\n": None,
        "50 0\n1.00 7\nX\n": None,
        "51 0\n0.5 1\na\n": "line 1: n = 51 is outside [-5, 50]",
        "01 0\n0.5 1\na\n": "line 1: n = 01 is not a plainly written integer",
        "-0 0\n0.5 1\na\n": "n = -0 is not",
        "+1 0\n0.5 1\na\n": "n = +1 is not",
        "1 9223372036854775808\n0.5 1\na\n": "9223372036854775808 is outside",
        "1  0\n0.5 1\na\n": "line 1: expected a value, found a space",
        "1\n0\n0.5 1\na\n": "line 1: expected a space, found the end of the line",
        "1 0\n1 1\na\n": "line 2: x = 1 is not a number in the form",
        "1 0\n0.125 1\na\n": "x = 0.125 is not",
        "1 0\n-0.0 1\na\n": "x = -0.0 is not",
        "1 0\n0.5 0x1\na\n": "y = 0x1 is not",
        "1 0\n0.5 500.5\na\n": "y = 500.5 is outside [0, 500]",
        "1 0\n0.5 1\nabcdef\n": "line 3: s = abcdef does not match",
        "1 0\n0.5 1\nno\n": "line 3: no is not allowed",
        "1 0\n0.5 1\na\nb\n": 'line 4: expected the end of the input, found "b"',
    }
    repo.problem("int main() { __builtin_puts(\"1\"); }", files={"validator.cpp": READS},
                 cases={f"c{i}": (text, "1\n") for i, text in enumerate(verdicts)})
    done = repo.judge("audit", "p", env={"COLUMNS": "300"})
    for i, reason in enumerate(verdicts.values()):
        lines = [line for line in done.stdout.splitlines() if f"c{i}.in" in line]
        assert reason in lines[0] if reason else not lines, done.stdout


@pytest.mark.parametrize("body, note", [
    ("ensure(inf.readInt(1, 9) == 10);", "no input was found that"),
    ("inf.readInt(1, rnd.next(5, 9));", "does not compile against the judge's stand-in"),
])
def test_a_validator_that_gives_nothing_is_only_a_note(repo, body, note):
    repo.problem(files={"validator.cpp": validator(body)})
    result = repo.result("p")
    assert result["verdict"] == "AC" and note in said(result)
    assert note in " ".join(repo.judge("stress", "p").stdout.split())


def test_a_validator_that_crashes_or_prints_while_drawing_still_gives_inputs(repo):
    source = validator("""int n = inf.readInt(1, 300, "n"); inf.readEoln(); puts("read");
    if (n == 1) *(volatile int*)0 = 1;
    if (n == 2) throw n;
    if (n == 3) exit(1);
    for (volatile int k = n; k == 4;) {}""")
    numbers = {int(text) for text in planned(repo, source).values()}
    assert len(numbers) >= 20 and min(numbers) == 5


def test_where_any_blank_will_do_the_samples_decide(repo):
    source = validator("""while (!inf.seekEof()) {
        inf.readInt(1, 99, "a"); inf.skipBlanks(); inf.readInt(1, 99, "b"); }""")
    assert planned(repo, source) == {}
    repo.write("testcases/p/1.in", "1 2\n3 4\n")
    inputs = planned(repo, source).values()
    assert len(inputs) >= 40 and all(re.fullmatch(r"(\d+ \d+\n)+", text) for text in inputs)


def test_a_spec_is_used_in_place_of_drawing(repo):
    repo.problem(cases={}, files={"validator.cpp": LIST,
                                  "input.spec": "N\nA[N]\nwhere\nN = 1\n7 <= A <= 8\n"})
    assert re.findall(r"g\d+-\w+", repo.judge("gen", "p").stdout) == ["g1-all", "g2-all"]


@pytest.mark.parametrize("source, draft", [
    (LIST, "n\na[n]\nwhere\n1 <= n <= 20_000\n-1e9 <= a <= 1e9\n"),
    (TREE, "n\nn-1 lines: u v\nwhere\n2 <= n <= 5000\n1 <= u <= n\n1 <= v <= n\ntree u, v\n"),
    (COMMANDS, 'q\nq lines: "put" x | "take"\nwhere\n1 <= q <= 900\n1 <= x <= 9\n'),
    (SUMMED_TESTS, "t\nt times:\n    n\n    p[n]\nwhere\n1 <= t <= 500\n1 <= n <= 4000\n"
                   "1 <= p <= n\ndistinct p\n"),
    (UNTIL_EOF, "T lines until EOF: w\nwhere\nw matches [a-c]{1,5}\n1 <= T\n"
                "only generate\nT <= 100\n"),
], ids=["list", "tree", "commands", "summed tests", "until eof"])
def test_a_spec_is_drafted_from_the_validator(repo, source, draft):
    repo.problem(cases={}, files={"validator.cpp": source})
    assert repo.judge("spec", "p").returncode == 0
    comment, text = (repo.root / "testcases/p/input.spec").read_text().split("\n", 1)
    assert "validator.cpp" in comment and text == draft
