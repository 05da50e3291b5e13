/* The page's engine as a filter: a request a line in, and a reply a line out. It ends by writing
 * to standard error the CPU seconds that the engine took. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "engine/engine.h"

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    clock_t spent = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        line[strcspn(line, "\n")] = '\0';
        clock_t start = clock();
        const char *reply = web_call(line);
        spent += clock() - start;
        puts(reply);
    }
    free(line);
    fprintf(stderr, "%.6f\n", (double)spent / CLOCKS_PER_SEC);
    return 0;
}
