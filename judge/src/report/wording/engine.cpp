#include "report/words.h"

namespace judge {

std::span<const Wording> engine_wording() {
    static constexpr Wording kTable[] = {
        {"machine.portable",
         "solutions are not confined on this system, and output that is flushed too often can pass "
         "here and get TLE on BOJ",
         "이 시스템에서는 코드를 격리하지 못합니다. 또 endl처럼 자주 flush하는 코드는 여기서 "
         "통과해도 BOJ에서 시간 초과가 날 수 있습니다"},
        {"machine.no_landlock",
         "this kernel has no Landlock (Linux 5.13), so a solution can read and write your files; "
         "judge only code that you trust",
         "이 커널에는 Landlock(Linux 5.13)이 없어서 채점 중인 코드가 내 파일을 읽고 쓸 수 "
         "있습니다. 믿을 수 있는 코드만 채점하세요"},
        {"machine.no_seccomp",
         "this kernel has no seccomp filters, so a solution can open connections, start processes "
         "and change file permissions; judge only code that you trust",
         "이 커널에는 seccomp 필터가 없어서 채점 중인 코드가 네트워크에 접속하거나, 프로세스를 "
         "만들거나, 파일 권한을 바꿀 수 있습니다. 믿을 수 있는 코드만 채점하세요"},
        {"machine.no_signal_scope",
         "with neither seccomp nor the Landlock of Linux 6.12, a solution can also signal your "
         "other processes",
         "seccomp도 Linux 6.12의 Landlock도 없어서 채점 중인 코드가 다른 프로세스에 시그널을 보낼 "
         "수도 있습니다"},
        {"machine.small_stack",
         "the stack is held to {0} MB here (ulimit -Hs), so a deep recursion may crash that would "
         "pass on BOJ",
         "스택 크기가 {0} MB로 제한되어 있습니다(ulimit -Hs). 재귀가 깊으면 BOJ에서는 통과할 "
         "코드도 여기서는 런타임 에러가 날 수 있습니다"},
        {"build.source_too_large", "{0} is {1} KB, and BOJ takes a source of at most 512 KB",
         "{0}의 크기가 {1} KB입니다. BOJ는 512 KB까지만 받습니다"},
        {"build.no_testlib",
         "{0} needs testlib.h; put it in {1}, or in a folder that \"include_folders\" names in "
         ".judge.json",
         "{0}에 testlib.h가 필요합니다. {1}에 두거나 .judge.json의 \"include_folders\"에 적은 "
         "폴더에 두세요"},
        {"build.test_program", "{0} does not compile: {1}", "{0} 컴파일 에러: {1}"},
        {"cause.idle", "stopped while idle: it was sleeping or waiting, not computing",
         "아무 계산도 하지 않고 멈춰 있어서 중단했습니다"},
        {"cause.busy", "stopped while still busy, well past the limit of {0} s",
         "시간 제한 {0}초를 한참 넘겨도 끝나지 않아 중단했습니다"},
        {"cause.slow", "it was busy for {0} ms, over the limit of {1} s",
         "{0} ms가 걸려 시간 제한 {1}초를 넘었습니다"},
        {"cause.stack", "the stack grew past the memory limit of {0} MB",
         "스택이 메모리 제한 {0} MB를 넘었습니다"},
        {"cause.memory", "it used more than the memory limit of {0} MB",
         "메모리 제한 {0} MB보다 많이 썼습니다"},
        {"cause.allocation", "it asked for more memory than there is ({0})",
         "너무 큰 메모리를 할당하려고 했습니다({0})"},
        {"cause.output", "stopped for printing far more than the answer needs",
         "정답보다 훨씬 많이 출력해서 중단했습니다"},
        {"cause.files", "stopped for writing too many files, or too large a one",
         "파일을 너무 많이 만들거나 너무 큰 파일을 써서 중단했습니다"},
        {"cause.tasks", "stopped for starting too many threads or processes",
         "스레드나 프로세스를 너무 많이 만들어 중단했습니다"},
        {"fault.silent", "{0} failed: {1}", "{0} 실행 실패: {1}"},
        {"fault.spoken", "{0} failed: {1}; it said: {2}", "{0} 실행 실패: {1}. 표준 오류: {2}"},
        {"checker.bad_status",
         "{0} exited with status {1}, which its protocol counts as its own fault: {2}",
         "{0}의 종료 코드가 {1}입니다. 이 프로토콜에서는 체커 자체의 오류를 뜻합니다: {2}"},
        {"checker.no_message", "it gave no message", "메시지 없음"},
        {"checker.rejected", "{0} rejected it, and gave no message",
         "{0}에서 통과하지 못했습니다(메시지 없음)"},
        {"checker.said", "{0}: {1}", "{0}: {1}"},
        {"check.no_answer", "there is no answer to compare with", "비교할 정답이 없습니다"},
        {"check.many_answers",
         "it differs from the stored answer, but this problem has many right ones; only a checker "
         "(checker.cpp) can tell",
         "저장된 정답과 다르지만 정답이 여러 개인 문제입니다. 체커(checker.cpp)가 있어야 판정할 수 "
         "있습니다"},
        {"note.stack",
         "the stack overflowed: look for a recursion that never ends, or a large local array",
         "스택 오버플로가 났습니다. 무한 재귀나 큰 지역 배열이 있는지 확인하세요"},
        {"note.flush",
         "both sides were waiting: flush after each line that you print (endl, fflush(stdout), "
         "flush=True)",
         "내 코드와 인터랙터가 서로 기다리고 있었습니다. 한 줄 출력할 때마다 flush하세요(endl, "
         "fflush(stdout), flush=True)"},
        {"note.near_time", "{0} took {1}% of the time limit, and BOJ's machine may be slower",
         "{0}에서 시간 제한의 {1}%를 썼습니다. BOJ의 채점 서버는 더 느릴 수 있습니다"},
        {"note.near_memory", "{0} took {1}% of the memory limit, and BOJ may count more",
         "{0}에서 메모리 제한의 {1}%를 썼습니다. BOJ에서는 더 크게 나올 수 있습니다"},
        {"note.maybe_special",
         "if the problem is marked 스페셜 저지 (special judge), yours may be right too: judge set "
         "{0:q} --tolerance 1e-6, or judge set {0:q} --many",
         "스페셜 저지 문제라면 이 출력도 정답일 수 있습니다: judge set {0:q} --tolerance 1e-6 또는 "
         "judge set {0:q} --many"},
        {"note.by_reference", "the expected answer comes from {0}, not from BOJ",
         "이 정답은 BOJ의 데이터가 아니라 {0}의 출력입니다"},
        {"note.narrow",
         "it is late by less than machines differ, so BOJ may just let it pass. Make it faster to "
         "be sure",
         "초과한 시간이 컴퓨터마다 다른 정도여서 BOJ에서는 아슬아슬하게 통과할 수도 있습니다. 더 "
         "빠르게 고치는 것이 안전합니다"},
        {"note.try_pypy", "PyPy3 is often several times faster: {0}",
         "PyPy3가 몇 배 빠른 경우가 많습니다: {0}"},
        {"note.try_cpp20", "this seems to need C++20: {0}", "C++20이 필요한 코드로 보입니다: {0}"},
        {"run.not_started", "not started: its source is still the template",
         "시작 전: 소스가 아직 템플릿 그대로입니다"},
        {"run.not_compiled", "untested, and not compiled: {0}",
         "테스트 없음, 컴파일하지 못함: {0}"},
        {"note.subtasks",
         "this problem has subtasks: BOJ gives partial scores, and here every case must pass",
         "서브태스크 문제입니다. BOJ는 부분 점수를 주지만 여기서는 모든 케이스를 통과해야 합니다"},
        {"oracle.failed", "the reference {0} (on {1}, which starts: {2})",
         "정답 코드 {0} ({1}, 입력의 앞부분: {2})"},
        {"inputs.generator_breaks_spec", "{0} made an input that breaks input.spec: {1}",
         "{0}에서 만든 입력이 input.spec에 맞지 않습니다: {1}"},
        {"inputs.generator_failed", "the generator {0} (seed {1})", "제너레이터 {0} (시드 {1})"},
        {"stress.nothing_to_generate",
         "{0} has no input.spec and no generator; judge spec {0:q} drafts a spec from the samples",
         "{0}에는 input.spec도 제너레이터도 없습니다. judge spec {0:q} 명령으로 입력 명세의 초안을 "
         "만드세요"},
        {"suite.spec_rejects", "{0} rejects the fixed case {1}: {2}; mend one of them",
         "{1} 예제가 입력 명세({0})에 맞지 않습니다: {2}. 예제나 명세를 고치세요"},
        {"suite.oracle_disagrees",
         "{0} cannot be trusted, because it fails the fixed case {1}: {2}",
         "{0} 파일은 {1} 예제에서 틀려서 정답 코드로 쓸 수 없습니다: {2}"},
        {"suite.nothing_generated",
         "no valid input could be generated; check the spec and the validator in {0}",
         "조건에 맞는 입력을 하나도 만들지 못했습니다. {0}의 입력 명세와 밸리데이터를 확인하세요"},
        {"suite.brute_finishes_nothing",
         "{0} finished none of the generated inputs, not even the smallest",
         "{0}: 완전 탐색 코드가 가장 작은 입력에서도 답을 내지 못했습니다"},
        {"suite.past_answer_bounds",
         "the spec bounds the answer, so inputs are left out where the reference prints a number "
         "past that bound, or overflows",
         "입력 명세에 답의 범위가 있어, 정답 코드의 답이 범위를 벗어나거나 오버플로가 나는 입력은 "
         "뺐습니다"},
        {"suite.few_large",
         "{0} let only {1} of {2} large inputs through; a gen.cpp can build them instead",
         "큰 입력 {2}개 중 {1}개만 {0} 검사를 통과했습니다. 큰 입력은 gen.cpp로 직접 만들 수 "
         "있습니다"},
        {"suite.no_such_case", "{1} has no case named {0}; judge run {1:q} --verbose lists them",
         "{1}에 {0} 케이스가 없습니다. judge run {1:q} --verbose로 목록을 볼 수 있습니다"},
        {"explain.no_sanitizers", "it could not be rerun under the sanitizers: {0}",
         "새니타이저로 다시 실행하지 못했습니다: {0}"},
        {"explain.on_case", "{0} (on {1})", "{0} ({1})"},
        {"explain.failed", "the search for the cause failed: {0}", "원인을 찾지 못했습니다: {0}"},
        {"run.no_cases",
         "there are no cases in {0}; add NAME.in and NAME.out there, or paste one with judge add "
         "{1:q}",
         "{0}에 예제가 없습니다. NAME.in과 NAME.out을 넣거나 judge add {1:q} 명령으로 붙여 "
         "넣으세요"},
        {"run.untested", "untested: it compiles, but has no cases",
         "테스트 없음: 컴파일은 되지만 예제가 없습니다"},
        {"run.no_interactor", "untested: it is interactive, and has no interactor.cpp",
         "테스트 없음: 인터랙티브 문제인데 interactor.cpp가 없습니다"},
        {"run.unsupported", "untested: {0} problems are unsupported",
         "테스트 없음: 함수 구현·투 스텝 문제는 지원하지 않습니다({0})"},
        {"machine.writes", "write calls", "write 호출"},
        {"machine.counts_writes", "counted, and charged at BOJ's cost",
         "횟수를 세어 BOJ에서 걸릴 시간을 추정합니다"},
        {"machine.no_write_count",
         "this kernel does not count write calls (/proc/self/io), so output that is flushed too "
         "often can pass here and get TLE on BOJ",
         "이 커널은 write 호출 횟수를 알려 주지 않습니다(/proc/self/io). endl처럼 자주 flush하는 "
         "코드가 여기서는 통과하고 BOJ에서는 시간 초과를 받을 수 있습니다"},
        {"cause.writes",
         "measured {0} ms here, but its input and output took {1} calls, which cost far more on "
         "BOJ: an estimated {2} ms there, against a limit of {3} s",
         "여기서는 {0} ms였지만 입출력 시스템 호출이 {1}번 있었습니다. BOJ에서는 이 비용이 훨씬 "
         "커서 약 {2} ms로 추정됩니다(제한 {3}초)"},
        {"cause.slower",
         "measured {0} ms here, but BOJ takes about {1} times as long as this machine: an "
         "estimated {2} ms there, against a limit of {3} s",
         "여기서는 {0} ms였지만 BOJ에서는 이 컴퓨터의 약 {1}배가 걸려 약 {2} ms로 추정됩니다(제한 "
         "{3}초)"},
        {"note.near_slower",
         "{0} measured {1} ms here, but BOJ takes about {2} times as long: an estimated {3} ms "
         "there, or {4}% of the time limit",
         "{0}: 여기서는 {1} ms였지만 BOJ에서는 약 {2}배가 걸려 약 {3} ms(시간 제한의 {4}%)로 "
         "추정됩니다"},
        {"note.near_writes",
         "{0} measured {1} ms here, but its input and output took {2} calls: an estimated {3} ms "
         "on BOJ, or {4}% of the time limit",
         "{0}: 여기서는 {1} ms였지만 입출력 시스템 호출이 {2}번이라 BOJ에서는 약 {3} ms(시간 "
         "제한의 {4}%)로 추정됩니다"},
        {"inputs.validator_failed",
         "the validator {0} (on an input that starts: {1}). Only an exit status or a failed "
         "assertion rejects an input",
         "밸리데이터 {0} (입력의 앞부분: {1}). 입력을 거부할 때는 종료 코드나 assert를 쓰세요"},
        {"inputs.generator_silent",
         "{0} printed nothing; a generator prints its input on standard output",
         "{0}의 출력이 비어 있습니다. 제너레이터는 입력을 표준 출력으로 내보내야 합니다"},
        {"suite.brute_crashed", "where the brute force gave no answer, nothing was compared: {0}",
         "완전 탐색 코드가 답을 내지 못한 입력은 비교하지 않았습니다: {0}"},
        {"explain.unfinished",
         "the search for undefined behaviour stopped at {0}, where the slower build got {1}",
         "정의되지 않은 동작(UB) 검사를 {0}에서 멈췄습니다. 검사용 빌드의 결과: {1}"},
    };
    return kTable;
}

}  // namespace judge
