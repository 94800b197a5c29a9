/* Too slow for openjudge-2753: it unmarks cells on the way back, and so tries every route. */
#include <stdio.h>

static char grid[42][42];
static int rows, cols, fewest = 1 << 30;

static void walk(int row, int col, int cells) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == '#') return;
    if (row == rows - 1 && col == cols - 1 && cells < fewest) fewest = cells;
    grid[row][col] = '#';
    walk(row - 1, col, cells + 1);
    walk(row + 1, col, cells + 1);
    walk(row, col - 1, cells + 1);
    walk(row, col + 1, cells + 1);
    grid[row][col] = '.';
}

int main(void) {
    int r;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (r = 0; r < rows; r++)
        if (scanf("%s", grid[r]) != 1) return 1;
    walk(0, 0, 1);
    printf("%d\n", fewest);
    return 0;
}
