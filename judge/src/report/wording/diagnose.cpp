#include "report/words.h"

namespace judge {

std::span<const Wording> diagnose_wording() {
    static constexpr Wording kTable[] = {
        {"crash.at", "{0} at {1}:{2}", "{0} ({1}:{2})"},
        {"crash.because", "{0}: {1}", "{0}: {1}"},
        {"crash.exit_status", "exit status {0}", "종료 코드 {0}"},
        {"crash.signal", "ended by signal {0}", "시그널 {0}번으로 종료되었습니다"},
        {"crash.abort", "the program aborted", "프로그램이 abort로 중단되었습니다"},
        {"crash.arm_trap", "integer division or remainder by zero, or a missing return (SIGTRAP)",
         "정수를 0으로 나눴거나(/ 또는 %) return을 빠뜨렸습니다(SIGTRAP)"},
        {"crash.trap", "reached code that the compiler took for unreachable; is a return missing?",
         "도달하면 안 되는 곳까지 실행됐습니다. return을 빠뜨리지 않았는지 확인하세요"},
        {"crash.segfault", "invalid memory access (SIGSEGV)", "잘못된 메모리 접근(SIGSEGV)"},
        {"crash.sigfpe", "integer division or remainder by zero (SIGFPE)",
         "정수를 0으로 나눴습니다(/ 또는 %, SIGFPE)"},
        {"crash.division_by_zero", "division or remainder by zero", "0으로 나눴습니다(/ 또는 %)"},
        {"crash.stack_overflow",
         "stack overflow; the recursion is too deep, or a local array too large",
         "스택 오버플로. 재귀가 너무 깊거나 지역 배열이 너무 큽니다"},
        {"crash.index", "index {0} of {1}", "배열 범위를 벗어났습니다({1}, 인덱스 {0})"},
        {"crash.container_index", "index out of range in {0}",
         "{0}의 인덱스가 범위를 벗어났습니다"},
        {"crash.empty_container", "{0} on an empty container", "빈 컨테이너에서 {0} 호출"},
        {"crash.at_end", "{0} of end()", "end() 위치에서 {0} 호출"},
        {"crash.precondition", "{0} requires {1}", "{0}의 조건 위반: {1}"},
        {"crash.read_outside", "a read outside an array", "배열 범위 밖을 읽었습니다"},
        {"crash.write_outside", "a write outside an array", "배열 범위 밖에 썼습니다"},
        {"crash.read_beside", "a read outside an array, next to {0}",
         "배열 범위 밖({0} 근처)을 읽었습니다"},
        {"crash.write_beside", "a write outside an array, next to {0}",
         "배열 범위 밖({0} 근처)에 썼습니다"},
        {"crash.overflow", "{0} does not fit in {1}", "{0}의 값이 {1} 범위를 넘습니다"},
        {"crash.shift", "a shift by {0} bits is out of range for its type",
         "{0}비트 시프트는 자료형의 범위를 벗어납니다"},
        {"crash.no_return", "the function ended without returning a value",
         "함수가 값을 반환하지 않고 끝났습니다"},
        {"crash.null_pointer", "a null pointer was used", "널 포인터를 사용했습니다"},
        {"crash.no_space", "the allocated memory is too small for the object",
         "할당한 메모리가 객체보다 작습니다"},
        {"crash.use_after_free",
         "memory was used after it was freed; did a container grow or lose that element?",
         "해제된 메모리를 사용했습니다. 컨테이너가 커졌거나 그 원소를 지운 뒤가 아닌지 확인하세요"},
        {"crash.use_after_scope", "a local variable was used after its block ended",
         "블록이 끝난 뒤에 지역 변수를 사용했습니다"},
        {"crash.double_free", "memory was freed twice", "메모리를 두 번 해제했습니다"},
        {"crash.invalid_pointer", "freed a pointer that malloc or new did not return",
         "malloc이나 new로 받지 않은 포인터를 해제했습니다"},
        {"crash.damaged_heap",
         "the heap is damaged, most often by a write outside a vector or array",
         "힙이 손상되었습니다. 대개 vector나 배열의 범위 밖에 쓴 탓입니다"},
        {"crash.overlap", "copied between ranges that overlap; use memmove",
         "겹치는 구간끼리 복사했습니다. memmove를 쓰세요"},
        {"crash.in_thread", "a thread died of {0}", "스레드가 예외로 끝났습니다: {0}"},
        {"explain.only_c", "--sanitize did nothing: it is for C and C++",
         "--sanitize는 C와 C++에서만 쓸 수 있어 건너뛰었습니다"},
        {"crash.no_package",
         "{0}; BOJ has only the standard library, so what is installed here is hidden",
         "{0}. BOJ에는 표준 라이브러리만 있어서, 이 컴퓨터에 설치한 패키지도 채점할 때는 쓸 수 "
         "없습니다"},
        {"crash.not_strict",
         "the comparison in {0} is not a strict ordering: it must be false for equal elements, so "
         "use < and not <=",
         "{0}의 비교 함수가 같은 원소에도 true를 반환합니다(strict weak ordering 위반). <= 대신 "
         "<를 쓰세요"},
        {"crash.stale_iterator",
         "an invalid iterator: its element was erased, or its container grew. erase returns the "
         "next one: it = c.erase(it)",
         "무효화된 이터레이터를 썼습니다. 원소를 지웠거나 컨테이너가 커진 뒤입니다. 지울 때는 it = "
         "c.erase(it)처럼 반환값을 받으세요"},
        {"crash.with_size", "{0} (index {1}, size {2})", "{0}(인덱스 {1}, 크기 {2})"},
        {"crash.reads_end", "the iterator end() was read, and has no element",
         "end() 이터레이터가 가리키는 값을 읽었습니다"},
        {"crash.not_sorted", "{0} needs a sorted range, and this one is not",
         "정렬되지 않은 구간에서 {0} 호출"},
        {"crash.uninitialised",
         "the output changes with what the stack or the heap held before: something is read "
         "uninitialised, before it is given a value",
         "초기화하지 않은 변수나 배열을 읽고 있습니다. 메모리에 남아 있던 쓰레기 값에 따라 출력이 "
         "달라집니다"},
        {"crash.likely_at", "{0}; see {1}:{2}", "{0}({1}:{2} 확인)"},
    };
    return kTable;
}

}  // namespace judge
