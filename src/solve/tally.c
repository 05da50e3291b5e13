/* Winning moves are built column by column, from the left. A pile is "opened" by turning one of its
 * ones to 0. It is then smaller whatever follows, so its later digits are ours to choose.
 *
 * With M piles open, a column can gain up to M ones by choice, or lose up to K - M by opening more.
 * That is K + 1 counts in a row, so exactly one of them balances it: no choice is a dead end. */
#include "solve/tally.h"

#include "rules/family.h"
#include "rules/move.h"
#include "solve/steps.h"

void nim_count_columns(const nim_rules *rules, const nim_position *position, nim_tally *tally) {
    *tally = (nim_tally){.position = position, .modulus = (uint32_t)rules->traits.max_parts + 1};
    nim_size all_bits = 0;
    for (size_t i = 0; i < position->count; i++) {
        all_bits |= position->piles[i];
        tally->above_one += position->piles[i] > 1;
        for (nim_size bits = position->piles[i]; bits; bits &= bits - 1)
            tally->ones[__builtin_ctzll(bits)]++;
    }
    tally->width = nim_binary_width(all_bits);
    tally->endgame = rules->misere && tally->above_one < tally->modulus;
}

uint32_t nim_column_excess(const nim_tally *tally, int place, uint32_t ones) {
    return (ones + tally->modulus - (place == 0 && tally->endgame)) % tally->modulus;
}

typedef struct {
    const nim_tally *tally;
    nim_move_visitor *visit;
    void *context;

    uint32_t opened;               /* so far */
    size_t piles[NIM_MAX_PARTS];   /* which they are */
    nim_size takes[NIM_MAX_PARTS]; /* what each loses, if it gets no more ones */

    /* A column balances by rounding its count down or up. Rounding up leaves more stones than all
     * later columns can save, so the move that takes most has the least number `rounded_up`. */
    uint64_t rounded_up;
    bool largest_only;
    uint64_t to_beat; /* that of the last move found */
    uint64_t steps, most_steps;
} walk;

/* What is being done to one column. */
typedef struct {
    int place;
    uint32_t open_before, ones_to_place;
} column;

static bool balance(walk *w, int place);

static bool finish(walk *w) {
    nim_move move;
    move.count = w->opened;
    for (uint32_t i = 0; i < w->opened; i++)
        move.parts[i] = (nim_part){w->piles[i], w->takes[i], 0};
    nim_move_order_parts(&move);
    w->to_beat = w->rounded_up;
    return w->visit(w->context, &move);
}

/* The next larger number with as many ones. */
static uint32_t next_choice(uint32_t choice) {
    uint32_t carried = choice + (choice & -choice);
    return carried | (choice ^ carried) >> 2 >> __builtin_ctz(choice);
}

/* Which of the open piles get the ones changes neither the stones taken nor what can follow. */
static bool place_ones(walk *w, const column *c) {
    nim_size one = UINT64_C(1) << c->place;
    uint32_t choice = (UINT32_C(1) << c->ones_to_place) - 1;
    do {
        for (uint32_t rest = choice; rest; rest &= rest - 1)
            w->takes[__builtin_ctz(rest)] -= one;
        if (!balance(w, c->place - 1))
            return false;
        for (uint32_t rest = choice; rest; rest &= rest - 1)
            w->takes[__builtin_ctz(rest)] += one;
    } while (choice && !w->largest_only && (choice = next_choice(choice)) >> c->open_before == 0);
    return true;
}

static bool can_open(const walk *w, size_t index, int place) {
    if (!(w->tally->position->piles[index] >> place & 1))
        return false;
    for (uint32_t i = 0; i < w->opened; i++)
        if (w->piles[i] == index)
            return false;
    return true;
}

static bool is_beaten(const walk *w) {
    return w->largest_only && w->rounded_up >= w->to_beat;
}

/* Opens `wanted` more piles, in every way, from the `candidates` that lie from `index` on. */
static bool open_piles(walk *w, const column *c, uint32_t wanted, size_t index,
                       uint32_t candidates) {
    if (wanted == 0)
        return place_ones(w, c);
    for (; candidates >= wanted && !is_beaten(w); index++) {
        w->steps++;
        if (!can_open(w, index, c->place))
            continue;
        w->takes[w->opened] = w->tally->position->piles[index] & ((UINT64_C(2) << c->place) - 1);
        w->piles[w->opened++] = index;
        if (!open_piles(w, c, wanted - 1, index + 1, --candidates))
            return false;
        w->opened--;
    }
    return true;
}

/* Does this column and those after it, in every way. False once the walk is to stop. */
static bool balance(walk *w, int place) {
    if (is_beaten(w))
        return true;
    if (++w->steps > w->most_steps && w->to_beat != UINT64_MAX)
        return false;
    if (place < 0)
        return finish(w);

    const nim_tally *tally = w->tally;
    uint32_t open = w->opened, closed_ones = tally->ones[place];
    for (uint32_t i = 0; i < open; i++)
        closed_ones -= (uint32_t)(tally->position->piles[w->piles[i]] >> place & 1);
    uint32_t balanced = closed_ones + open - nim_column_excess(tally, place, closed_ones + open);

    uint64_t rounded_up = w->rounded_up;
    w->rounded_up |= (uint64_t)(balanced > tally->ones[place]) << place;
    for (uint32_t more = closed_ones > balanced ? closed_ones - balanced : 0;
         more <= closed_ones && open + more < tally->modulus; more++) {
        column c = {place, open, balanced + more - closed_ones};
        if (c.ones_to_place > open)
            break;
        if (!open_piles(w, &c, more, 0, closed_ones))
            return false;
        /* A pile that is opened before it must be could as well be opened later. */
        if (w->largest_only)
            break;
    }
    w->rounded_up = rounded_up;
    return true;
}

void nim_visit_balancing_moves(const nim_tally *tally, nim_move_visitor *visit, void *context) {
    walk w = {.tally = tally, .visit = visit, .context = context, .most_steps = UINT64_MAX};
    balance(&w, tally->width - 1);
}

static bool keep(void *kept, const nim_move *move) {
    *(nim_move *)kept = *move;
    return true;
}

bool nim_largest_balancing_move(const nim_tally *tally, uint64_t steps, nim_move *move) {
    walk w = {.tally = tally,
              .visit = keep,
              .context = move,
              .largest_only = true,
              .to_beat = UINT64_MAX,
              .most_steps = steps};
    return balance(&w, tally->width - 1);
}
