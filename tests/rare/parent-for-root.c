/* Counts regions with a union-find, but joins two labels' parents, which need not be their roots. */
#include "grid.h"

static int parent[MOST_CELLS], label[MOST_CELLS];

static int root(int x) { return parent[x] == x ? x : root(parent[x]); }

int main(void) {
    int labels = 0, regions = 0, cell, i;
    read_grid();
    for (cell = 0; cell < rows * cols; cell++) {
        int left = neighbour(cell, 1), above = neighbour(cell, 3);
        if (grid[cell] == '#') continue;
        if (left < 0 && above < 0) {
            parent[labels] = labels;
            label[cell] = labels++;
        } else if (left < 0 || above < 0) {
            label[cell] = root(label[left < 0 ? above : left]);
        } else {
            int one = parent[label[left]], other = parent[label[above]];
            label[cell] = one < other ? one : other;
            if (one != other) parent[one < other ? other : one] = label[cell];
        }
    }
    for (i = 0; i < labels; i++) regions += parent[i] == i;
    printf("%d\n", regions);
    return 0;
}
