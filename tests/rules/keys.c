/* The fewest moves from S to G. The keys a to f open the doors A to F.
 * It is right, unless IGNORES_DOORS, NEVER_OPENS_DOORS or ONE_FLAG is defined. */
#include <stdio.h>

struct node { int x, y, keys, steps; };

char grid[32][32], seen[32][32][64];
int n, m, head, tail;
int dx[4] = {0, 0, -1, 1}, dy[4] = {-1, 1, 0, 0};
struct node queue[32 * 32 * 64];

void visit(int x, int y, int keys, int steps) {
#ifdef ONE_FLAG
    if (seen[x][y][0]) return;
    seen[x][y][0] = 1;
#else
    if (seen[x][y][keys]) return;
    seen[x][y][keys] = 1;
#endif
    queue[tail].x = x;
    queue[tail].y = y;
    queue[tail].keys = keys;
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
            int x = now.x + dx[i], y = now.y + dy[i], keys = now.keys;
            char cell;
            if (x < 0 || x >= n || y < 0 || y >= m || grid[x][y] == '#') continue;
            cell = grid[x][y];
#if defined(NEVER_OPENS_DOORS)
            if (cell >= 'A' && cell <= 'F') continue;
#elif !defined(IGNORES_DOORS)
            if (cell >= 'A' && cell <= 'F' && !(keys & (1 << (cell - 'A')))) continue;
#endif
            if (cell >= 'a' && cell <= 'f') keys |= 1 << (cell - 'a');
            visit(x, y, keys, now.steps + 1);
        }
    }
    puts("-1");
    return 0;
}
