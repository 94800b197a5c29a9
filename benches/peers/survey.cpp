// tuned.cpp for the questions about a whole maze: `survey reached`, `regions` or `distances`.
// The input buffer is the visited array, and -DBRANCHLESS pushes without branches.
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

static void* pages(size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) std::abort();
    return memory;
}

// Returns the cells reached. With DISTANCES, it also notes one more than the moves to each.
template <bool DISTANCES>
static long flood(char* cell, int32_t stride, int32_t start, int32_t* level, int32_t* next, int32_t* cells_to) {
    if (cell[start] != '.') return 0;
    long reached = 0;
    size_t count = 1;
    level[0] = start, cell[start] = 0;
    for (int32_t cells = 1; count; cells++) {
        size_t found = 0;
        auto visit = [&](int32_t at) {
#ifdef BRANCHLESS
            next[found] = at, found += cell[at] == '.', cell[at] = 0;
#else
            if (cell[at] == '.') next[found++] = at, cell[at] = 0;
#endif
        };
        for (size_t i = 0; i < count; i++) {
            int32_t at = level[i];
            if (DISTANCES) cells_to[at] = cells;
            visit(at - stride), visit(at - 1), visit(at + 1), visit(at + stride);
        }
        std::swap(level, next);
        reached += count, count = found;
    }
    return reached;
}

int main(int, char** argv) {
    struct stat file;
    fstat(0, &file);
    size_t size = file.st_size;
    char* text = static_cast<char*>(pages(3 * size + 64)) + size;
    madvise(reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(text) & ~4095ul), size, MADV_HUGEPAGE);
    for (size_t done = 0; done < size;) {
        ssize_t got = read(0, text + done, size - done);
        if (got <= 0) break;
        done += got;
    }
    char* cell;
    long rows = std::strtol(text, &cell, 10), cols = std::strtol(cell, &cell, 10);
    cell++;
    int32_t stride = cols + 1;
    auto *level = static_cast<int32_t*>(pages(4 * size + 64)), *next = static_cast<int32_t*>(pages(4 * size + 64));

    if (!std::strcmp(argv[1], "reached")) return !std::printf("%ld\n", flood<false>(cell, stride, 0, level, next, nullptr));
    if (!std::strcmp(argv[1], "regions")) {
        long regions = 0;
        for (char* open = cell; (open = static_cast<char*>(std::memchr(open, '.', text + size - open)));)
            regions += flood<false>(cell, stride, open - cell, level, next, nullptr) > 0;
        return !std::printf("%ld\n", regions);
    }
    auto* cells_to = static_cast<int32_t*>(pages(4 * size));
    madvise(cells_to, 4 * size, MADV_HUGEPAGE);
    flood<true>(cell, stride, 0, level, next, cells_to);
    char* line = static_cast<char*>(pages(12 * stride));
    for (long row = 0; row < rows; row++) {
        char* end = line;
        for (long col = 0; col < cols; col++) {
            end = std::to_chars(end, end + 11, cells_to[row * stride + col] - 1).ptr;
            *end++ = ' ';
        }
        end[-1] = '\n';
        std::fwrite(line, 1, end - line, stdout);
    }
}
