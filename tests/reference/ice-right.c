/* The fewest moves from S to E. A move slides on for as long as it is on ice. */
#include <stdio.h>

struct state { int row, col, moves; };
static struct state queue[50 * 50];
static char grid[50][52], seen[50][50];
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
static int rows, cols;

static int can_enter(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] != '#';
}

int main(void) {
    int head = 0, tail = 1, r, c, way;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (r = 0; r < rows; r++) {
        if (scanf("%s", grid[r]) != 1) return 1;
        for (c = 0; c < cols; c++)
            if (grid[r][c] == 'S') queue[0].row = r, queue[0].col = c, seen[r][c] = 1;
    }
    while (head < tail) {
        struct state now = queue[head++];
        if (grid[now.row][now.col] == 'E') return printf("%d\n", now.moves) < 0;
        for (way = 0; way < 4; way++) {
            struct state next = now;
            next.moves++;
            while (can_enter(next.row + down[way], next.col + right[way])) {
                next.row += down[way];
                next.col += right[way];
                if (grid[next.row][next.col] != '~') break;
            }
            if (seen[next.row][next.col]) continue;
            seen[next.row][next.col] = 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
    return 0;
}
