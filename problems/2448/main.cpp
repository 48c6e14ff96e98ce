// BOJ 2448 별 찍기 - 11: https://www.acmicpc.net/problem/2448
// Idea: a triangle is three of half its height; draw them by recursion on a blank canvas.
// Cost: O(N²) time and memory.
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
    std::vector<std::string> canvas(n, std::string(2 * n, ' '));
    draw(canvas, 0, n - 1, n);
    for (const std::string& row : canvas) std::cout << row << '\n';
}
