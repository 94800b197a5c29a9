/* What the programs in this folder share. A cell is its index in reading order. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_CELLS 2500

static int rows, cols;
static char grid[MOST_CELLS + 1];

static void read_grid(void) {
    int row;
    if (scanf("%d %d", &rows, &cols) != 2) exit(1);
    for (row = 0; row < rows; row++)
        if (scanf("%s", grid + row * cols) != 1) exit(1);
}

int find(char symbol) { return strchr(grid, symbol) - grid; }

/* The open cell down, left, right or up from `cell`, or -1. */
static int neighbour(int cell, int direction) {
    static const int row_steps[] = {1, 0, 0, -1}, col_steps[] = {0, -1, 1, 0};
    int row = cell / cols + row_steps[direction], col = cell % cols + col_steps[direction];
    if (row < 0 || col < 0 || row >= rows || col >= cols) return -1;
    return grid[row * cols + col] == '#' ? -1 : row * cols + col;
}
