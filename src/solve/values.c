/* Games on one pile at a time, by Sprague and Grundy: each pile has a nim value, and the position
 * plays as Nim does on piles of those sizes. Subtraction games are tame (Ferguson), so their values
 * decide misère play too. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "rules/grundy.h"
#include "rules/octal.h"
#include "solve/steps.h"
#include "solve/sum.h"
#include "solve/values_moves.h"

enum {
    /* In the engine's units, which are about a processor cycle. A hunt for a period may well fail,
     * so it gets a small share of each second that is allowed. */
    HUNT_EFFORT_PER_SECOND = 100 * 1000 * 1000,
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
    /* A failure stands, so that the next position does not pay for it again. Empty for none. */
    nim_error hunt_failure, work_failure;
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

static nim_size largest_pile(const nim_position *position) {
    nim_size largest = 0;
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i] > largest)
            largest = position->piles[i];
    return largest;
}

static nim_status refuse(const nim_error *reason, nim_error *error) {
    return NIM_FAIL(error, NIM_LIMIT, "%s", reason->message);
}

/* For a pile past the heap limit, only a period will do. */
static nim_status hunt(memory *m, const nim_limits *limits, nim_error *error) {
    if (m->hunt_failure.message[0])
        return refuse(&m->hunt_failure, error);
    nim_status status = NIM_OK;
    if (nim_values_may_repeat(m->values, limits->heaps)) {
        uint64_t seconds = limits->seconds < UINT32_MAX ? limits->seconds : UINT32_MAX;
        nim_error why;
        status = nim_values_try(m->values, limits->heaps, seconds * HUNT_EFFORT_PER_SECOND, &why);
        if (status != NIM_OK && status != NIM_LIMIT)
            return NIM_FAIL(error, status, "%s", why.message);
        if (m->values->period)
            return NIM_OK;
        if (status == NIM_LIMIT)
            nim_error_set(&m->hunt_failure,
                          "a pile is past the --heap-limit of %" PRIu64 ", and %s", limits->heaps,
                          why.message);
    }
    if (status == NIM_OK)
        nim_error_set(&m->hunt_failure,
                      "nim values go up to heap %" PRIu64
                      " and prove no period; --heap-limit raises that",
                      limits->heaps);
    return refuse(&m->hunt_failure, error);
}

static nim_status reach(memory *m, const nim_limits *limits, nim_size pile, nim_error *error) {
    if (pile < nim_values_known(m->values))
        return NIM_OK;
    if (pile > limits->heaps)
        return hunt(m, limits, error);
    if (m->work_failure.message[0])
        return refuse(&m->work_failure, error);
    nim_error why;
    nim_status status = nim_values_extend(m->values, pile, &why);
    if (status == NIM_LIMIT)
        m->work_failure = why;
    return status == NIM_OK ? NIM_OK : NIM_FAIL(error, status, "%s", why.message);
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

static bool suits(const nim_rules *rules) {
    return nim_rules_have_values(rules);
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
    nim_size largest = largest_pile(position);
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
    nim_size pile = largest_pile(position), most = work->limits->heaps;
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
    nim_add_step(e, NIM_TOPIC_VALUES, "Find each pile's nim value",
                 "A pile's nim value is the least number that is not the value of anything that "
                 "one move can leave of it, so a pile without a move has the value 0. ");
    if (work->rules->traits.splits)
        nim_add_text(e, "Two piles together have the xor of their values. ");
    nim_add_text(e, "A pile of value V plays like a Nim pile of V stones.");

    /* Small piles do not need the period, and we may not have looked for it. */
    nim_period found = nim_values_period(values);
    if (found.proved && largest_pile(position) > found.last_heap)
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
    .suits = suits,
    .can_guide = true,
    .judge = judge,
    .winning_moves = winning_moves,
    .explain = explain,
    .nim_value = nim_value,
    .release = release,
};
