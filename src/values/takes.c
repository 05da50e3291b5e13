/* Values of subtraction games. A heap's options lie at fixed distances behind it, so a long range
 * of takes is a window that slides: one value comes in and one goes out. Lone takes are looked up
 * afresh for each heap. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/take_set.h"
#include "values/take_blocks.h"

enum {
    SHORTEST_WINDOW = 8,
    /* Blocks pay with so many lone takes, and values below so much. */
    MANY_TAKES = 12,
    BLOCK_VALUES = 1000,
    GROUP = 64 * 64, /* the values that one word of `full` speaks for */
};

typedef struct {
    /* The takes up to `reached`. */
    nim_size reached;
    size_t *lone, lone_count, lone_capacity;
    nim_range *windows;
    size_t window_count, window_capacity;

    /* For each value below `bound`, a multiple of GROUP. */
    size_t bound;
    size_t *seen_by;   /* the last heap, plus 1, that reached it by a lone take */
    size_t *tally;     /* how often it is in a window */
    uint64_t *present; /* a bit for each value whose tally is not 0 */
    uint64_t *full;    /* a bit for each word of `present` that is all ones */

    nim_take_blocks *blocks;
    bool past_blocks; /* they are of no more use */
} taker;

static void release(void *state) {
    taker *t = state;
    nim_take_blocks_free(t->blocks);
    free(t->lone);
    free(t->windows);
    free(t->seen_by);
    free(t->tally);
    free(t->present);
    free(t->full);
    free(t);
}

static void enter(taker *t, size_t value) {
    if (t->tally[value]++ == 0 && (t->present[value / 64] |= 1ULL << value % 64) == UINT64_MAX)
        t->full[value / GROUP] |= 1ULL << value / 64 % 64;
}

static void leave(taker *t, size_t value) {
    if (--t->tally[value] == 0) {
        t->present[value / 64] &= ~(1ULL << value % 64);
        t->full[value / GROUP] &= ~(1ULL << value / 64 % 64);
    }
}

/* The least value that no window holds and no lone take reached. */
static size_t least_missing(const taker *t, size_t heap) {
    for (size_t group = 0;; group++)
        for (uint64_t words = ~t->full[group]; words; words &= words - 1) {
            size_t word = group * 64 + (size_t)__builtin_ctzll(words);
            for (uint64_t bits = ~t->present[word]; bits; bits &= bits - 1) {
                size_t value = word * 64 + (size_t)__builtin_ctzll(bits);
                if (t->seen_by[value] != heap + 1)
                    return value;
            }
        }
}

static bool note_range(taker *t, nim_range range) {
    t->reached = range.most;
    if (range.most - range.least + 1 >= SHORTEST_WINDOW) {
        if (!NIM_RESERVE(t->windows, t->window_capacity, t->window_count + 1))
            return false;
        t->windows[t->window_count++] = range;
        return true;
    }
    if (!NIM_RESERVE(t->lone, t->lone_capacity, t->lone_count + SHORTEST_WINDOW))
        return false;
    for (nim_size take = range.least; take <= range.most; take++)
        t->lone[t->lone_count++] = (size_t)take;
    return true;
}

/* Notes every range that starts below `count`. */
static bool note_takes(taker *t, const nim_rules *rules, size_t count) {
    size_t ranges = nim_take_set_range_count(rules), index = 0;
    for (nim_size take; (take = nim_take_set_next(rules, t->reached)) && take < count;) {
        while (index < ranges && nim_take_set_range(rules, index).least < take)
            index++;
        if (!note_range(t, ranges ? nim_take_set_range(rules, index) : (nim_range){take, take}))
            return false;
    }
    return true;
}

/* Makes tables with room above the largest value, and fills the windows as the last heap saw them.
 */
