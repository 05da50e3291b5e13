/* Misère play in octal games and Grundy's game: by the quotient, if it can be made to cover every
 * pile, and otherwise by a search that ends in it.
 *
 * Nobody can tell beforehand which will come first, for the next partial quotient may be infinite.
 * So the two take turns that grow longer, and an answer costs a few times the cheaper way. */
#include "solve/quotient.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/limits.h"
#include "misere/beyond.h"
#include "misere/period.h"
#include "rules/grundy.h"
#include "rules/moving.h"
#include "rules/octal.h"
#include "solve/steps.h"

enum {
    FIRST_TURN = 1 << 20, /* steps: about a millisecond */
    SEARCH_SHARE = 2,     /* the search's turn is this many times the quotient's */
    GLANCE = 100,         /* steps a pile, enough to look a position up */
    HASTE = 20,           /* each doubt that a position is in reach divides its time by this */
    MOST_DOUBTS = 3,
    FAR_PILE = 256, /* a larger pile is decided quickly, by a period, or hardly ever */
};

typedef struct {
    nim_quotient *quotient;
    uint64_t quotient_steps;
    double quotient_seconds; /* the time limit is for all positions together */
    nim_error stopped;       /* why the quotient grows no more; empty while it may */
    bool crowded;            /* it stopped for want of memory, while the search held some */
    nim_move_finder finder;

    nim_beyond search;
    uint64_t search_turn; /* the steps that are left of it */
    /* For each number of doubts, the fewest stones in a position that met a limit; 0 for none. */
    nim_size failed_stones[MOST_DOUBTS];
    nim_position after;

    double deadline; /* for the position in hand */
    bool inherited;  /* the search holds memory from earlier positions, which can make way */
    bool searched;   /* whether the search decided it */
} memory;

static void release(void *state) {
    memory *m = state;
    nim_beyond_free(&m->search);
    nim_quotient_free(m->quotient);
    nim_move_finder_free(&m->finder);
    nim_position_free(&m->after);
    free(m);
}

static nim_status start(nim_workspace *work, nim_error *error) {
    memory *m = calloc(1, sizeof *m);
    if (!m || nim_quotient_new(&m->quotient, work->rules, error) != NIM_OK) {
        free(m);
        return NIM_OUT_OF_MEMORY(error);
    }
    nim_beyond_start(&m->search, m->quotient);
    work->state = m;
    return NIM_OK;
}

/* Passes on the budget's failure. */
static nim_status failure_of(const memory *m, nim_error *error) {
    const nim_budget *budget = &m->quotient->budget;
    return NIM_FAIL(error, budget->status, "%s", budget->reason.message);
}

static bool can_grow(const memory *m) {
    return !m->stopped.message[0];
}

static void forget_search(memory *m) {
    nim_beyond_free(&m->search);
    if (m->crowded)
        m->stopped.message[0] = '\0';
    m->crowded = m->inherited = false;
}

/* One turn of the quotient. NIM_OK also if that ends, or the quotient stops for good. */
static nim_status grow(memory *m, const nim_limits *limits, nim_size heap, nim_error *error) {
    nim_budget *budget = &m->quotient->budget;
    uint64_t turn = FIRST_TURN + m->quotient_steps / 2, steps_before = budget->steps;
    double now = nim_clock(), own_deadline = now + (double)limits->seconds - m->quotient_seconds;
    nim_budget_open(budget, limits, fmin(own_deadline, m->deadline), turn);
    bool covered = nim_quotient_advance(m->quotient, heap);
    m->quotient_steps += budget->steps - steps_before;
    m->quotient_seconds += nim_clock() - now;
    m->search_turn = covered ? 0 : SEARCH_SHARE * turn;
    if (covered || budget->paused)
        return NIM_OK;
    if (budget->status != NIM_LIMIT)
        return failure_of(m, error);
    nim_error_prefix(&budget->reason, "the misère quotient reached heap %" PRIu32 ", and ",
                     m->quotient->last_heap);
    if (nim_clock() >= m->deadline)
        return failure_of(m, error);
    m->stopped = budget->reason;
    m->crowded = nim_clock() < own_deadline && nim_beyond_holds_memory(&m->search);
    nim_quotient_drop_trial(m->quotient);
    return NIM_OK;
}

/* Whether the search failed for want of memory, rather than of steps or time. */
static bool is_full(const memory *m) {
    const nim_budget *budget = &m->quotient->budget;
    return budget->status == NIM_LIMIT && !budget->paused && nim_clock() < m->deadline;
}

