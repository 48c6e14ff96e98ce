// Leaves the canvas as zero bytes, which a terminal may show as blanks.
#include <iostream>
#include <string>
#include <vector>

void draw(std::vector<std::string>& canvas, int row, int column, int height) {
    if (height == 3) {
        canvas[row][column] = '*';
        canvas[row + 1].replace(column - 1, 3, "* *");
        canvas[row + 2].replace(column - 2, 5, "*****");
        return;
    }
    const int half = height / 2;
    draw(canvas, row, column, half);
    draw(canvas, row + half, column - half, half);
    draw(canvas, row + half, column + half, half);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int n = 0;
    std::cin >> n;
    std::vector<std::string> canvas(n, std::string(2 * n, '\0'));
    draw(canvas, 0, n - 1, n);
    for (const std::string& row : canvas) std::cout << row << '\n';
}
