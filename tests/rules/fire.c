/* The fewest moves from S to G, ahead of a fire that starts on every F.
 * It is right, unless IGNORES_FIRE, MOVES_BEFORE_FIRE or ONLY_FIRST_FIRE is defined. */
#include <stdio.h>
#include <string.h>

char grid[32][32];
int n, m, head, tail, qx[32 * 32], qy[32 * 32];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};
/* When the fire and the walker reach each cell, or -1. */
int fire[32][32], walker[32][32];

void push(int when[32][32], int x, int y, int now) {
    when[x][y] = now;
    qx[tail] = x;
    qy[tail] = y;
    tail++;
}

void bfs(int when[32][32], int is_walker) {
    while (head < tail) {
        int x = qx[head], y = qy[head], i;
        head++;
        for (i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i], now = when[x][y] + 1;
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (grid[nx][ny] == '#' || when[nx][ny] != -1) continue;
#ifdef MOVES_BEFORE_FIRE
            if (is_walker && fire[nx][ny] != -1 && fire[nx][ny] < now) continue;
#else
            if (is_walker && fire[nx][ny] != -1 && fire[nx][ny] <= now) continue;
#endif
            push(when, nx, ny, now);
        }
    }
    head = tail = 0;
}

int main(void) {
    int i, j, sx = 0, sy = 0, gx = 0, gy = 0;
    memset(fire, -1, sizeof fire);
    memset(walker, -1, sizeof walker);
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (i = 0; i < n; i++) {
        if (scanf("%s", grid[i]) != 1) return 1;
        for (j = 0; j < m; j++) {
            if (grid[i][j] == 'S') sx = i, sy = j;
            if (grid[i][j] == 'G') gx = i, gy = j;
#if defined(ONLY_FIRST_FIRE)
            if (grid[i][j] == 'F' && tail == 0) push(fire, i, j, 0);
#elif !defined(IGNORES_FIRE)
            if (grid[i][j] == 'F') push(fire, i, j, 0);
#endif
        }
    }
    bfs(fire, 0);
    push(walker, sx, sy, 0);
    bfs(walker, 1);
    printf("%d\n", walker[gx][gy]);
    return 0;
}
