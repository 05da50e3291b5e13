/* Threads take heats in order and may finish them in any order; results are scored in order.
 *
 * One heat can depend on another in one way: a bot may be retired. A thread plays on the conduct
 * that is scored when it begins. If the heats before its own then prove that wrong in a way that
 * could matter, the heat is played again. That happens only around a retirement. */
#include "arena/tournament/run.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "arena/tournament/referee.h"
#include "base/error.h"
#include "base/parallel.h"

enum {
    SLOTS_A_THREAD = 4, /* how far play may run ahead of scoring */
    SPARE_FILES = 32,
    NAP_NANOSECONDS = 50000000,
};

typedef struct {
    enum {
        WAITING,
        PLAYING,
        PLAYED
    } state;
    nim_heat heat;
    nim_conduct *assumed, *reached; /* each player's, as the heat began and ended */
    nim_results results;
} slot;

typedef struct {
    const nim_plan *plan;
    const nim_progress *progress;
    atomic_uint_least64_t games_played;
    atomic_bool stopped;

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    nim_scores *scores;
    nim_store *store;
    nim_heat upcoming; /* has no games once all are dealt */
    slot *slots;       /* a ring */
    size_t slot_count;
    uint64_t dealt, scored; /* heats */
    nim_status status;
    nim_error *error;
} run;

typedef struct {
    run *run;
    bool is_caller;
} worker;

/* Keeps the first failure. The lock is held. */
static void check(run *r, nim_status status, const nim_error *error) {
    if (status == NIM_OK || r->status != NIM_OK)
        return;
    r->status = NIM_FAIL(r->error, status, "%s", error->message);
    r->stopped = true;
}

static bool pulse(void *context, uint64_t games) {
    const worker *w = context;
    run *r = w->run;
    uint64_t played = atomic_fetch_add(&r->games_played, games) + games;
    if (w->is_caller) {
        nim_error error;
        uint64_t total = nim_schedule_games(nim_plan_schedule(r->plan));
        if (r->progress->report &&
            !r->progress->report(r->progress->context, "games", played, total))
            r->stopped = true;
        if (r->store && pthread_mutex_trylock(&r->lock) == 0) {
            check(r, nim_store_save_if_due(r->store, &error), &error);
            pthread_mutex_unlock(&r->lock);
        }
    }
    return !r->stopped;
}

/* Whether the heat would have gone the same way on the true conduct. */
static bool stands(const run *r, const slot *s) {
    for (size_t i = 0; i < r->plan->roster.count; i++) {
        const nim_conduct *assumed = &s->assumed[i], *reached = &s->reached[i];
        const nim_conduct *known = &r->scores->tallies[i].conduct;
        bool took_part = reached->moves > assumed->moves || reached->forfeits > assumed->forfeits;
        bool was_right = known->forfeits == assumed->forfeits && !known->moves == !assumed->moves;
        if (!took_part || was_right || nim_is_retired(assumed, r->plan->max_timeouts))
            continue;
        nim_conduct at_worst = {assumed->moves,
                                known->forfeits + reached->forfeits - assumed->forfeits,
                                known->timeouts + reached->timeouts - assumed->timeouts};
        if (nim_is_retired(&at_worst, r->plan->max_timeouts))
            return false;
    }
    return true;
}

static void score_what_is_ready(run *r) {
    for (; r->scored < r->dealt && r->status == NIM_OK; r->scored++) {
        slot *s = &r->slots[r->scored % r->slot_count];
        if (s->state != PLAYED)
            return;
        if (!stands(r, s)) {
            s->state = WAITING;
            atomic_fetch_sub(&r->games_played, s->heat.games);
            return;
        }
        nim_error error;
        check(r, nim_scores_add(r->scores, &s->results, &error), &error);
        if (r->store)
            check(r, nim_store_add(r->store, s->heat.first_game, &s->results, &error), &error);
    }
}

/* A heat to play again, or else the next. NULL if there is none for now. */
static slot *take_heat(run *r) {
    slot *s = &r->slots[r->scored % r->slot_count];
    if (r->scored == r->dealt || s->state != WAITING) {
        if (r->upcoming.games == 0 || r->dealt - r->scored == r->slot_count)
            return NULL;
        s = &r->slots[r->dealt++ % r->slot_count];
        s->heat = r->upcoming;
        nim_schedule_next(nim_plan_schedule(r->plan), &r->upcoming);
    }
    s->state = PLAYING;
    for (size_t i = 0; i < r->plan->roster.count; i++)
        s->assumed[i] = s->reached[i] = r->scores->tallies[i].conduct;
    return s;
}

