// Flushes after each of up to 200,000 operations.
#include <iostream>
#include <stack>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int n = 0;
    std::cin >> n;

    std::stack<int> held;
    int pushed = 0;
    std::string operations;
    for (int i = 0; i < n; ++i) {
        int wanted = 0;
        std::cin >> wanted;
        while (pushed < wanted) {
            held.push(++pushed);
            operations += '+';
        }
        if (held.top() != wanted) {
            std::cout << "NO\n";
            return 0;
        }
        held.pop();
        operations += '-';
    }
    for (const char operation : operations) std::cout << operation << std::endl;
}
