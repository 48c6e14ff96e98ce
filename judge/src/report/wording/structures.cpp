#include "report/words.h"

namespace judge {

std::span<const Wording> structures_wording() {
    static constexpr Wording kTable[] = {
        {"structure.one_value", "one value must stand here, as in the guide's example of this line",
         "여기에는 값 하나가 와야 합니다. 안내서의 예를 참고하세요"},
        {"structure.not_whole", "this must be a whole number, and not one element of a list",
         "여기에는 정수가 와야 하며, 목록의 원소 하나는 쓸 수 없습니다"},
        {"structure.in_one_form", "`{0}` is on a line of several forms, so it is not a whole list",
         "`{0}` 변수는 형태가 여럿인 줄에 있어 온전한 목록이 아닙니다"},
        {"structure.not_written", "`{0}` is not written in the input, so it cannot be used here",
         "`{0}` 값은 입력에 적히지 않아 여기에 쓸 수 없습니다"},
        {"structure.no_single_value", "`{0}` has no single value at the point where `{1}` is read",
         "`{1}` 값을 다 읽은 시점에 `{0}` 값이 하나로 정해지지 않습니다"},

        {"structure.tuple_relation", "tuples can be compared only by `=` and `!=`",
         "순서쌍은 `=`, `!=` 연산자로만 비교할 수 있습니다"},
        {"structure.tuple_sizes", "both sides must be tuples of the same length",
         "양쪽 모두 길이가 같은 순서쌍이어야 합니다"},

        {"structure.not_counted", "`{0}` must be a list whose length comes first, such as `{0}[N]`",
         "`{0}` 변수는 `{0}[N]`처럼 길이가 먼저 주어지는 목록이어야 합니다"},
        {"structure.no_first_vertex",
         "say whose parent comes first, as in `parents {0} from 2` or `parents {0} from 1 root = "
         "0`",
         "`parents {0} from 2`나 `parents {0} from 1 root = 0`처럼 첫 원소가 어느 정점의 부모인지 "
         "적으세요"},
        {"structure.root_mark",
         "give the root's value as in `root = -1`, with a number below the first vertex",
         "루트의 값은 `root = -1`처럼 첫 정점 번호보다 작은 수로 적으세요"},

        {"structure.not_a_point", "a polygon takes two coordinates, as in `polygon x, y`",
         "다각형에는 `polygon x, y`처럼 좌표 두 개를 적으세요"},

        {"structure.not_a_grid",
         "`{0}` is not a grid: lines of equally many numbers, or of one string of a fixed length",
         "`{0}` 변수는 격자가 아닙니다. 줄마다 같은 개수의 수나 길이가 정해진 문자열 하나가 있어야 "
         "합니다"},
        {"structure.one_subscript", "`{0}` takes one position, as in `{0}[1]`",
         "`{0}` 변수에는 `{0}[1]`처럼 위치를 하나만 적으세요"},
        {"structure.two_subscripts",
         "`{0}` takes a row and a column, as in `{0}[1][2]`; `{0}[i][2]` is that of every row",
         "`{0}` 변수에는 `{0}[1][2]`처럼 행과 열을 적으세요. 모든 행을 뜻하려면 `{0}[i][2]`로 "
         "적습니다"},
        {"structure.counts_from_one", "positions count from 1", "위치는 1부터 셉니다"},
        {"structure.two_regions", "a comparison can hold only one border, row or column",
         "비교 하나에는 테두리나 행, 열을 하나만 쓸 수 있습니다"},
        {"structure.cell_arithmetic", "cells can be combined only by `+`, `-`, `*` and `|x|`",
         "칸의 값에는 `+`, `-`, `*`, `|x|` 연산만 쓸 수 있습니다"},

        {"structure.path_forms",
         "a path ends with two columns, as in `in u, v`, or with a grid and its open values, as in "
         "`in G through 0`",
         "경로 조건은 `in u, v`처럼 간선의 두 열로 끝나거나, `in G through 0`처럼 격자와 지나갈 수 "
         "있는 값으로 끝나야 합니다"},
        {"structure.no_such_letter", "the pattern of `{0}` has no letter `{1}`",
         "`{0}` 변수의 패턴에는 `{1}` 글자가 없습니다"},
        {"structure.many_starts",
         "a directed path must have one start for the whole graph, and not one for each line",
         "방향 있는 경로의 시작점은 줄마다 달라질 수 없고 그래프마다 하나여야 합니다"},
    };
    return kTable;
}

}  // namespace judge