/* False also when the steps run out. */
static bool search(memory *m, const nim_limits *limits, const nim_position *position,
                   uint64_t steps, bool *lost) {
    nim_budget *budget = &m->quotient->budget;
    for (;;) {
        nim_budget_open(budget, limits, m->deadline, steps);
        if (nim_beyond_judge(&m->search, position, lost))
            return true;
        if (!is_full(m) || !m->inherited)
            return false;
        forget_search(m);
    }
}

/* Until the quotient covers the largest pile, or the search has decided. If they cannot share the
 * memory, the quotient has it all, and then the search. */
static nim_status take_turns(memory *m, const nim_limits *limits, const nim_position *position,
                             nim_size largest, bool *lost, nim_error *error) {
    const nim_budget *budget = &m->quotient->budget;
    bool can_search = largest <= NIM_MAX_FORM_HEAP, search_waits = !can_search;
    m->inherited = nim_beyond_holds_memory(&m->search);
    while (!m->searched && !nim_quotient_covers(m->quotient, largest)) {
        if (search_waits)
            forget_search(m);
        bool turns = can_grow(m);
        if (turns && (search_waits || m->search_turn == 0)) {
            NIM_TRY(grow(m, limits, largest, error));
            continue;
        }
        if (!can_search)
            return NIM_FAIL(error, NIM_LIMIT, "%s", m->stopped.message);
        m->searched = search(m, limits, position, turns ? m->search_turn : NIM_ALL_STEPS, lost);
        m->search_turn =
            turns && budget->steps < budget->last_step ? budget->last_step - budget->steps : 0;
        if (m->searched || budget->paused)
            continue;
        if (!is_full(m) || !(can_grow(m) || m->crowded))
            return failure_of(m, error);
        search_waits = true;
    }
    return NIM_OK;
}

/* The piles that are too large to search all count alike. */
static nim_size stones_in(const nim_position *position) {
    nim_size stones = 0;
    for (size_t i = 0; i < position->count; i++)
        stones += position->piles[i] < NIM_MAX_FORM_HEAP ? position->piles[i] : NIM_MAX_FORM_HEAP;
    return stones;
}

/* A far pile is one doubt. Another is that a position of nearly this size has met a limit in the
 * time that this one would get. Otherwise a hopeless game would wait out the limit at every move.
 */
static int count_doubts(const memory *m, nim_size largest, nim_size stones) {
    int doubts = largest > FAR_PILE;
    while (doubts < MOST_DOUBTS && m->failed_stones[doubts] > 0 &&
           stones > m->failed_stones[doubts] / 4 * 3)
        doubts++;
    return doubts;
}

static nim_status work_out(memory *m, const nim_limits *limits, const nim_position *position,
                           nim_size largest, bool *lost, nim_error *error) {
    if (largest > limits->heaps && nim_misere_proof_rule(m->quotient->rules).factor == 0)
        return NIM_FAIL(error, NIM_LIMIT,
                        "no period can be proved in this game, and a pile is above %" PRIu64
                        "; --heap-limit raises that",
                        limits->heaps);
    nim_size stones = stones_in(position);
    int doubts = count_doubts(m, largest, stones);
    double parts = pow(HASTE, doubts);
    m->deadline = nim_clock() + (double)limits->seconds / parts;
    nim_status status = take_turns(m, limits, position, largest, lost, error);
    if (status != NIM_LIMIT)
        return status;
    forget_search(m);
    if (doubts < MOST_DOUBTS)
        m->failed_stones[doubts] = stones;
    if (doubts == 0 || nim_clock() < m->deadline)
        return NIM_LIMIT;
    return NIM_FAIL(error, NIM_LIMIT,
                    "the misère quotient reached heap %" PRIu32 ", and a position this far past "
                    "it gets 1/%.0f of the time; --time-limit raises that",
                    m->quotient->last_heap, parts);
}

/* A higher limit may let the search decide any pile that it takes, but never a larger one. */
static nim_status qualify_advice(nim_status status, nim_size largest, nim_error *error) {
    if (status == NIM_LIMIT && largest > NIM_MAX_FORM_HEAP)
        nim_error_suffix(error,
                         ", but perhaps in vain: the search takes no pile above %d, and the "
                         "quotient may be infinite",
                         NIM_MAX_FORM_HEAP);
    return status;
}

/* Without memory, give all of it back. */
static nim_status forget_if_short(nim_workspace *work, nim_status status) {
    if (status == NIM_NO_MEMORY) {
        release(work->state);
        work->state = NULL;
    }
    return status;
}

