/* A hedgehog runs from S to the den D, while water spreads from each * to all but rocks and the den.
 * It is right, unless FLOODS_DEN or MOVES_FIRST is defined. */
#include <stdio.h>

int rows, cols, dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
char map[50][51];
/* The minute at which each cell was reached, from 1. */
int water[50][50], hedgehog[50][50];

int is_next_to(int when[50][50], int x, int y, int minute) {
    int i;
    for (i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx >= 0 && ny >= 0 && nx < rows && ny < cols && when[nx][ny] == minute) return 1;
    }
    return 0;
}

/* Returns whether it reached a new cell. */
int spread(int when[50][50], int minute) {
    int x, y, has_spread = 0;
    for (x = 0; x < rows; x++) {
        for (y = 0; y < cols; y++) {
            if (map[x][y] == 'X' || water[x][y] || when[x][y]) continue;
#ifndef FLOODS_DEN
            if (when == water && map[x][y] == 'D') continue;
#endif
            if (is_next_to(when, x, y, minute)) when[x][y] = minute + 1, has_spread = 1;
        }
    }
    return has_spread;
}

int main(void) {
    int x, y, minute, den_x = 0, den_y = 0, has_moved = 1;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (x = 0; x < rows; x++) {
        if (scanf("%s", map[x]) != 1) return 1;
        for (y = 0; y < cols; y++) {
            water[x][y] = map[x][y] == '*';
            hedgehog[x][y] = map[x][y] == 'S';
            if (map[x][y] == 'D') den_x = x, den_y = y;
        }
    }
    for (minute = 1; has_moved && !hedgehog[den_x][den_y]; minute++) {
#ifdef MOVES_FIRST
        has_moved = spread(hedgehog, minute);
        spread(water, minute);
#else
        spread(water, minute);
        has_moved = spread(hedgehog, minute);
#endif
    }
    if (hedgehog[den_x][den_y]) printf("%d\n", hedgehog[den_x][den_y] - 1);
    else puts("KAKTUS");
    return 0;
}
