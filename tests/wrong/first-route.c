/* Wrong: it takes the first route that DFS finds for the shortest. */
#include <stdio.h>

static char grid[42][43];
static int rows, cols;

static int dfs(int r, int c, int cells) {
    int found;
    if (grid[r][c] != '.') return 0;
    if (r == rows && c == cols) return cells;
    grid[r][c] = '#';
    found = dfs(r + 1, c, cells + 1);
    if (!found) found = dfs(r, c + 1, cells + 1);
    if (!found) found = dfs(r - 1, c, cells + 1);
    if (!found) found = dfs(r, c - 1, cells + 1);
    return found;
}

int main(void) {
    int r;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (r = 1; r <= rows; r++)
        if (scanf("%s", grid[r] + 1) != 1) return 1;
    printf("%d\n", dfs(1, 1, 1));
    return 0;
}
