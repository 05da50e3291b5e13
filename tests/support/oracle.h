/* A plain exhaustive search, to check the library against. It shares no code with the rules or the
 * solver: it reads the rules' text itself, and lists moves straight from each game's definition.
 * It is for small positions, and fails the test on one that it cannot hold. */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include <nimsum/position.h>

typedef struct oracle oracle;

typedef struct {
    bool wins; /* for the player to move */
    unsigned distance;
    unsigned nim_value; /* in normal play */
} oracle_verdict;

typedef struct {
    nim_move move;
    oracle_verdict after; /* for the opponent */
} oracle_option;

/* From the canonical text: "octal=0.77 last=loses". It remembers every position that it meets. */
oracle *oracle_new(const char *rules);
void oracle_free(oracle *o);

oracle_verdict oracle_judge(oracle *o, const nim_position *position);
/* Every legal move, in the order of nim_rules_next_move. The list lasts until the next call. */
const oracle_option *oracle_options(oracle *o, const nim_position *position, size_t *count);

#endif
