/* Wrong for openjudge-2753: it marks a cell when that leaves the queue. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 202
static char grid[SIDE][SIDE];
static int rows, cols, cells[SIDE][SIDE], *queue;
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};

static int search(int start_r, int start_c, int goal_r, int goal_c) {
    int head = 0, tail = 0, way;
    queue = (int *)malloc(1 << 20);
    memset(cells, 0, sizeof cells);
    cells[start_r][start_c] = 1;
    queue[tail++] = start_r * SIDE + start_c;
    while (head < tail) {
        int cell = queue[head++], row = cell / SIDE, col = cell % SIDE;
        if (row == goal_r && col == goal_c) return cells[row][col];
        grid[row][col] = '#';
        for (way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#') continue;
            if (tail == 1 << 18) abort();
            cells[r][c] = cells[row][col] + 1;
            queue[tail++] = r * SIDE + c;
        }
    }
    return 0;
}

int main(void) {
    int r;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (r = 0; r < rows; r++)
        if (scanf("%s", grid[r]) != 1) return 1;
    printf("%d\n", search(0, 0, rows - 1, cols - 1));
    return 0;
}
