/* The regions of one colour, and the same for someone to whom red and green look alike.
 * It is right, unless JOINS_GREEN_AND_BLUE or KEEPS_VISITED is defined. */
#include <stdio.h>
#include <string.h>

int n, seen[100][100];
char picture[100][101];

void visit(int x, int y, char colour) {
    if (x < 0 || y < 0 || x >= n || y >= n || seen[x][y] || picture[x][y] != colour) return;
    seen[x][y] = 1;
    visit(x + 1, y, colour);
    visit(x - 1, y, colour);
    visit(x, y + 1, colour);
    visit(x, y - 1, colour);
}

int count_regions(void) {
    int x, y, regions = 0;
#ifndef KEEPS_VISITED
    memset(seen, 0, sizeof seen);
#endif
    for (x = 0; x < n; x++) {
        for (y = 0; y < n; y++) {
            if (!seen[x][y]) {
                regions++;
                visit(x, y, picture[x][y]);
            }
        }
    }
    return regions;
}

int main(void) {
    int x, y;
    if (scanf("%d", &n) != 1) return 1;
    for (x = 0; x < n; x++) {
        if (scanf("%s", picture[x]) != 1) return 1;
    }
    printf("%d ", count_regions());
    for (x = 0; x < n; x++) {
        for (y = 0; y < n; y++) {
#ifdef JOINS_GREEN_AND_BLUE
            if (picture[x][y] == 'G') picture[x][y] = 'B';
#else
            if (picture[x][y] == 'G') picture[x][y] = 'R';
#endif
        }
    }
    printf("%d\n", count_regions());
    return 0;
}
