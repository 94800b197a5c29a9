#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int count = 1 + rand() % 6;
    printf("%d\n", count);
    while (count--) printf("%d %d\n", rand() % 4, rand() % 4);
}
