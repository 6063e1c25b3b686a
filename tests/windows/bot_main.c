/* A bot that gives no orders. With "hang" it never answers or ends. */
#include <stdio.h>
#include <string.h>

#include "platform/clock.h"

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "hang") == 0) {
        clock_sleep(600);
    }
    int lines = 0;
    for (int letter; (letter = getchar()) != EOF;) {
        if (letter == '\n') {
            lines++;
            puts("[]");
            fflush(stdout);
        }
    }
    fprintf(stderr, "answered %d times\n", lines);
    return 0;
}
