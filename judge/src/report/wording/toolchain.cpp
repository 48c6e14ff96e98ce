#include "report/words.h"

namespace judge {

std::span<const Wording> toolchain_wording() {
    static constexpr Wording kTable[] = {
        {"runner.cannot_start",
         "cannot start {0}: {1}; it belongs in libexec/judge, beside the judge's bin folder",
         "{0} 파일을 실행할 수 없습니다: {1}. 이 파일은 judge의 bin 폴더 옆 libexec/judge에 있어야 "
         "합니다"},
        {"runner.command_too_long", "the command for {0} is over 64 KB",
         "{0}의 실행 명령이 64 KB를 넘습니다"},
        {"runner.lost", "the judge's runner process ended unexpectedly",
         "judge-runner 프로세스가 갑자기 종료됐습니다"},
        {"runner.step_failed", "cannot start {0}: {1} failed: {2}",
         "{0} 파일을 실행할 수 없습니다. {1} 단계에서 실패했습니다: {2}"},
        {"cache.noexec", "it is mounted noexec", "noexec로 마운트되어 있습니다"},
        {"cache.no_home", "HOME names no folder", "HOME에 적힌 폴더가 없습니다"},
        {"cache.full", "its disk is full", "디스크가 가득 찼습니다"},
        {"cache.fell_back", "the cache {0} is unusable ({1}); using {2}",
         "캐시 폴더 {0}에 문제가 있어({1}) 대신 {2} 폴더를 씁니다"},
        {"cache.nowhere",
         "the cache {0} is unusable ({1}), and so is /tmp; set JUDGE_CACHE_DIR to a writable "
         "folder",
         "캐시 폴더 {0}에 문제가 있고({1}) /tmp도 쓸 수 없습니다. JUDGE_CACHE_DIR에 쓰기 권한이 "
         "있는 폴더를 지정하세요"},
        {"cache.in_use", "another judge is using the cache {0}; try again when it has finished",
         "다른 judge가 {0} 캐시를 쓰고 있습니다. 끝난 뒤에 다시 실행하세요"},
        {"dialect.apple_clang",
         "compiled with Apple's clang, which takes some code that BOJ's g++ refuses, and the "
         "reverse; the judge uses g++ once it is there: brew install gcc",
         "Apple clang으로 컴파일했습니다. BOJ의 g++와는 컴파일되는 코드가 조금 다릅니다. g++를 "
         "설치하면 그것을 씁니다: brew install gcc"},
        {"dialect.long_double",
         "long double has another precision on Arm than on BOJ's x86-64, so the last digits and "
         "the time may differ",
         "Arm의 long double은 BOJ의 x86-64와 정밀도가 달라서 끝자리와 실행 시간이 다를 수 "
         "있습니다"},
        {"dialect.intrinsics",
         "{0} uses x86 intrinsics, which BOJ has and Arm lacks, so it cannot be judged here; "
         "GitHub Actions can judge it",
         "{0}: x86 인트린식은 BOJ에서는 되지만 Arm에는 없어서 여기서는 채점할 수 없습니다. GitHub "
         "Actions에서는 채점됩니다"},
        {"tool.missing", "{1} needs {0}, which was not found; install it, or correct .judge.json",
         "{1}에 필요한 {0} 명령을 찾지 못했습니다. 설치하거나 .judge.json을 고치세요"},
        {"tool.missing_package",
         "{1} needs {0}, which was not found; install it (on Debian: sudo apt install {2}), or "
         "name another "
         "in .judge.json",
         "{1}에 필요한 {0} 명령을 찾지 못했습니다. 설치하거나(Debian: sudo apt install {2}) "
         ".judge.json에 "
         "다른 명령을 지정하세요"},
        {"tool.broken", "{0} does not work here: {1}", "{0} 명령이 제대로 실행되지 않습니다: {1}"},
        {"compiler.time", "the compiler was stopped at its time limit of {0} s",
         "컴파일이 {0}초 안에 끝나지 않아 중단했습니다"},
        {"compiler.idle", "the compiler was stopped after it sat idle for {0} s",
         "컴파일러가 {0}초 동안 멈춰 있어 중단했습니다"},
        {"compiler.memory", "the compiler was stopped at its memory limit of {0} MB",
         "컴파일러가 메모리를 {0} MB 넘게 써서 중단했습니다"},
        {"compiler.output", "the compiler was stopped for printing too much",
         "컴파일러의 출력이 너무 많아 중단했습니다"},
    };
    return kTable;
}

}  // namespace judge
