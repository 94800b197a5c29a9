/* The fewest minutes in which J leaves the grid. The fires join the queue first, so in each
   minute they take their cells before J moves. */
#include <stdio.h>

struct state { int row, col, is_fire, minutes; };
static struct state queue[100 * 100 + 1];
static char grid[100][102];
static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
static int rows, cols, tail;

static void start_from(char symbol) {
    int r, c;
    for (r = 0; r < rows; r++)
        for (c = 0; c < cols; c++)
            if (grid[r][c] == symbol) {
                queue[tail].row = r;
                queue[tail].col = c;
                queue[tail++].is_fire = symbol == 'F';
            }
}

int main(void) {
    int head = 0, r, way;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (r = 0; r < rows; r++)
        if (scanf("%s", grid[r]) != 1) return 1;
    start_from('F');
    start_from('J');
    while (head < tail) {
        struct state now = queue[head++];
        for (way = 0; way < 4; way++) {
            struct state next = now;
            next.row += down[way];
            next.col += right[way];
            next.minutes++;
            if (next.row < 0 || next.row >= rows || next.col < 0 || next.col >= cols) {
                if (!next.is_fire) return printf("%d\n", next.minutes) < 0;
            } else if (grid[next.row][next.col] == '.') {
                grid[next.row][next.col] = '#';
                queue[tail++] = next;
            }
        }
    }
    puts("IMPOSSIBLE");
    return 0;
}
