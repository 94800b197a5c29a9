/* The areas that some rectangles leave free, the smallest first.
 * It is right, unless UNSORTED or INCLUDES_ENDS is defined. */
#include <stdio.h>
#include <stdlib.h>

#ifdef INCLUDES_ENDS
#define PAST_END 1
#else
#define PAST_END 0
#endif

int height, width, covered[101][101], areas[10000];

int fill(int x, int y) {
    if (x < 0 || y < 0 || x >= width || y >= height || covered[x][y]) return 0;
    covered[x][y] = 1;
    return 1 + fill(x + 1, y) + fill(x - 1, y) + fill(x, y + 1) + fill(x, y - 1);
}

int compare(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

int main(void) {
    int rectangles, left, bottom, right, top, x, y, count = 0;
    if (scanf("%d %d %d", &height, &width, &rectangles) != 3) return 1;
    while (rectangles-- > 0) {
        if (scanf("%d %d %d %d", &left, &bottom, &right, &top) != 4) return 1;
        for (x = left; x < right + PAST_END; x++) {
            for (y = bottom; y < top + PAST_END; y++) covered[x][y] = 1;
        }
    }
    for (y = 0; y < height; y++) {
        for (x = 0; x < width; x++) {
            if (!covered[x][y]) areas[count++] = fill(x, y);
        }
    }
#ifndef UNSORTED
    qsort(areas, count, sizeof areas[0], compare);
#endif
    printf("%d\n", count);
    for (x = 0; x < count; x++) printf("%d ", areas[x]);
    printf("\n");
    return 0;
}
