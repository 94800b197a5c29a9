"""The usual accepted solution in Python: a deque of tuples, and a list of lists."""

import sys
from collections import deque


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(rows)]
    cells = [[-1] * cols for _ in range(rows)]
    queue: deque[tuple[int, int]] = deque()
    if grid[0][0] == ".":
        cells[0][0] = 1
        queue.append((0, 0))
    while queue:
        row, col = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            break
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "." and cells[r][c] < 0:
                cells[r][c] = cells[row][col] + 1
                queue.append((r, c))
    print(cells[-1][-1])


main()
