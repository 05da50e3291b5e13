/* A copy of a game shares nothing with its original, and a game that is played and undone ten
 * million times needs no more memory than it did at first. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include <nimsum/nimsum.h>

static nim_error error;

static void check(nim_status status) {
    if (status != NIM_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static void show(const char *moment, const nim_game *original, const nim_game *copy) {
    nim_text text = {0};
    nim_text_add(&text, "original ");
    nim_position_format(nim_game_position(original), &text);
    nim_text_add(&text, ", copy ");
    nim_position_format(nim_game_position(copy), &text);
    printf("%-28s%s\n", moment, nim_text_string(&text));
    nim_text_free(&text);
}

/* The most memory that this process has held so far. */
static long kilobytes_in_use(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* macOS counts bytes */
#endif
    return usage.ru_maxrss;
}

int main(void) {
    nim_rules *rules;
    nim_position start = {0};
    nim_game *original, *copy;
    nim_move move;
    check(nim_rules_new(&rules, &(nim_setup){.game = "classroom"}, &start, &error));
    check(nim_game_new(&original, rules, &start, 1, &error));
    check(nim_move_parse(&move, "3 2", &error));

    check(nim_game_clone(&copy, original, &error));
    show("after cloning:", original, copy);
    check(nim_game_play(original, &move, &error));
    show("after the original moves:", original, copy);
    check(nim_game_assign(copy, copy, &error));
    show("after copy = copy:", original, copy);
    check(nim_game_assign(copy, original, &error));
    show("after copy = original:", original, copy);

    for (long cycle = 1, milestone = 1000; cycle <= 10000000; cycle++) {
        check(nim_game_play(original, &move, &error));
        nim_game_undo(original);
        if (cycle == milestone) {
            printf("%8ld cycles of play and undo: %ld kB\n", cycle, kilobytes_in_use());
            milestone *= 10;
        }
    }

    nim_game_free(copy);
    nim_game_free(original);
    nim_position_free(&start);
    nim_rules_free(rules);
    return EXIT_SUCCESS;
}
