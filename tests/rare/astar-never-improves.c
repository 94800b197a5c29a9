/* A* that never lowers the distance of a cell that is already on the open list. */
#include "grid.h"

static int distance[MOST_CELLS], open_list[MOST_CELLS], goal;

static int estimate(int cell) {
    return distance[cell] + abs(cell / cols - goal / cols) + abs(cell % cols - goal % cols);
}

int main(void) {
    int count = 0, best, cell, direction, i;
    read_grid();
    goal = find('E');
    memset(distance, -1, sizeof distance);
    distance[find('S')] = 0;
    open_list[count++] = find('S');
    while (count > 0) {
        best = 0;
        for (i = 1; i < count; i++)
            if (estimate(open_list[i]) < estimate(open_list[best])) best = i;
        cell = open_list[best];
        count--;
        memmove(open_list + best, open_list + best + 1, (count - best) * sizeof(int));
        for (direction = 0; direction < 4; direction++) {
            int next = neighbour(cell, direction);
            if (next < 0 || distance[next] >= 0) continue;
            distance[next] = distance[cell] + 1;
            open_list[count++] = next;
        }
    }
    printf("%d\n", distance[goal]);
    return 0;
}
