/* Games on one pile at a time, by Sprague and Grundy: each pile has a nim value, and the position
 * plays as Nim does on piles of those sizes. Subtraction games are tame (Ferguson), so their values
 * decide misère play too. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/limits.h"
#include "rules/grundy.h"
#include "rules/octal.h"
#include "solve/steps.h"
#include "solve/sum.h"
#include "solve/values_moves.h"

enum {
    /* In the engine's units, which are about a processor cycle. A hunt for a period may well fail,
     * so it gets a small share of each second that is allowed. */
    HUNT_EFFORT_PER_SECOND = 250 * 1000 * 1000,
    /* After that, between looks at the pace. */
    PACE_EFFORT = 200 * 1000 * 1000,
    /* For a nim value that is only reported beside the answer. */
    ASIDE_EFFORT = 20 * 1000 * 1000,
    BARREN_SLOTS = 256,
};

typedef struct {
    nim_size pile;
    uint64_t target;
} barren_pile;

typedef struct {
    nim_values *values;
    nim_position takes; /* see nim_list_takes */
    /* A failure stands, so that the next position does not pay for it again. */
    nim_size hopeless_from; /* the least pile that it is for; 0 for none */
    nim_error why;
    barren_pile barren[BARREN_SLOTS]; /* piles that were searched in vain for a move */
} memory;

static void release(void *state) {
    nim_values_free(((memory *)state)->values);
    nim_position_free(&((memory *)state)->takes);
    free(state);
}

static nim_status recall(nim_workspace *work, memory **state, nim_error *error) {
    if (!work->state) {
        memory *made = calloc(1, sizeof *made);
        if (!made || nim_values_new(&made->values, work->rules, work->limits, error) != NIM_OK) {
            free(made);
            return NIM_OUT_OF_MEMORY(error);
        }
        work->state = made;
    }
    *state = work->state;
    return NIM_OK;
}

/* Keeps the reason for the next position. */
static nim_status give_up(memory *m, nim_size from, nim_error *error) {
    m->hopeless_from = from;
    return NIM_FAIL(error, NIM_LIMIT, "%s", m->why.message);
}

/* For a pile past the heap limit, only a period will do. */
static nim_status hunt(memory *m, const nim_limits *limits, uint64_t effort, nim_error *error) {
    if (!nim_values_may_repeat(m->values, limits->heaps)) {
        nim_error_set(&m->why,
                      "a pile is past the --heap-limit of %" PRIu64
                      ", within which this game's nim values could not prove a period; raise that "
                      "limit to the pile",
                      limits->heaps);
        return give_up(m, limits->heaps + 1, error);
    }
    nim_error why;
    nim_status status = nim_values_hunt(m->values, limits->heaps, effort, &why);
    if (m->values->period)
        return NIM_OK;
    if (status != NIM_OK && status != NIM_LIMIT)
        return NIM_FAIL(error, status, "%s", why.message);
    nim_size known = nim_values_known(m->values);
    const char *or_else = m->values->out_of_time ? ", or --time-limit for a longer hunt"
                          : status == NIM_LIMIT  ? ", and --memory-limit too"
                                                 : "";
    nim_error_set(&m->why,
                  "a pile is past the --heap-limit of %" PRIu64 ", and a hunt to heap %" PRIu64
                  " proved no period; raise that limit to the pile%s",
                  limits->heaps, known ? known - 1 : 0, or_else);
    return give_up(m, limits->heaps + 1, error);
}

/* Works up to the pile, but only while the pace so far would get there in time. */
static nim_status work_up_to(memory *m, const nim_limits *limits, nim_size pile,
                             uint64_t hunt_effort, nim_error *error) {
    double start = nim_clock();
    nim_size first = nim_values_known(m->values);
    nim_error why;
    nim_status status = nim_values_hunt(m->values, pile, hunt_effort, &why);
    for (uint64_t effort = 0;; status = nim_values_try(m->values, pile, effort, &why)) {
        if (status != NIM_LIMIT)
            return status == NIM_OK ? NIM_OK : NIM_FAIL(error, status, "%s", why.message);
        nim_size known = nim_values_known(m->values);
        double share = (double)(known - first) / (double)(pile + 1 - first);
        if (m->values->loom.effort <= effort) {
            m->why = why;
            return give_up(m, known, error);
        }
        if (effort > 0 && nim_clock() - start > share * (double)limits->seconds) {
            nim_error_set(&m->why,
                          "nim values prove no period by heap %" PRIu64
                          ", and would not reach %" PRIu64 " in time; --time-limit allows more",
                          known - 1, pile);
            /* The next position will be nearly as large, and the pace only falls. */
            double reach =
                (double)(known - first) * (double)limits->seconds / (nim_clock() - start);
            return give_up(m, first + (nim_size)(reach * 0.75) + 1, error);
        }
        effort = m->values->loom.effort + PACE_EFFORT;
    }
}

