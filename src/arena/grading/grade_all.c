#include "arena/grading/grade_all.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"

typedef struct {
    const nim_roster *roster;
    const nim_exam *exam;
    nim_solver *solver;
    const nim_limits *limits;
    nim_grade *grades;

    atomic_size_t next, done;
    atomic_bool failed;
    nim_status status; /* these two belong to the worker that set `failed` */
    nim_error *error;
} marking;

static bool count_players(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)done, (void)total;
    marking *m = context;
    return nim_report(&m->limits->progress, "players", m->done, m->roster->count, NULL) == NIM_OK;
}

static bool may_go_on(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)done, (void)total;
    return !((marking *)context)->failed;
}

static void work(void *context, unsigned worker) {
    marking *m = context;
    nim_limits limits = *m->limits;
    if (m->roster->count > 1)
        limits.progress = (nim_progress){worker ? may_go_on : count_players, m};
    nim_solver *own = NULL;
    nim_error error;
    nim_status status =
        worker ? nim_solver_new(&own, nim_solver_rules(m->solver), &limits, &error) : NIM_OK;
    for (size_t i; status == NIM_OK && !m->failed && (i = m->next++) < m->roster->count; m->done++)
        status = nim_grade_entrant(m->roster->entrants[i], m->exam, worker ? own : m->solver,
                                   &limits.progress, &m->grades[i], &error);
    if (status != NIM_OK && !atomic_exchange(&m->failed, true))
        m->status = NIM_FAIL(m->error, status, "%s", error.message);
    nim_solver_free(own);
}

nim_status nim_grade_all(const nim_roster *roster, const nim_exam *exam, nim_solver *solver,
                         const nim_limits *limits, unsigned jobs, nim_grade **grades,
                         nim_error *error) {
    if (!(*grades = calloc(roster->count, sizeof **grades)))
        return NIM_OUT_OF_MEMORY(error);
    marking m = {roster, exam, solver, limits, *grades, .error = error};
    nim_run_parallel(jobs < roster->count ? jobs : (unsigned)roster->count, work, &m);
    return m.status;
}

void nim_grades_free(nim_grade *grades, size_t count) {
    for (size_t i = 0; grades && i < count; i++)
        nim_grade_free(&grades[i]);
    free(grades);
}
