/* Wrong: it has one visited flag a cell, so it cannot walk back with a key that it has fetched. */
#include <stdio.h>

struct state { int row, col, keys, moves; };
static struct state queue[50 * 50];
static char grid[50][52], seen[50][50];
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};

int main(void) {
    int rows, cols, head = 0, tail = 1, r, c, way;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (r = 0; r < rows; r++) {
        if (scanf("%s", grid[r]) != 1) return 1;
        for (c = 0; c < cols; c++)
            if (grid[r][c] == 'S') queue[0].row = r, queue[0].col = c, seen[r][c] = 1;
    }
    while (head < tail) {
        struct state now = queue[head++];
        if (grid[now.row][now.col] == 'G') return printf("%d\n", now.moves) < 0;
        for (way = 0; way < 4; way++) {
            struct state next = now;
            char symbol;
            next.row += down[way];
            next.col += right[way];
            next.moves++;
            if (next.row < 0 || next.row >= rows || next.col < 0 || next.col >= cols) continue;
            symbol = grid[next.row][next.col];
            if (symbol == '#' || seen[next.row][next.col]) continue;
            if (symbol >= 'A' && symbol <= 'F' && !(next.keys >> (symbol - 'A') & 1)) continue;
            if (symbol >= 'a' && symbol <= 'f') next.keys |= 1 << (symbol - 'a');
            seen[next.row][next.col] = 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
    return 0;
}
