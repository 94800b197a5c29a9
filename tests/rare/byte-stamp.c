/* Marks its visits with the number of the case, in a byte, which comes round after 255 cases. */
#include "grid.h"

static int distance[MOST_CELLS], queue[MOST_CELLS];
static unsigned char visited_in[MOST_CELLS], stamp;

int main(void) {
    int cases, start, goal, head, tail, direction;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        read_grid();
        start = find('S');
        goal = find('E');
        head = tail = 0;
        visited_in[start] = ++stamp;
        distance[start] = 0;
        distance[goal] = -1;
        queue[tail++] = start;
        while (head < tail) {
            int cell = queue[head++];
            for (direction = 0; direction < 4; direction++) {
                int next = neighbour(cell, direction);
                if (next < 0 || visited_in[next] == stamp) continue;
                visited_in[next] = stamp;
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
        printf("%d\n", distance[goal]);
    }
    return 0;
}
