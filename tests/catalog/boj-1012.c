/* Counts the patches of cabbages in each field.
 * It is right, unless KEEPS_FIELD or SWAPS_BOUNDS is defined. */
#include <stdio.h>
#include <string.h>

int width, height, cabbage[50][50], seen[50][50];

void visit(int x, int y) {
#ifdef SWAPS_BOUNDS
    if (x < 0 || y < 0 || x >= height || y >= width) return;
#else
    if (x < 0 || y < 0 || x >= width || y >= height) return;
#endif
    if (!cabbage[x][y] || seen[x][y]) return;
    seen[x][y] = 1;
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
}

int main(void) {
    int cases, count, x, y;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0) {
        int patches = 0;
#ifndef KEEPS_FIELD
        memset(cabbage, 0, sizeof cabbage);
#endif
        memset(seen, 0, sizeof seen);
        if (scanf("%d %d %d", &width, &height, &count) != 3) return 1;
        while (count-- > 0) {
            if (scanf("%d %d", &x, &y) != 2) return 1;
            cabbage[x][y] = 1;
        }
        for (x = 0; x < width; x++) {
            for (y = 0; y < height; y++) {
                if (cabbage[x][y] && !seen[x][y]) {
                    patches++;
                    visit(x, y);
                }
            }
        }
        printf("%d\n", patches);
    }
    return 0;
}
