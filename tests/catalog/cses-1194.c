/* A way from A to the border, ahead of every monster M. It need not be the nearest exit: this takes
 * the last in reading order. It is right, unless TIES_WITH_MONSTER or NEVER_STARTS_OUTSIDE is defined. */
#include <stdio.h>
#include <string.h>

#ifdef TIES_WITH_MONSTER
#define LEAD 0
#else
#define LEAD 1
#endif

int rows, cols, dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
char map[1000][1001], way_in[1000][1000], route[1000001];
/* The moves to each cell, or -1. */
int monster[1000][1000], walker[1000][1000], queue[1000000];

void search(int when[1000][1000], char start) {
    int x, y, i, head = 0, tail = 0;
    for (x = 0; x < rows; x++) {
        for (y = 0; y < cols; y++) {
            when[x][y] = map[x][y] == start ? 0 : -1;
            if (map[x][y] == start) queue[tail++] = x * cols + y;
        }
    }
    for (; head < tail; head++) {
        x = queue[head] / cols, y = queue[head] % cols;
        for (i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i], now = when[x][y] + 1;
            if (nx < 0 || ny < 0 || nx >= rows || ny >= cols) continue;
            if (map[nx][ny] == '#' || when[nx][ny] >= 0) continue;
            if (start == 'A' && monster[nx][ny] >= 0 && monster[nx][ny] < now + LEAD) continue;
            when[nx][ny] = now;
            way_in[nx][ny] = i;
            queue[tail++] = nx * cols + ny;
        }
    }
}

int main(void) {
    int x, y, moves, exit_x = -1, exit_y = -1;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (x = 0; x < rows; x++) {
        if (scanf("%s", map[x]) != 1) return 1;
    }
    search(monster, 'M');
    search(walker, 'A');
    for (x = 0; x < rows; x++) {
        for (y = 0; y < cols; y++) {
            int is_exit = x == 0 || y == 0 || x == rows - 1 || y == cols - 1;
#ifdef NEVER_STARTS_OUTSIDE
            if (walker[x][y] == 0) continue;
#endif
            if (is_exit && walker[x][y] >= 0) exit_x = x, exit_y = y;
        }
    }
    if (exit_x < 0) return puts("NO") < 0;

    x = exit_x, y = exit_y;
    for (moves = walker[x][y]; moves > 0; moves--) {
        int way = way_in[x][y];
        route[moves - 1] = "RDLU"[way];
        x -= dx[way], y -= dy[way];
    }
    printf("YES\n%d\n%s\n", (int)strlen(route), route);
    return 0;
}
