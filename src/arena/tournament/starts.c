#include "arena/tournament/starts.h"

#include "base/error.h"

enum {
    TRIES = 200,
    RECENT = 16, /* a start should differ from this many before it */
};

/* What is asked of a start, the most pressing last. */
enum {
    IS_FRESH = 1,
    IS_LARGE = 2,
    HAS_OUTCOME = 4,
    IS_IDEAL = IS_FRESH | IS_LARGE | HAS_OUTCOME,
};

static nim_status check_playable(const nim_rules *rules, const nim_position *position,
                                 nim_error *error) {
    NIM_TRY(nim_rules_check_position(rules, position, error));
    if (position->count > NIM_MAX_START_PILES)
        return NIM_REJECT(error, "a tournament starts from at most %d piles", NIM_MAX_START_PILES);
    if (!nim_rules_can_move(rules, position))
        return NIM_REJECT(error, "there is no legal move at the start; --start gives other piles");
    return NIM_OK;
}

/* Admits the position that lies just past the last. */
static nim_status admit(nim_starts *starts, nim_solver *solver, nim_error *error) {
    nim_outcome outcome;
    NIM_TRY(nim_solve_outcome(solver, &starts->positions[starts->count++], &outcome, error));
    starts->won += outcome == NIM_WIN;
    starts->lost += outcome == NIM_LOSS;
    return NIM_OK;
}

nim_status nim_starts_fix(nim_starts *starts, nim_solver *solver, const nim_position *position,
                          nim_error *error) {
    NIM_TRY(check_playable(nim_solver_rules(solver), position, error));
    NIM_TRY(nim_position_assign(&starts->positions[0], position, error));
    return admit(starts, solver, error);
}

static bool is_fresh(const nim_starts *starts, const nim_position *position) {
    for (size_t back = 1; back <= RECENT && back <= starts->count; back++)
        if (nim_position_equal(&starts->positions[starts->count - back], position))
            return false;
    return true;
}

/* Deals new piles, and says whether they hold at least half of the stones in `top`. */
static bool deal(nim_position *position, const nim_position *top, nim_random *random) {
    double surplus = 0;
    for (size_t i = 0; i < top->count; i++) {
        position->piles[i] = top->piles[i] ? 1 + nim_random_below(random, top->piles[i]) : 0;
        surplus += (double)position->piles[i] - (double)top->piles[i] / 2;
    }
    return surplus >= 0;
}

static nim_status add_start(nim_starts *starts, nim_solver *solver, const nim_position *top,
                            nim_position *dealt, nim_random *random, nim_error *error) {
    nim_position *best = &starts->positions[starts->count];
    nim_outcome wanted = starts->count % 2 ? NIM_LOSS : NIM_WIN, outcome;
    NIM_TRY(nim_position_assign(best, top, error));
    for (int tries = 0, best_merit = 0; tries < TRIES && best_merit < IS_IDEAL; tries++) {
        int merit = deal(dealt, top, random) ? IS_LARGE : 0;
        if (check_playable(nim_solver_rules(solver), dealt, NULL) != NIM_OK)
            continue;
        NIM_TRY(nim_solve_outcome(solver, dealt, &outcome, error));
        merit |= (outcome == wanted ? HAS_OUTCOME : 0) | (is_fresh(starts, dealt) ? IS_FRESH : 0);
        if (merit > best_merit) {
            best_merit = merit;
            NIM_TRY(nim_position_assign(best, dealt, error));
        }
    }
    return admit(starts, solver, error);
}

nim_status nim_starts_mix(nim_starts *starts, nim_solver *solver, const nim_position *top,
                          uint32_t rounds, uint64_t seed, nim_error *error) {
    NIM_TRY(check_playable(nim_solver_rules(solver), top, error));
    nim_random random = nim_random_stream(seed, 0);
    nim_position dealt = {0};
    nim_status status = nim_position_assign(&dealt, top, error);
    while (status == NIM_OK && starts->count < rounds / 2 && starts->count < NIM_MAX_STARTS)
        status = add_start(starts, solver, top, &dealt, &random, error);
    nim_position_free(&dealt);
    return status;
}

void nim_starts_free(nim_starts *starts) {
    for (size_t i = 0; i < NIM_MAX_STARTS; i++)
        nim_position_free(&starts->positions[i]);
    *starts = (nim_starts){0};
}