static bool suits(const nim_rules *rules) {
    return rules->misere && (nim_is_octal(rules) || nim_is_grundy(rules));
}

static nim_status judge(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error) {
    if (!work->state)
        NIM_TRY(start(work, error));
    memory *m = work->state;
    nim_size largest = nim_largest_pile(position);
    bool lost = false;
    m->searched = false;
    if (!nim_quotient_covers(m->quotient, largest)) {
        nim_status status = work_out(m, work->limits, position, largest, &lost, error);
        NIM_TRY(forget_if_short(work, qualify_advice(status, largest, error)));
    }
    if (!m->searched)
        lost = nim_quotient_is_losing(m->quotient, nim_product_of(m->quotient, position));
    work->variant = m->searched ? "quotient and search" : NULL;
    *outcome = lost ? NIM_LOSS : NIM_WIN;
    return NIM_OK;
}

/* Offers the moves that are found to win within so many steps each. */
static nim_status try_moves(memory *m, const nim_limits *limits, const nim_position *position,
                            uint64_t steps, nim_move_sink *sink, nim_error *error) {
    const nim_rules *rules = m->quotient->rules;
    NIM_TRY(nim_position_assign(&m->after, position, error));
    nim_bits barren[NIM_MAX_FORM_HEAP / 64 + 1] = {0}; /* sizes that were tried in vain */
    for (size_t i = 0; i < position->count; i++) {
        nim_size pile = position->piles[i];
        if (nim_bits_have(barren, (uint32_t)pile))
            continue;
        size_t found = sink->answer->winning_moves.count;
        for (nim_move on_pile = {0}, move;
             nim_rules_next_move(rules, &(nim_position){&pile, 1}, &on_pile);) {
            nim_move_set(&move, i, on_pile.parts[0].take, on_pile.parts[0].left);
            NIM_TRY(nim_make_move(rules, &m->after, &move, error));
            bool lost = false;
            if (!search(m, limits, &m->after, steps, &lost) && !m->quotient->budget.paused)
                return failure_of(m, error);
            if (lost && !nim_sink_offer(sink, &move))
                return NIM_OK;
            nim_rules_revert(rules, &m->after, &move);
        }
        if (sink->answer->winning_moves.count == found)
            nim_bits_add(barren, (uint32_t)pile);
    }
    return NIM_OK;
}

/* The whole list can cost far more than the outcome did, and may meet a limit before it has a move.
 * So first take from the table the one that decided the position. That needs next to no room. */
static nim_status search_for_moves(memory *m, const nim_limits *limits,
                                   const nim_position *position, nim_move_sink *sink,
                                   nim_error *error) {
    nim_limits roomy = *limits;
    roomy.memory_bytes = UINT64_MAX;
    m->deadline = fmax(m->deadline, nim_clock() + (double)limits->seconds / HASTE);
    nim_answer spare = {0};
    NIM_TRY(try_moves(m, &roomy, position, GLANCE * (position->count + 2), &(nim_move_sink){&spare},
                      error));
    nim_status status = try_moves(m, limits, position, NIM_ALL_STEPS, sink, error);
    if (status == NIM_LIMIT && sink->answer->best_move.count == 0 && spare.best_move.count > 0)
        nim_sink_offer(sink, &spare.best_move);
    return status;
}

static nim_status winning_moves(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error) {
    memory *m = work->state;
    if (!m->searched)
        return nim_offer_quotient_moves(&m->finder, m->quotient, position, sink, error);
    return forget_if_short(work, search_for_moves(m, work->limits, position, sink, error));
}

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    const memory *m = work->state;
    if (!m->searched) {
        nim_explain_by_quotient(m->quotient, position, answer, e);
        return;
    }
    nim_add_step(e, NIM_TOPIC_THEORY, "Search down to the misère quotient",
                 "The misère quotient, of order %" PRIu32 " so far, decides every position with no "
                 "pile above %" PRIu32 ". This one has a larger pile, so play was followed until "
                 "none is left. A position is won if some move leaves the opponent a lost one. "
                 "Here %s.",
                 m->quotient->verified.order, m->quotient->last_heap,
                 answer->outcome == NIM_WIN ? "some move does" : "no move does");
}

const nim_method nim_quotient_method = {
    .name = "quotient",
    .suits = suits,
    .can_guide = true,
    .judge = judge,
    .winning_moves = winning_moves,
    .explain = explain,
    .release = release,
};
