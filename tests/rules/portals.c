/* The fewest moves from S to G. Entering A, B or C puts you on the other cell with that letter.
 * It is right, unless IGNORES_PORTALS, ONLY_FORWARD or ONLY_BACKWARD is defined. */
#include <stdio.h>
#include <string.h>

struct point { int x, y; };

char grid[32][32];
int n, m, dist[32][32], head, tail, found[3];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
/* `lands` is where you stand after entering a cell. */
struct point queue[32 * 32], lands[32][32], first[3];

void add_portal(int letter, struct point here) {
    if (!found[letter]) {
        found[letter] = 1;
        first[letter] = here;
        return;
    }
#ifndef ONLY_BACKWARD
    lands[first[letter].x][first[letter].y] = here;
#endif
#ifndef ONLY_FORWARD
    lands[here.x][here.y] = first[letter];
#endif
}

int main(void) {
    int i;
    struct point here;
    memset(dist, -1, sizeof dist);
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (here.x = 0; here.x < n; here.x++) {
        if (scanf("%s", grid[here.x]) != 1) return 1;
        for (here.y = 0; here.y < m; here.y++) {
            char cell = grid[here.x][here.y];
            lands[here.x][here.y] = here;
#ifndef IGNORES_PORTALS
            if (cell >= 'A' && cell <= 'C') add_portal(cell - 'A', here);
#endif
            if (cell == 'S') {
                dist[here.x][here.y] = 0;
                queue[tail++] = here;
            }
        }
    }
    while (head < tail) {
        here = queue[head++];
        if (grid[here.x][here.y] == 'G') {
            printf("%d\n", dist[here.x][here.y]);
            return 0;
        }
        for (i = 0; i < 4; i++) {
            int x = here.x + dx[i], y = here.y + dy[i];
            struct point next;
            if (x < 0 || x >= n || y < 0 || y >= m || grid[x][y] == '#') continue;
            next = lands[x][y];
            if (dist[next.x][next.y] != -1) continue;
            dist[next.x][next.y] = dist[here.x][here.y] + 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
    return 0;
}
