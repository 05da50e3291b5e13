/* The page's engine as a filter: a request a line in, and a reply a line out. It ends by writing
 * to standard error the seconds that the engine took. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "engine/engine.h"

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    double seconds = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        line[strcspn(line, "\n")] = '\0';
        double start = nim_clock();
        const char *reply = web_call(line);
        seconds += nim_clock() - start;
        puts(reply);
        fflush(stdout);
    }
    free(line);
    fprintf(stderr, "%.6f\n", seconds);
    return 0;
}
