/* The rules interface: what a family of games implements. Each has one file, and one line in
 * registry.c. What all games share (the ending, making and unmaking a move) is written once, in
 * rules.c and moving.c. */
#ifndef NIM_RULES_FAMILY_H
#define NIM_RULES_FAMILY_H

#include <nimsum/rules.h>

#include "base/span.h"

typedef struct {
    /* The canonical text up to the family's own part: "take=". */
    const char *prefix;
    /* What new rules start with. `parse` may change them. */
    nim_traits traits;
    bool empties_the_piles;
    /* Reads what follows the prefix, and makes the rules with nim_rules_allocate. A family with
     * only one game has neither this nor `format`. */
    nim_status (*parse)(nim_rules **rules, nim_span text, nim_error *error);
    /* Appends what follows the prefix. */
    void (*format)(const nim_rules *rules, nim_text *text);
    /* Appends a sentence on how to move, without its full stop. */
    void (*describe)(const nim_rules *rules, nim_text *text);

    /* Optional. */
    nim_status (*check_position)(const nim_rules *rules, const nim_position *position,
                                 nim_error *error);
    /* Optional. The move is known to fit the traits, and to take no more than its piles hold. */
    nim_status (*check_move)(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error);
    bool (*next_move)(const nim_rules *rules, const nim_position *position, nim_move *move);
    bool (*sample_move)(const nim_rules *rules, const nim_position *position, nim_random *random,
                        nim_move *move);
    bool (*largest_move)(const nim_rules *rules, const nim_position *position, nim_move *move);
} nim_family;

/* One allocation, and never changed once made. */
struct nim_rules {
    const nim_family *family;
    nim_traits traits;
    bool misere;
    bool empties_the_piles; /* every game ends with the last stone */
    size_t count;
    uint64_t numbers[]; /* the family's parameters, in a form that is the same for equal rules */
};

/* Rules with room for `count` numbers, all 0. NULL if memory runs out. */
nim_rules *nim_rules_allocate(const nim_family *family, size_t count);

/* The part of nim_rules_check_position that solving needs. Play needs more: that no move, however
 * far ahead, makes a pile too large. */
nim_status nim_rules_check_piles(const nim_rules *rules, const nim_position *position,
                                 nim_error *error);

/* The families in turn, then NULL. */
const nim_family *nim_family_at(size_t index);

#endif