static nim_status make_tables(taker *t, const nim_sequence *sequence, nim_error *error) {
    size_t bound = (nim_sequence_bound(sequence) * 2 / GROUP + 1) * GROUP;
    if ((uint64_t)bound * 2 * sizeof(size_t) + (uint64_t)sequence->count * sequence->width >
        sequence->max_bytes)
        return nim_sequence_too_large(sequence, error);
    free(t->seen_by);
    free(t->tally);
    free(t->present);
    free(t->full);
    t->bound = bound;
    t->seen_by = calloc(bound, sizeof *t->seen_by);
    t->tally = calloc(bound, sizeof *t->tally);
    t->present = calloc(bound / 64, sizeof *t->present);
    t->full = calloc(bound / GROUP, sizeof *t->full);
    if (!t->seen_by || !t->tally || !t->present || !t->full)
        return NIM_OUT_OF_MEMORY(error);
    for (const nim_range *w = t->windows; t->window_count && w < t->windows + t->window_count; w++)
        for (nim_size take = w->least; take <= w->most && take < sequence->count; take++)
            enter(t, (size_t)nim_sequence_at(sequence, sequence->count - 1 - (size_t)take));
    return NIM_OK;
}

static size_t next_value(taker *t, const nim_sequence *growing) {
    const nim_sequence sequence = *growing;
    size_t heap = sequence.count;
    for (size_t i = 0; i < t->window_count && t->windows[i].least <= heap; i++) {
        nim_range window = t->windows[i];
        enter(t, (size_t)nim_sequence_at(&sequence, heap - (size_t)window.least));
        if (window.most < heap)
            leave(t, (size_t)nim_sequence_at(&sequence, heap - (size_t)window.most - 1));
    }
    size_t *seen_by = t->seen_by;
    const size_t *lone = t->lone, *end = lone + t->lone_count;
    for (; lone < end && *lone <= heap; lone++)
        seen_by[nim_sequence_at(&sequence, heap - *lone)] = heap + 1;
    return least_missing(t, heap);
}

static bool suits_blocks(const taker *t, const nim_loom *loom) {
    const nim_sequence *sequence = &loom->sequence;
    return loom->kernel && !t->past_blocks && t->window_count == 0 && t->lone_count >= MANY_TAKES &&
           sequence->count >= NIM_FIRST_BLOCK && sequence->max_value < BLOCK_VALUES;
}

/* Goes on for as long as blocks will do. */
static nim_status advance_in_blocks(taker *t, nim_loom *loom, size_t count, nim_error *error) {
    for (uint64_t stop = loom->effort + NIM_STEP_EFFORT;
         loom->sequence.count < count && loom->effort < stop;) {
        nim_status status = NIM_LIMIT;
        if (suits_blocks(t, loom))
            status =
                nim_take_blocks_advance(&t->blocks, loom, t->lone, t->lone_count, count, error);
        if (status == NIM_LIMIT) {
            nim_take_blocks_free(t->blocks);
            t->blocks = NULL;
            t->past_blocks = true;
            break;
        }
        NIM_TRY(status);
    }
    return NIM_OK;
}

static nim_status advance(nim_loom *loom, size_t count, nim_error *error) {
    nim_sequence *sequence = &loom->sequence;
    if (!loom->state && !(loom->state = calloc(1, sizeof(taker))))
        return NIM_OUT_OF_MEMORY(error);
    taker *t = loom->state;
    if (count - sequence->count > NIM_STEP_EFFORT / 32)
        count = sequence->count + NIM_STEP_EFFORT / 32;
    if (!note_takes(t, loom->rules, count + NIM_BLOCK_HEAPS))
        return NIM_OUT_OF_MEMORY(error);
    if (t->blocks || suits_blocks(t, loom))
        return advance_in_blocks(t, loom, count, error);
    size_t effort = 0;
    for (; sequence->count < count && effort < NIM_STEP_EFFORT;
         effort += 20 + 2 * t->lone_count + 16 * t->window_count) {
        if (sequence->max_value + 1 >= t->bound)
            NIM_TRY(make_tables(t, sequence, error));
        NIM_TRY(nim_sequence_add(sequence, next_value(t, sequence), error));
    }
    loom->effort += effort;
    return NIM_OK;
}

/* A value depends only on as many values before it as the largest take. Once such a stretch has
 * come round again, all that follows it does too. */
static nim_proof_rule proof_rule(const nim_rules *rules) {
    if (nim_take_set_kind(rules) != NIM_SET_LISTED)
        return (nim_proof_rule){0};
    return (nim_proof_rule){.factor = 1, .margin = nim_take_set_largest(rules, NIM_MAX_STONES)};
}

const nim_generator nim_take_generator = {advance, proof_rule, release};
