/* Heap by heap: keep the monoid if it will do, and otherwise mend candidates until one is right. */
#include "misere/engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/limits.h"
#include "misere/cuts.h"
#include "misere/period.h"
#include "misere/refine.h"

enum {
    MAX_HEAP = 1 << 30
};

/* With no heap but 0, the one element is the empty position, which the player to move has won. */
static bool start(nim_quotient *q) {
    nim_limits limits = nim_default_limits();
    nim_budget_open(&q->budget, &limits, INFINITY, NIM_ALL_STEPS);
    q->budget.work = "heaps in the misère quotient";
    nim_candidate *c = &q->verified;
    if (!nim_candidate_start(c, &q->budget, 1, 0) || !NIM_TAKE_ZEROS(&c->pool, c->times[0], 1))
        return false;
    c->reps[0] = (nim_rep){0};
    return nim_name_elements(c, &q->names);
}

nim_status nim_quotient_new(nim_quotient **quotient, const nim_rules *rules, nim_error *error) {
    *quotient = NULL;
    if (!nim_is_heap_game(rules))
        return NIM_REJECT(error, "a misère quotient needs a game in which each pile is played by "
                                 "itself, and here a move can change two piles or more");
    nim_quotient *q = calloc(1, sizeof *q);
    if (!q || nim_rules_clone(&q->rules, rules, error) != NIM_OK || !start(q)) {
        nim_quotient_free(q);
        return NIM_OUT_OF_MEMORY(error);
    }
    *quotient = q;
    return NIM_OK;
}

void nim_quotient_drop_trial(nim_quotient *q) {
    nim_verifier_free(&q->verifier);
    nim_candidate_free(&q->trial);
    q->largest_trial = 0;
}

void nim_quotient_free(nim_quotient *quotient) {
    if (!quotient)
        return;
    nim_quotient_drop_trial(quotient);
    nim_candidate_free(&quotient->verified);
    nim_pool_free(&quotient->names.pool);
    nim_rules_free(quotient->rules);
    free(quotient);
}

/* Replaces the trial with one that mends `c`'s fault, or, if that is NULL, gives `c` a heap. */
static bool make_trial(nim_quotient *q, const nim_candidate *c, const nim_heaps *fault) {
    uint32_t next_heap = c->last_heap + 1;
    nim_heaps settled = fault ? *fault : (nim_heaps){&next_heap, 1}, floor = {NULL, settled.count};
    nim_candidate better = {0};
    if (!(fault ? nim_mend_fault(q->rules, c, fault, &better)
                : nim_free_next_heap(q->rules, c, &better)) ||
        !NIM_TAKE(&better.pool, floor.heaps, floor.count)) {
        nim_candidate_free(&better);
        return false;
    }
    memcpy(floor.heaps, settled.heaps, floor.count * sizeof *floor.heaps);
    nim_candidate_free(&q->trial);
    q->trial = better;
    q->floor = floor;
    if (q->largest_trial < better.order)
        q->largest_trial = better.order;
    return true;
}

/* Adds the next heap if the monoid can stay as it is, and otherwise makes the first trial. */
static bool try_same_monoid(nim_quotient *q) {
    nim_candidate *c = &q->verified;
    nim_heaps fault;
    bool added;
    bool ok = (q->verifier.c || nim_verify(&q->verifier, q->rules, c, &(nim_heaps){0}, &fault)) &&
              nim_verify_next_heap(&q->verifier, &added, &fault);
    if (ok && added && fault.count == 0)
        return true;
    c->last_heap = q->last_heap;
    nim_verifier_free(&q->verifier);
    return ok && make_trial(q, c, NULL);
}

/* The trial has passed, and the verifier goes on with it. */
static bool adopt_trial(nim_quotient *q) {
    nim_names names;
    if (!nim_name_elements(&q->trial, &names))
        return false;
    nim_pool_free(&q->names.pool);
    q->names = names;
    nim_candidate_free(&q->verified);
    q->verified = q->trial;
    q->verifier.c = &q->verified;
    q->trial = (nim_candidate){0};
    q->largest_trial = 0;
    return true;
}

/* Adopts the trial if it is right, and otherwise mends its least fault. */
static bool test_trial(nim_quotient *q) {
    nim_heaps fault;
    bool ok = nim_verify(&q->verifier, q->rules, &q->trial, &q->floor, &fault);
    if (ok && fault.count == 0 && adopt_trial(q))
        return true;
    ok = ok && fault.count > 0 && make_trial(q, &q->trial, &fault);
    nim_verifier_free(&q->verifier);
    return ok;
}

bool nim_quotient_advance(nim_quotient *q, nim_size heap) {
    nim_proof_rule rule = nim_misere_proof_rule(q->rules);
    while (!nim_quotient_covers(q, heap)) {
        q->budget.done = q->last_heap;
        if (q->last_heap == MAX_HEAP)
            return nim_budget_fail(&q->budget, NIM_LIMIT, "no heap can be above 2^30");
        if (!(q->trial.order ? test_trial(q) : try_same_monoid(q)))
            return false;
        uint32_t last = q->last_heap = q->verified.last_heap;
        /* A check may read every heap's value, so checks thin out as the heaps grow. */
        if (last >= q->next_period_check || last == heap) {
            q->next_period_check = last + 1 + last / 128;
            nim_prove_heap_period(&q->verified, rule, &q->period, &q->preperiod);
        }
    }
    return true;
}

nim_status nim_quotient_extend(nim_quotient *quotient, nim_size heap, const nim_limits *limits,
                               nim_error *error) {
    nim_limits within = limits ? *limits : nim_default_limits();
    nim_budget *budget = &quotient->budget;
    nim_budget_open(budget, &within, nim_clock() + (double)within.seconds, NIM_ALL_STEPS);
    if (nim_quotient_advance(quotient, heap))
        return NIM_OK;
    return NIM_FAIL(error, budget->status, "%s", budget->reason.message);
}

nim_quotient_summary nim_quotient_summarise(const nim_quotient *quotient) {
    const nim_candidate *c = &quotient->verified;
    nim_quotient_summary summary = {
        .complete = quotient->period > 0,
        .order = c->order,
        .generator_count = quotient->names.letter_count,
        .last_heap = quotient->last_heap,
        .period = quotient->period,
        .preperiod = quotient->preperiod,
        .candidate_order = quotient->trial.order,
        .largest_candidate_order = quotient->largest_trial,
    };
    for (nim_element x = 0; x < c->order; x++)
        summary.losing_count += c->losing[x];
    const nim_heaps *floor = &quotient->floor;
    for (size_t i = 0; quotient->trial.order > 0 && i < floor->count; i++)
        summary.candidate_copies += floor->heaps[i] > quotient->last_heap;
    return summary;
}

bool nim_quotient_covers(const nim_quotient *quotient, nim_size heap) {
    return heap <= quotient->last_heap || quotient->period > 0;
}

nim_element nim_quotient_value(const nim_quotient *quotient, nim_size heap) {
    if (heap > quotient->last_heap && quotient->period == 0)
        return NIM_NO_ELEMENT;
    if (heap > quotient->last_heap)
        heap = quotient->preperiod + (heap - quotient->preperiod) % quotient->period;
    return quotient->verified.values[heap];
}

nim_element nim_quotient_multiply(const nim_quotient *quotient, nim_element x, nim_element y) {
    return nim_candidate_multiply(&quotient->verified, x, y);
}

bool nim_quotient_is_losing(const nim_quotient *quotient, nim_element x) {
    return quotient->verified.losing[x];
}
