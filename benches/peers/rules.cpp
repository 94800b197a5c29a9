// The usual accepted solutions to four problems with a rule: cin into strings, a table of
// distances, and std::queue or std::priority_queue. The argument names the problem.
// Each goes from the first cell to the last, and prints the moves or -1.
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int rows, cols;
std::vector<std::string> grid;

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }
bool is_goal(int r, int c) { return r == rows - 1 && c == cols - 1; }

// Up to 10 walls may be broken.
int breaks() {
    static bool seen[1000][1000][11];
    std::queue<std::tuple<int, int, int, int>> queue;
    queue.push({0, 0, 0, 0});
    seen[0][0][0] = true;
    while (!queue.empty()) {
        auto [r, c, broken, moves] = queue.front();
        queue.pop();
        if (is_goal(r, c)) return moves;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!inside(nr, nc)) continue;
            int nb = broken + (grid[nr][nc] == '#');
            if (nb > 10 || seen[nr][nc][nb]) continue;
            seen[nr][nc][nb] = true;
            queue.push({nr, nc, nb, moves + 1});
        }
    }
    return -1;
}

// Entering an x takes 2 moves, and a y takes 5.
int costs() {
    using Entry = std::tuple<int, int, int>;
    std::vector<std::vector<int>> best(rows, std::vector<int>(cols, INT_MAX));
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
    queue.push({best[0][0] = 0, 0, 0});
    while (!queue.empty()) {
        auto [moves, r, c] = queue.top();
        queue.pop();
        if (is_goal(r, c)) return moves;
        if (moves > best[r][c]) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!inside(nr, nc) || grid[nr][nc] == '#') continue;
            int total = moves + (grid[nr][nc] == 'x' ? 2 : grid[nr][nc] == 'y' ? 5 : 1);
            if (total < best[nr][nc]) queue.push({best[nr][nc] = total, nr, nc});
        }
    }
    return -1;
}

// Fire spreads from each F. It shares the route's queue, and goes first.
int fire() {
    static bool burning[1000][1000], seen[1000][1000];
    std::queue<std::tuple<int, int, int, bool>> queue;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == 'F') burning[r][c] = true, queue.push({r, c, 0, true});
    queue.push({0, 0, 0, false});
    seen[0][0] = true;
    while (!queue.empty()) {
        auto [r, c, moves, is_fire] = queue.front();
        queue.pop();
        if (!is_fire && is_goal(r, c)) return moves;
        auto& visited = is_fire ? burning : seen;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!inside(nr, nc) || grid[nr][nc] == '#' || burning[nr][nc] || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            queue.push({nr, nc, moves + 1, is_fire});
        }
    }
    return -1;
}

// The keys a to f open the doors A to F.
int keys() {
    static bool seen[50][50][64];
    std::queue<std::tuple<int, int, int, int>> queue;
    queue.push({0, 0, 0, 0});
    seen[0][0][0] = true;
    while (!queue.empty()) {
        auto [r, c, held, moves] = queue.front();
        queue.pop();
        if (is_goal(r, c)) return moves;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!inside(nr, nc) || grid[nr][nc] == '#') continue;
            char cell = grid[nr][nc];
            if (cell >= 'A' && cell <= 'F' && !(held >> (cell - 'A') & 1)) continue;
            int nh = cell >= 'a' && cell <= 'f' ? held | 1 << (cell - 'a') : held;
            if (seen[nr][nc][nh]) continue;
            seen[nr][nc][nh] = true;
            queue.push({nr, nc, nh, moves + 1});
        }
    }
    return -1;
}

int main(int, char** arguments) {
    std::ios::sync_with_stdio(false);
    std::cin >> rows >> cols;
    grid.resize(rows);
    for (auto& row : grid) std::cin >> row;
    std::string rule = arguments[1];
    std::cout << (rule == "breaks" ? breaks() : rule == "costs" ? costs() : rule == "fire" ? fire() : keys()) << '\n';
}
