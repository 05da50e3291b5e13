/* Most games move on one pile at a time, and a pile's moves depend on its size alone. Such a
 * family says what can be done to one pile, and these functions do the rest. They are inline so
 * that each family gets its own copy, with no indirect call for each pile. */
#ifndef NIM_RULES_ONE_PILE_H
#define NIM_RULES_ONE_PILE_H

#include "rules/family.h"
#include "rules/numbers.h"

#define NIM_INLINE static inline __attribute__((always_inline))

/* None of these reads or writes part->index. */
typedef struct {
    /* Steps to the pile's next move. Take 0, left 0 stands before the first. */
    bool (*next)(const nim_rules *rules, nim_size pile, nim_part *part);
    /* A lottery in which each move has one ticket. There may be blanks, for which `draw` returns
     * false, but a pile without a move has no tickets. */
    nim_wide (*tickets)(const nim_rules *rules, nim_size pile);
    bool (*draw)(const nim_rules *rules, nim_size pile, nim_wide ticket, nim_part *part);
    bool (*largest)(const nim_rules *rules, nim_size pile, nim_part *part);
} nim_pile_moves;

/* The `draw` of a game in which a move takes from 1 stone up to some limit. */
static inline bool nim_draw_take(const nim_rules *rules, nim_size pile, nim_wide ticket,
                                 nim_part *part) {
    (void)rules, (void)pile;
    part->take = (nim_size)ticket + 1;
    return true;
}

NIM_INLINE bool nim_one_pile_next(const nim_pile_moves *moves, const nim_rules *rules,
                                  const nim_position *position, nim_move *move) {
    if (move->count == 0)
        nim_move_set(move, 0, 0, 0);
    for (nim_part *part = move->parts; part->index < position->count;
         *part = (nim_part){.index = part->index + 1})
        if (moves->next(rules, position->piles[part->index], part))
            return true;
    return false;
}

/* Every legal move is equally likely. */
NIM_INLINE bool nim_one_pile_sample(const nim_pile_moves *moves, const nim_rules *rules,
                                    const nim_position *position, nim_random *random,
                                    nim_move *move) {
    nim_wide total = 0;
    for (size_t i = 0; i < position->count; i++)
        total += moves->tickets(rules, position->piles[i]);
    if (total == 0)
        return false;
    for (;;) {
        /* Stopping at the right pile would be a branch that no processor can foresee. */
        nim_wide ticket = nim_random_ticket(random, total), so_far = 0, before = 0;
        size_t index = 0;
        for (size_t i = 0; i + 1 < position->count; i++) {
            nim_wide here = moves->tickets(rules, position->piles[i]);
            bool is_past = ticket >= (so_far += here);
            index += is_past;
            before += here & -(nim_wide)is_past;
        }
        nim_move_set(move, index, 0, 0);
        if (moves->draw(rules, position->piles[index], ticket - before, move->parts))
            return true;
    }
}

/* Of the moves that take most, the one on the largest pile. */
NIM_INLINE bool nim_one_pile_largest(const nim_pile_moves *moves, const nim_rules *rules,
                                     const nim_position *position, nim_move *move) {
    move->count = 0;
    for (size_t i = 0; i < position->count; i++) {
        nim_part part = {.index = i};
        if (!moves->largest(rules, position->piles[i], &part))
            continue;
        const nim_part *best = move->parts;
        if (move->count == 0 || part.take > best->take ||
            (part.take == best->take && position->piles[i] > position->piles[best->index]))
            nim_move_set(move, i, part.take, part.left);
    }
    return move->count > 0;
}

/* Defines next_move, sample_move and largest_move for a nim_family, from a nim_pile_moves. */
#define NIM_ONE_PILE_FUNCTIONS(moves)                                                              \
    static bool next_move(const nim_rules *rules, const nim_position *position, nim_move *move) {  \
        return nim_one_pile_next(&(moves), rules, position, move);                                 \
    }                                                                                              \
    static bool sample_move(const nim_rules *rules, const nim_position *position,                  \
                            nim_random *random, nim_move *move) {                                  \
        return nim_one_pile_sample(&(moves), rules, position, random, move);                       \
    }                                                                                              \
    static bool largest_move(const nim_rules *rules, const nim_position *position,                 \
                             nim_move *move) {                                                     \
        return nim_one_pile_largest(&(moves), rules, position, move);                              \
    }

#endif
