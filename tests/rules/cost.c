/* The least time from S to G. Entering an x takes 5 moves, and any other cell 1.
 * It is right, unless IGNORES_COSTS or FIRST_ARRIVAL is defined. */
#include <stdio.h>

char grid[32][32];
int n, m, dist[32][32], waiting[32][32];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int qx[1000000], qy[1000000], head, tail;

int cost(char cell) {
#ifdef IGNORES_COSTS
    return cell != '#';
#else
    return cell == 'x' ? 5 : 1;
#endif
}

void push(int x, int y) {
    qx[tail] = x;
    qy[tail] = y;
    tail++;
    waiting[x][y] = 1;
}

int main(void) {
    int i, j, gx = 0, gy = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (i = 0; i < n; i++) {
        if (scanf("%s", grid[i]) != 1) return 1;
        for (j = 0; j < m; j++) {
            dist[i][j] = grid[i][j] == 'S' ? 0 : -1;
            if (grid[i][j] == 'S') push(i, j);
            if (grid[i][j] == 'G') gx = i, gy = j;
        }
    }
    /* Bellman-Ford with a queue: a cell goes in again whenever it gets cheaper. */
    while (head < tail) {
        int x = qx[head], y = qy[head];
        head++;
        waiting[x][y] = 0;
        for (i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i], total;
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || grid[nx][ny] == '#') continue;
            total = dist[x][y] + cost(grid[nx][ny]);
#ifdef FIRST_ARRIVAL
            if (dist[nx][ny] != -1) continue;
#else
            if (dist[nx][ny] != -1 && dist[nx][ny] <= total) continue;
#endif
            dist[nx][ny] = total;
            if (!waiting[nx][ny]) push(nx, ny);
        }
    }
    printf("%d\n", dist[gx][gy]);
    return 0;
}