/* Waits for a change, but keeps the progress line moving. */
static void nap(worker *w) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NAP_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&w->run->changed, &w->run->lock, &until);
    pthread_mutex_unlock(&w->run->lock);
    pulse(w, 0);
    pthread_mutex_lock(&w->run->lock);
}

static void work(void *context, unsigned number) {
    run *r = context;
    worker w = {r, number == 0};
    nim_error error;
    nim_referee *referee;
    nim_status status = nim_referee_new(&referee, r->plan, pulse, &w, &error);
    pthread_mutex_lock(&r->lock);
    check(r, status, &error);
    while (!r->stopped && (r->upcoming.games > 0 || r->scored < r->dealt)) {
        slot *s = take_heat(r);
        if (!s) {
            nap(&w);
            continue;
        }
        pthread_mutex_unlock(&r->lock);
        status = nim_referee_play(referee, &s->heat, s->reached, &s->results, &error);
        pthread_mutex_lock(&r->lock);
        check(r, status, &error);
        s->state = PLAYED;
        score_what_is_ready(r);
        pthread_cond_broadcast(&r->changed);
    }
    pthread_mutex_unlock(&r->lock);
    nim_referee_free(referee);
}

static unsigned fit_within(unsigned jobs, int resource, rlim_t spare, rlim_t each) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur >= spare + jobs * each)
        return jobs;
    return limit.rlim_cur < spare + each ? 1 : (unsigned)((limit.rlim_cur - spare) / each);
}

/* Half of the processes are left to the user's other work, and to the bots' own threads. */
static unsigned affordable_jobs(const nim_plan *plan, unsigned jobs) {
    rlim_t programs = 0, at_once = nim_schedule_band(nim_plan_schedule(plan)) + 1;
    for (size_t i = 0; i < plan->roster.count && programs < at_once; i++)
        programs += nim_entrant_is_program(plan->roster.entrants[i]);
    if (programs == 0)
        return jobs;
    jobs = fit_within(jobs, RLIMIT_NOFILE, SPARE_FILES, (programs + 1) * NIM_FILES_PER_BOT);
    return fit_within(jobs, RLIMIT_NPROC, 0, 2 * programs * NIM_PROCESSES_PER_BOT);
}

static nim_status find_upcoming(run *r, nim_error *error) {
    while (nim_schedule_next(nim_plan_schedule(r->plan), &r->upcoming) &&
           r->upcoming.first_game < r->scores->games)
        continue;
    if (r->upcoming.first_game == r->scores->games)
        return NIM_OK;
    return NIM_REJECT(error, "the database is damaged: some of its games are missing");
}

nim_status nim_run_tournament(const nim_plan *plan, unsigned jobs, const nim_progress *progress,
                              nim_scores *scores, nim_store *store, nim_error *error) {
    jobs = affordable_jobs(plan, jobs);
    run r = {
        .plan = plan,
        .progress = progress,
        .games_played = scores->games,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .scores = scores,
        .store = store,
        .slot_count = jobs == 1 ? 1 : (size_t)jobs * SLOTS_A_THREAD,
        .error = error,
    };
    NIM_TRY(find_upcoming(&r, error));
    size_t players = plan->roster.count;
    r.slots = calloc(r.slot_count, sizeof *r.slots);
    nim_conduct *conduct = calloc(2 * r.slot_count * players, sizeof *conduct);
    if (r.slots && conduct) {
        for (size_t i = 0; i < r.slot_count; i++) {
            r.slots[i].assumed = conduct + 2 * i * players;
            r.slots[i].reached = r.slots[i].assumed + players;
        }
        nim_run_parallel(jobs, work, &r);
        for (size_t i = 0; i < r.slot_count; i++)
            nim_results_free(&r.slots[i].results);
    } else {
        r.status = NIM_OUT_OF_MEMORY(error);
    }
    free(conduct);
    free(r.slots);
    if (r.status == NIM_OK && r.stopped)
        r.status = NIM_FAIL(error, NIM_CANCELLED, "interrupted");
    nim_error unsaved;
    if (store)
        check(&r, nim_store_save(store, &unsaved), &unsaved);
    return r.status;
}
