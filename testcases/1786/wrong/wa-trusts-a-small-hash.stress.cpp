// Rabin-Karp that takes equal hashes for equal strings, with a modulus that fits an int.
#include <iostream>
#include <string>
#include <vector>

constexpr long long kBase = 131;
constexpr long long kModulus = 1'000'000'007;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    std::string text, pattern;
    std::getline(std::cin, text);
    std::getline(std::cin, pattern);

    long long wanted = 0, power = 1;
    for (const char letter : pattern) {
        wanted = (wanted * kBase + letter) % kModulus;
        power = power * kBase % kModulus;
    }

    std::vector<std::size_t> starts;
    long long hash = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        hash = hash * kBase + text[end - 1];
        if (end > pattern.size()) hash += (kModulus - power) * text[end - 1 - pattern.size()];
        hash %= kModulus;
        if (end >= pattern.size() && hash == wanted) starts.push_back(end - pattern.size() + 1);
    }

    std::cout << starts.size() << '\n';
    for (std::size_t i = 0; i < starts.size(); ++i) std::cout << (i > 0 ? " " : "") << starts[i];
    std::cout << '\n';
}
