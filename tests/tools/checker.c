#include <stdio.h>
int main(int argc, char **argv) {
    int row, col, right_row, right_col;
    if (fscanf(fopen(argv[2], "r"), "%d %d", &row, &col) != 2) return puts("no cell"), 1;
    if (fscanf(fopen(argv[3], "r"), "%d %d", &right_row, &right_col) != 2) return 3;
    if (row + col != right_row + right_col) return puts("not the nearest"), 1;
}
