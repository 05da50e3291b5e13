/* The moves of an octal game or Grundy's game, as lists of how many stones they take. */
#ifndef NIM_VALUES_SPLIT_GAME_H
#define NIM_VALUES_SPLIT_GAME_H

#include "rules/octal.h"

typedef struct {
    size_t count;
    unsigned takes[NIM_MAX_OCTAL_LENGTH + 1]; /* rising */
} nim_take_list;

typedef struct {
    nim_take_list clears;  /* moves that leave no heap */
    nim_take_list shrinks; /* that leave one */
    nim_take_list splits;  /* that leave two */
    unsigned length;       /* the most that any takes */
    bool unequal;          /* the two heaps must differ */
} nim_split_game;

void nim_split_game_init(nim_split_game *game, const nim_rules *rules);

/* The largest that the smaller part may be, when these stones are split in two. */
static inline size_t nim_largest_part(const nim_split_game *game, size_t stones) {
    return stones ? (stones - game->unequal) / 2 : 0;
}

#endif
