/* Wrong: it has one visited flag a cell, so an early visit with many fights hides a later one with few. */
#include <stdio.h>

struct state { int row, col, fights, is_fighting, minutes; };
static struct state queue[200 * 200 * 20];
static char grid[200][202], seen[200][200];
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};

int main(void) {
    int rows, cols, most_fights, head = 0, tail = 0, r, c, way;
    if (scanf("%d %d %d", &rows, &cols, &most_fights) != 3) return 1;
    for (r = 0; r < rows; r++) {
        if (scanf("%s", grid[r]) != 1) return 1;
        for (c = 0; c < cols; c++)
            if (grid[r][c] == '@') queue[0].row = r, queue[0].col = c, seen[r][c] = tail = 1;
    }
    while (head < tail) {
        struct state now = queue[head++];
        if (grid[now.row][now.col] == '+') return printf("%d\n", now.minutes) < 0;
        now.minutes++;
        if (now.is_fighting) {
            now.is_fighting = 0;
            queue[tail++] = now;
            continue;
        }
        for (way = 0; way < 4; way++) {
            struct state next = now;
            next.row += down[way];
            next.col += right[way];
            if (next.row < 0 || next.row >= rows || next.col < 0 || next.col >= cols) continue;
            next.is_fighting = grid[next.row][next.col] == '#';
            next.fights += next.is_fighting;
            if (next.fights > most_fights || seen[next.row][next.col]) continue;
            seen[next.row][next.col] = 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
    return 0;
}
