#include "report/words.h"

namespace judge {

std::span<const Wording> doctor_wording() {
    static constexpr Wording kTable[] = {
        {"doctor.looking", "starting each toolchain", "언어를 하나씩 확인하는 중"},
        {"doctor.toolchains", "Languages", "언어"},
        {"doctor.machine", "This machine", "이 컴퓨터"},
        {"doctor.tool", "{0} · {1}", "{0} · {1}"},
        {"doctor.sanitizers", "sanitizers", "새니타이저"},
        {"doctor.sanitizers_work", "a crash in C or C++ gets its reason and its line",
         "C, C++에서 런타임 에러가 나면 원인과 줄 번호를 알려 줍니다"},
        {"doctor.no_sanitizers",
         "crashes get no line; install your compiler's libasan and libubsan ({0})",
         "런타임 에러가 난 줄을 찾을 수 없습니다. 컴파일러에 맞는 libasan과 libubsan을 "
         "설치하세요({0})"},
        {"doctor.landlock", "ABI {0}: a solution cannot read or change your files",
         "ABI {0}: 채점 중인 코드는 내 파일을 읽거나 바꿀 수 없습니다"},
        {"doctor.no_landlock",
         "a solution can read and write your files; it takes Linux 5.13 or later with Landlock "
         "enabled (on WSL2: wsl --update)",
         "채점 중인 코드가 내 파일을 읽고 쓸 수 있습니다. 막으려면 Landlock을 켠 Linux 5.13 이상이 "
         "필요합니다(WSL2에서는 wsl --update)"},
        {"doctor.seccomp", "a solution cannot open connections or start processes",
         "채점 중인 코드는 네트워크에 접속하거나 프로세스를 만들 수 없습니다"},
        {"doctor.confinement", "confinement", "격리"},
        {"doctor.not_confined",
         "none on this system: a solution can read and write your files, and use the network; "
         "judge only code that you trust",
         "이 시스템에서는 코드를 격리하지 못합니다. 채점 중인 코드가 내 파일을 읽고 쓰거나 "
         "네트워크를 쓸 수 있으니 믿을 수 있는 코드만 채점하세요"},
        {"doctor.writes_not_counted",
         "not counted, so output that is flushed too often can pass here and get TLE on BOJ",
         "횟수를 세지 못합니다. endl처럼 자주 flush하는 코드는 여기서 통과해도 BOJ에서 시간 초과가 "
         "날 수 있습니다"},
        {"doctor.stack_up_to", "up to {0} MB for C and C++",
         "C와 C++에서 {0} MB까지 쓸 수 있습니다"},
        {"doctor.stack", "stack", "스택"},
        {"doctor.stack_grows", "it can grow to the memory limit, as on BOJ",
         "BOJ처럼 메모리 제한까지 쓸 수 있습니다"},
        {"doctor.cache", "cache", "캐시"},
    };
    return kTable;
}

}  // namespace judge
