#include "report/words.h"

namespace judge {

std::span<const Wording> github_wording() {
    static constexpr Wording kTable[] = {
        {"changed.all", "--changed takes every problem: {0}",
         "모든 문제를 채점합니다(--changed): {0}"},
        {"changed.common", "{0} has changed", "{0}의 내용이 바뀌었습니다"},
        {"changed.git_failed", "git cannot tell what changed ({0})",
         "git에서 변경 사항을 가져오지 못했습니다({0})"},
        {"changed.ignored", "git ignores {0}", "{0} 폴더는 git이 무시하는 경로입니다"},
        {"changed.no_base", "there is no earlier commit to compare with",
         "비교할 이전 커밋이 없습니다"},
        {"changed.unknown_base", "git knows no commit {0}", "{0} 커밋을 찾을 수 없습니다"},
        {"changed.shallow",
         "this shallow clone lacks the commit {0}; check out with fetch-depth: 0",
         "얕은 클론(shallow clone)이라 {0} 커밋이 없습니다. fetch-depth: 0으로 체크아웃하세요"},
        {"changed.none", "no problem has changed since {0}, so none was judged",
         "{0} 이후 바뀐 문제가 없어 채점하지 않았습니다"},
        {"changed.some", "{0} of {1} problem{1:s} changed since {2}",
         "{2} 이후 {1}문제 중 {0}문제가 바뀌었습니다"},
        {"shard.malformed", "--shard takes K/N, such as 2/4, with 1 ≤ K ≤ N ≤ {1}; not \"{0}\"",
         "--shard 값이 잘못되었습니다: \"{0}\". 2/4처럼 K/N 꼴로 적으세요(1 ≤ K ≤ N ≤ {1})"},
        {"shard.part", "shard {0} has {1} of {2} problem{2:s}", "샤드 {0}: {2}문제 중 {1}문제"},
        {"usage.same_report", "two reports cannot both go to {0}",
         "두 보고서를 같은 곳에 저장할 수 없습니다: {0}"},
        {"summary.columns", "| Problem | Verdict | Time | Memory | Limits | Details |",
         "| 문제 | 결과 | 시간 | 메모리 | 제한 | 내용 |"},
        {"summary.cut", "There is no room for {0} more; the log has them all.",
         "나머지 {0}개는 공간이 부족해 생략했습니다. 로그에서 확인하세요."},
        {"merge.no_files",
         "there is no report to merge; name the file that each shard wrote with --json",
         "합칠 보고서가 없습니다. 각 샤드가 --json으로 저장한 파일을 적으세요"},
        {"merge.not_a_report", "{0} is not a whole report of judge run --json",
         "{0} 파일은 judge run --json으로 만든 보고서가 아니거나 일부가 깨졌습니다"},
        {"merge.not_a_shard", "{0} is from a run without --shard",
         "{0} 파일은 --shard 없이 채점한 보고서입니다"},
        {"merge.other_split",
         "{0} and {1} are from different splits; every shard needs the same N and the same "
         "problems",
         "샤드를 나눈 방식이 서로 다릅니다: {0}, {1}. 모든 샤드에서 N과 문제 목록이 같아야 합니다"},
        {"merge.doubled", "shard {0} is given twice, in {1} and {2}",
         "{0} 샤드의 보고서가 두 개입니다: {1}, {2}"},
        {"merge.missing", "not every shard has a report; missing: {0}",
         "보고서가 없는 샤드가 있습니다: {0}"},
    };
    return kTable;
}

}  // namespace judge
