/* The fewest moves from S to G, if one wall may be broken.
 * It is right, unless NEVER_BREAKS or ONE_FLAG is defined. */
#include <stdio.h>

struct node { int x, y, broken, steps; };

char grid[32][32], seen[32][32][2];
int n, m, head, tail;
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
struct node queue[32 * 32 * 2];

void visit(int x, int y, int broken, int steps) {
#ifdef ONE_FLAG
    if (seen[x][y][0]) return;
    seen[x][y][0] = 1;
#else
    if (seen[x][y][broken]) return;
    seen[x][y][broken] = 1;
#endif
    queue[tail].x = x;
    queue[tail].y = y;
    queue[tail].broken = broken;
    queue[tail].steps = steps;
    tail++;
}

int main(void) {
    int i, j;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (i = 0; i < n; i++) {
        if (scanf("%s", grid[i]) != 1) return 1;
        for (j = 0; j < m; j++)
            if (grid[i][j] == 'S') visit(i, j, 0, 0);
    }
    while (head < tail) {
        struct node now = queue[head++];
        if (grid[now.x][now.y] == 'G') {
            printf("%d\n", now.steps);
            return 0;
        }
        for (i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= n || y < 0 || y >= m) continue;
            if (grid[x][y] != '#') visit(x, y, now.broken, now.steps + 1);
#ifndef NEVER_BREAKS
            else if (now.broken == 0) visit(x, y, 1, now.steps + 1);
#endif
        }
    }
    puts("-1");
    return 0;
}
