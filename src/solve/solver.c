/* Puts an answer together from the methods that suit the game. */
#include <stdlib.h>

#include "base/error.h"
#include "rules/family.h"
#include "solve/method.h"
#include "solve/pace.h"

struct nim_solver {
    nim_rules *rules;
    nim_limits limits;
    size_t count;
    nim_helper helpers[NIM_MAX_METHODS];
    nim_helper *judge; /* the one that decided the last position */
};

nim_status nim_solver_new(nim_solver **solver, const nim_rules *rules, const nim_limits *limits,
                          nim_error *error) {
    *solver = NULL;
    nim_solver *made = calloc(1, sizeof *made);
    if (!made || nim_rules_clone(&made->rules, rules, error) != NIM_OK) {
        free(made);
        return NIM_OUT_OF_MEMORY(error);
    }
    made->limits = limits ? *limits : nim_default_limits();
    const nim_method *method;
    for (size_t i = 0; (method = nim_method_at(i)); i++)
        if (method->suits(rules))
            made->helpers[made->count++] = (nim_helper){method, {made->rules, &made->limits, NULL}};
    *solver = made;
    return NIM_OK;
}

const nim_rules *nim_solver_rules(const nim_solver *solver) {
    return solver->rules;
}

nim_status nim_solver_check_rules(const nim_solver *solver, const nim_rules *rules,
                                  nim_error *error) {
    if (!solver)
        return NIM_REJECT(error, "a solver is needed");
    if (!nim_rules_equal(solver->rules, rules))
        return NIM_REJECT(error, "the solver was made for other rules than the game's");
    return NIM_OK;
}

void nim_solver_free(nim_solver *solver) {
    if (!solver)
        return;
    for (nim_helper *h = solver->helpers; h < solver->helpers + solver->count; h++)
        if (h->work.state)
            h->method->release(h->work.state);
    nim_rules_free(solver->rules);
    free(solver);
}

/* When no method knows, `reason` is that of the last one before the search: the strongest that
 * was made for this game, so the one whose limit is worth raising. */
static nim_status judge(nim_solver *solver, const nim_position *position, nim_outcome *outcome,
                        nim_error *reason, nim_error *error) {
    NIM_TRY(nim_rules_check_piles(solver->rules, position, error));
    for (size_t i = 0; i < solver->count; i++) {
        nim_helper *h = solver->judge = &solver->helpers[i];
        nim_error why;
        nim_status status = h->method->judge(&h->work, position, outcome, &why);
        if (status == NIM_OK)
            return NIM_OK;
        if (status != NIM_LIMIT)
            return NIM_FAIL(error, status, "%s", why.message);
        if (reason && (i == 0 || i + 1 < solver->count))
            *reason = why;
    }
    *outcome = NIM_UNKNOWN;
    return NIM_OK;
}

nim_status nim_solve_outcome(nim_solver *solver, const nim_position *position, nim_outcome *outcome,
                             nim_error *error) {
    return judge(solver, position, outcome, NULL, error);
}

static nim_status find_winning_moves(nim_helper *h, const nim_position *position, size_t max_moves,
                                     nim_answer *answer, nim_error *error) {
    /* There can be 10^18 of them, so the list too keeps within the memory limit. */
    uint64_t room = h->work.limits->memory_bytes / sizeof(nim_move);
    nim_move_sink sink = {answer, max_moves < room ? max_moves : (size_t)room, NIM_OK};
    nim_status status = h->method->winning_moves(&h->work, position, &sink, error);
    if (sink.status != NIM_OK)
        return NIM_OUT_OF_MEMORY(error);
    answer->more_moves |= status == NIM_LIMIT;
    return status == NIM_LIMIT ? NIM_OK : status;
}

static nim_status find_pace(nim_solver *solver, const nim_position *position, nim_answer *answer,
                            nim_error *error) {
    nim_helper *own = solver->judge, *search = &solver->helpers[solver->count - 1];
    if (own != search && own->method->pace)
        NIM_TRY(own->method->pace(&own->work, position, answer, error));
    search->work.guide = own->method->can_guide && !own->work.variant ? own : NULL;
    if (!answer->has_distance)
        NIM_TRY(search->method->pace(&search->work, position, answer, error));
    if (!answer->has_distance && answer->outcome == NIM_LOSS)
        nim_stall(solver->rules, position, &answer->best_move);
    return NIM_OK;
}

static nim_status find_nim_value(nim_solver *solver, const nim_position *position,
                                 nim_answer *answer, nim_error *error) {
    for (nim_helper *h = solver->helpers; h < solver->helpers + solver->count; h++) {
        if (!h->method->nim_value)
            continue;
        nim_status status = h->method->nim_value(&h->work, position, &answer->nim_value, error);
        answer->has_nim_value = status == NIM_OK;
        if (status != NIM_LIMIT)
            return status;
    }
    return NIM_OK;
}

nim_status nim_solve(nim_solver *solver, const nim_position *position, size_t max_moves,
                     nim_answer *answer, nim_error *error) {
    answer->outcome = NIM_UNKNOWN;
    answer->method = NULL;
    answer->reason.message[0] = '\0';
    answer->winning_moves.count = answer->best_move.count = 0;
    answer->more_moves = answer->has_distance = answer->has_nim_value = false;

    NIM_TRY(judge(solver, position, &answer->outcome, &answer->reason, error));
    if (answer->outcome != NIM_UNKNOWN) {
        const char *variant = solver->judge->work.variant;
        answer->method = variant ? variant : solver->judge->method->name;
        answer->reason.message[0] = '\0';
        if (answer->outcome == NIM_WIN)
            NIM_TRY(find_winning_moves(solver->judge, position, max_moves, answer, error));
        NIM_TRY(find_pace(solver, position, answer, error));
    }
    return find_nim_value(solver, position, answer, error);
}

void nim_solver_explain_method(nim_solver *solver, const nim_position *position,
                               const nim_answer *answer, nim_explanation *explanation) {
    solver->judge->method->explain(&solver->judge->work, position, answer, explanation);
}
