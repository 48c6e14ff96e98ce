#include "report/words.h"

namespace judge {

std::span<const Wording> source_wording() {
    static constexpr Wording kTable[] = {
        {"source.java_main_taken",
         "BOJ needs class {0} to be named Main, but the class on line {1} has that name; rename "
         "that one",
         "BOJ에 제출하려면 {0} 클래스의 이름이 Main이어야 하는데, {1}번째 줄에 Main 클래스가 이미 "
         "있습니다. 그 클래스의 이름을 바꾸세요"},
        {"source.java_nested_main",
         "main() is in the nested class {0}; move it to a top-level class, which BOJ needs",
         "main()이 중첩 클래스 {0} 안에 있습니다. BOJ에 제출하려면 최상위 클래스로 옮기세요"},
    };
    return kTable;
}

}  // namespace judge
