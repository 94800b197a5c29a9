/* The fewest moves from S to G. From a small letter, one move reaches any cell with that letter.
 * It is right, unless IGNORES_JUMPS is defined. */
#include <stdio.h>
#include <string.h>

char grid[32][32];
int n, m, dist[32][32], head, tail, qx[32 * 32], qy[32 * 32];

void visit(int x, int y, int steps) {
    if (x < 0 || x >= n || y < 0 || y >= m || grid[x][y] == '#' || dist[x][y] != -1) return;
    dist[x][y] = steps;
    qx[tail] = x;
    qy[tail] = y;
    tail++;
}

void visit_every(char letter, int steps) {
    int i, j;
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
            if (grid[i][j] == letter) visit(i, j, steps);
}

int main(void) {
    int i;
    memset(dist, -1, sizeof dist);
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (i = 0; i < n; i++)
        if (scanf("%s", grid[i]) != 1) return 1;
    visit_every('S', 0);
    while (head < tail) {
        int x = qx[head], y = qy[head], steps = dist[x][y];
        head++;
        if (grid[x][y] == 'G') {
            printf("%d\n", steps);
            return 0;
        }
        visit(x + 1, y, steps + 1);
        visit(x - 1, y, steps + 1);
        visit(x, y + 1, steps + 1);
        visit(x, y - 1, steps + 1);
#ifndef IGNORES_JUMPS
        if (grid[x][y] >= 'a' && grid[x][y] <= 'z') visit_every(grid[x][y], steps + 1);
#endif
    }
    puts("-1");
    return 0;
}