static nim_status reach(memory *m, const nim_limits *limits, nim_size pile, nim_error *error) {
    if (pile < nim_values_known(m->values))
        return NIM_OK;
    if (m->hopeless_from && pile >= m->hopeless_from)
        return give_up(m, m->hopeless_from, error);
    uint64_t seconds = limits->seconds < UINT32_MAX ? limits->seconds : UINT32_MAX;
    uint64_t effort = seconds * HUNT_EFFORT_PER_SECOND;
    return pile > limits->heaps ? hunt(m, limits, effort, error)
                                : work_up_to(m, limits, pile, effort, error);
}

static uint64_t value_of(const nim_valuation *self, nim_size pile) {
    return nim_values_at(((const memory *)self->context)->values, pile);
}

static bool moves_to(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                     nim_move_sink *sink) {
    memory *m = self->context;
    barren_pile *slot = &m->barren[pile % BARREN_SLOTS];
    if (slot->pile == pile && slot->target == target)
        return true;
    size_t found = sink->answer->winning_moves.count;
    if (!nim_offer_moves_to_value(m->values, &m->takes, index, pile, target, sink))
        return false;
    if (sink->answer->winning_moves.count == found)
        *slot = (barren_pile){pile, target};
    return true;
}

static nim_valuation valuation_for(const nim_workspace *work) {
    return (nim_valuation){
        .rules = work->rules,
        .context = work->state,
        .value = value_of,
        .moves_to = moves_to,
        .noun = "nim value",
        .why_tame = "every game with a fixed set of takes is, by a theorem of Ferguson's"};
}

/* In the other games that it suits, this method only supplies the nim value. */
static bool decides(const nim_rules *rules) {
    return nim_is_take_set(rules) ||
           (!rules->misere && (nim_is_octal(rules) || nim_is_grundy(rules)));
}

static nim_status judge(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error) {
    if (!decides(work->rules))
        return NIM_FAIL(error, NIM_LIMIT,
                        "nim values do not decide misère play in this game, and the position is "
                        "too large to search; --search-limit raises that");
    memory *m;
    NIM_TRY(recall(work, &m, error));
    nim_size largest = nim_largest_pile(position);
    NIM_TRY(reach(m, work->limits, largest, error));
    NIM_TRY(nim_list_takes(work->rules, largest, &m->takes, error));
    nim_valuation valuation = valuation_for(work);
    *outcome = nim_sum_outcome(nim_sum_of(&valuation, position), work->rules->misere);
    return NIM_OK;
}

static nim_status winning_moves(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error) {
    (void)error;
    nim_valuation valuation = valuation_for(work);
    nim_sum_winning_moves(&valuation, position, sink);
    return NIM_OK;
}

/* Where the values decide, `judge` has done all that the limits allow. */
static nim_status nim_value(nim_workspace *work, const nim_position *position, uint64_t *value,
                            nim_error *error) {
    memory *m;
    NIM_TRY(recall(work, &m, error));
    nim_size pile = nim_largest_pile(position), most = work->limits->heaps;
    if (pile >= nim_values_known(m->values) && !decides(work->rules))
        NIM_TRY(nim_values_try(m->values, pile < most ? pile : most, ASIDE_EFFORT, error));
    if (pile >= nim_values_known(m->values))
        return NIM_FAIL(error, NIM_LIMIT, "the nim value is out of reach");
    nim_valuation valuation = valuation_for(work);
    *value = nim_sum_of(&valuation, position).value;
    return NIM_OK;
}

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    (void)answer;
    const nim_values *values = ((const memory *)work->state)->values;
    nim_sum_introduce_values(work->rules, e);

    /* Small piles do not need the period, and we may not have looked for it. */
    nim_period found = nim_values_period(values);
    if (found.proved && nim_largest_pile(position) > found.last_heap)
        nim_add_text(e,
                     " From size %" PRIu64 " on, the values are proved to repeat every %" PRIu64
                     " stones.",
                     found.preperiod, found.period);
    nim_valuation valuation = valuation_for(work);
    nim_sum_add_values(&valuation, position, e);
    nim_sum_explain(&valuation, position, e);
}

const nim_method nim_values_method = {
    .name = "nim values",
    .suits = nim_values_are_quick,
    .can_guide = true,
    .judge = judge,
    .winning_moves = winning_moves,
    .explain = explain,
    .nim_value = nim_value,
    .release = release,
};
