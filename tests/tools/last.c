// Of a list of cells, prints one that is nearest to 0,0: the last such.
#include <stdio.h>
int main(void) {
    int count, row, col, best_row = 99, best_col = 99;
    if (scanf("%d", &count) != 1) return 1;
    while (scanf("%d %d", &row, &col) == 2)
        if (row + col <= best_row + best_col) best_row = row, best_col = col;
    printf("%d %d\n", best_row, best_col);
}
