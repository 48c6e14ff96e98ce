// Pascal's triangle modulo 2: unit j of band i is drawn when i choose j is odd, that is, when the
// bits of j are all in i.
#include <array>
#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    const std::array<std::string, 3> unit{"  *  ", " * * ", "*****"};
    int n = 0;
    std::cin >> n;
    for (int row = 0; row < n; ++row) {
        const int band = row / 3;
        const std::string margin(n - 3 * (band + 1), ' ');
        std::string line = margin;
        for (int j = 0; j <= band; ++j) {
            if (j > 0) line += ' ';
            line += (j & band) == j ? unit[row % 3] : "     ";
        }
        std::cout << line << margin << " \n";
    }
}
