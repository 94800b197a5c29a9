/* Wrong for openjudge-7218: its queue gives out after 300 cells. */
#include <stdio.h>
#include <string.h>

#define SIDE 202
static char grid[SIDE][SIDE];
static int rows, cols, cells[SIDE][SIDE], queue[SIDE * SIDE];
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};

static int search(int start_r, int start_c, int goal_r, int goal_c) {
    int head = 0, tail = 0, way;
    memset(cells, 0, sizeof cells);
    cells[start_r][start_c] = 1;
    queue[tail++] = start_r * SIDE + start_c;
    while (head < tail) {
        int cell = queue[head++], row = cell / SIDE, col = cell % SIDE;
        if (row == goal_r && col == goal_c) return cells[row][col];
        for (way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#' || cells[r][c]) continue;
            cells[r][c] = cells[row][col] + 1;
            if (tail < 300) queue[tail++] = r * SIDE + c;
        }
    }
    return 0;
}

int main(void) {
    int cases, r, c, start_r = 0, start_c = 0, goal_r = 0, goal_c = 0, found;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d", &rows, &cols) == 2) {
        for (r = 0; r < rows && scanf("%s", grid[r]) == 1; r++)
            for (c = 0; c < cols; c++) {
                if (grid[r][c] == 'S') start_r = r, start_c = c;
                if (grid[r][c] == 'E') goal_r = r, goal_c = c;
            }
        found = search(start_r, start_c, goal_r, goal_c);
        if (found) printf("%d\n", found - 1);
        else puts("oop!");
    }
    return 0;
}
