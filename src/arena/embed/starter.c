/* A Nim strategy. Fill in choose(), then run: nimsum grade THIS_FILE */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int pile;       /* numbered from 1, so it is piles[pile - 1] */
    long long take; /* how many stones to take from it */
} move;

/* `piles` is like {3, 5, 7}, and `rules` like "take=1-3 last=loses".
 * To see what your code is doing, use fprintf(stderr, ...). */
static move choose(const long long piles[], int count, const char *rules) {
    (void)rules;
    int largest = 0;
    for (int i = 1; i < count; i++)
        if (piles[i] > piles[largest])
            largest = i;
    return (move){.pile = largest + 1, .take = 1};
}

enum {
    MAX_PILES = 1000000
};

int main(void) {
    static char line[20 * MAX_PILES + 20], rules[4096];
    static long long piles[MAX_PILES];
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "rules ", 6) == 0)
            sscanf(line, "rules %4095[^\n]", rules);
        if (strncmp(line, "seed ", 5) == 0)
            srand((unsigned)strtoul(line + 5, NULL, 10)); /* so that rand() in choose() repeats */
        if (strncmp(line, "position ", 9) != 0)
            continue;
        int count = 0;
        for (char *rest = line + 8; *rest == ' ' && count < MAX_PILES;)
            piles[count++] = strtoll(rest, &rest, 10);
        move chosen = choose(piles, count, rules);
        printf("%d %lld\n", chosen.pile, chosen.take);
        fflush(stdout); /* without this, the answer would wait in a buffer */
    }
    return 0;
}
