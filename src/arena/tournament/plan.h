/* All that decides a tournament's results. It does not change while the games are played. */
#ifndef NIM_ARENA_TOURNAMENT_PLAN_H
#define NIM_ARENA_TOURNAMENT_PLAN_H

#include "arena/roster/entrant.h"
#include "arena/tournament/schedule.h"
#include "arena/tournament/starts.h"

typedef struct {
    nim_rules *rules;
    nim_limits limits; /* for the solver */
    nim_roster roster;
    nim_terms terms;
    nim_starts starts;
    uint32_t rounds;
    uint64_t seed;
    uint64_t max_timeouts; /* see conduct.h */
} nim_plan;

static inline nim_schedule nim_plan_schedule(const nim_plan *plan) {
    return (nim_schedule){plan->roster.count, plan->rounds};
}

static inline const char *nim_plan_name(const nim_plan *plan, size_t player) {
    return nim_entrant_name(plan->roster.entrants[player]);
}

/* A solver for one thread among several. `progress` is its own. */
static inline nim_status nim_plan_solver(const nim_plan *plan, nim_progress progress,
                                         nim_solver **solver, nim_error *error) {
    nim_limits limits = plan->limits;
    limits.threads = 1;
    limits.progress = progress;
    return nim_solver_new(solver, plan->rules, &limits, error);
}

#endif
