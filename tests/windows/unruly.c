/* For `.ci/platforms`. `hog` fills memory. `parent FILE` starts a child and waits. The child writes
   to FILE at once, and again after twelve seconds, by when it should have been stopped. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static void note(const char *path, const char *text) {
    FILE *file = fopen(path, "a");
    fputs(text, file);
    fclose(file);
}

int main(int count, char **words) {
    if (count > 2 && !strcmp(words[1], "parent")) return (int)_spawnl(_P_WAIT, words[0], "unruly", "child", words[2], NULL);
    if (count > 2) note(words[2], "began\n");
    else memset(malloc(200 << 20), 1, 200 << 20);
    Sleep(12000);
    if (count > 2) note(words[2], "still here\n");
    return 0;
}
