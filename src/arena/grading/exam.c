#include "arena/grading/exam.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/limits.h"
#include "rules/moving.h"

enum {
    MAX_PILES_IN_ALL = 4000000, /* so an exam of wide positions has fewer */
    MAX_GAP = 100,              /* moves between the positions that a sample keeps */
    TRIES_PER_QUESTION = 20,
    UNKNOWN_SECONDS = 10,
};

typedef struct {
    uint32_t number; /* of a question, from 1; 0 if the slot is free */
    uint32_t hash;   /* tells most other questions apart, without fetching their piles */
} slot;

typedef struct {
    nim_exam *exam;
    const nim_rules *rules;
    size_t most;
    /* A hash table of the questions. A nim_table would take 0 2 1 for 1 2, but a bot can be right
     * about one and wrong about the other. */
    slot *slots;
    size_t mask;
    bool overflowed;
    nim_position position;
} setter;

static uint32_t hash_of(const nim_position *position) {
    uint64_t hash = 0;
    for (size_t i = 0; i < position->count; i++)
        hash = (hash + position->piles[i] + 1) * UINT64_C(0x9E3779B97F4A7C15) ^ hash >> 29;
    return (uint32_t)(hash >> 32);
}

/* The slot that holds s->position, or else the free one where it belongs. */
static slot *find(const setter *s, uint32_t hash) {
    for (size_t i = hash;; i++) {
        slot *at = &s->slots[i & s->mask];
        if (!at->number ||
            (at->hash == hash &&
             nim_position_equal(&s->exam->questions[at->number - 1].position, &s->position)))
            return at;
    }
}

static nim_wide count_stones(const nim_position *position) {
    nim_wide stones = 0;
    for (size_t i = 0; i < position->count; i++)
        stones += position->piles[i];
    return stones;
}

/* Stores the piles anew, in the order of the questions and with room for so many in all. Going
 * through the questions then reads memory in order. */
static nim_status pack(nim_exam *exam, size_t room, nim_error *error) {
    nim_size *piles = malloc(room * sizeof *piles), *next = piles;
    if (!piles)
        return NIM_OUT_OF_MEMORY(error);
    for (nim_question *q = exam->questions; q < exam->questions + exam->count; q++) {
        q->position.piles = memcpy(next, q->position.piles, q->position.count * sizeof *next);
        next += q->position.count;
    }
    free(exam->piles.piles);
    exam->piles = (nim_position){piles, exam->piles.count, room};
    return NIM_OK;
}

static nim_status add_question(nim_exam *exam, const nim_position *position, nim_error *error) {
    if (!NIM_RESERVE(exam->questions, exam->capacity, exam->count + 1))
        return NIM_OUT_OF_MEMORY(error);
    size_t needed = exam->piles.count + position->count;
    if (needed > exam->piles.capacity)
        NIM_TRY(pack(exam, 2 * needed, error));
    nim_size *piles = memcpy(exam->piles.piles + exam->piles.count, position->piles,
                             position->count * sizeof *piles);
    exam->piles.count = needed;
    exam->questions[exam->count++] =
        (nim_question){{piles, position->count}, .stones = count_stones(position)};
    return NIM_OK;
}

/* Makes a question of s->position, if it is new and the game is not over. */
static nim_status keep(setter *s, nim_error *error) {
    nim_exam *exam = s->exam;
    uint32_t hash = hash_of(&s->position);
    slot *place = find(s, hash);
    if (place->number || !nim_rules_can_move(s->rules, &s->position))
        return NIM_OK;
    s->overflowed = exam->count == s->most || exam->piles.count > MAX_PILES_IN_ALL;
    if (s->overflowed)
        return NIM_OK;
    NIM_TRY(add_question(exam, &s->position, error));
    *place = (slot){(uint32_t)exam->count, hash};
    return NIM_OK;
}

static nim_status begin(setter *s, const nim_position *start, nim_error *error) {
    nim_exam_free(s->exam);
    memset(s->slots, 0, (s->mask + 1) * sizeof *s->slots);
    NIM_TRY(nim_position_assign(&s->position, start, error));
    return keep(s, error);
}

/* Breadth first: the questions are their own queue. */
static nim_status list_all(setter *s, nim_error *error) {
    for (size_t i = 0; i < s->exam->count && !s->overflowed; i++) {
        NIM_TRY(nim_position_assign(&s->position, &s->exam->questions[i].position, error));
        nim_move move = {0};
        while (!s->overflowed && nim_rules_next_move(s->rules, &s->position, &move)) {
            NIM_TRY(nim_make_move(s->rules, &s->position, &move, error));
            NIM_TRY(keep(s, error));
            nim_rules_revert(s->rules, &s->position, &move);
        }
    }
    return NIM_OK;
}

/* Plays the move many times over, leaving a pile of any order of magnitude: three stones at a time,
 * a walk from 10^18 would never see an endgame. A move that is legal at both ends of such a run is
 * legal all along it. */
static void hurry(setter *s, const nim_move *move, nim_random *random) {
    nim_size times = NIM_MAX_STONES;
    for (const nim_part *part = move->parts; part < move->parts + move->count; part++) {
        nim_size fits = part->left ? 0 : s->position.piles[part->index] / part->take;
        times = fits < times ? fits : times;
    }
    if (times < 8)
        return;
    uint64_t halvings = nim_random_below(random, (uint64_t)(64 - __builtin_clzll(times)));
    times -= 1 + nim_random_below(random, times >> halvings);
    nim_move run = *move;
    for (size_t i = 0; i < run.count; i++)
        run.parts[i].take *= times;
    nim_make_move(s->rules, &s->position, &run, NULL);
    if (nim_rules_check_move(s->rules, &s->position, move, NULL) != NIM_OK)
        nim_rules_revert(s->rules, &s->position, &run);
}

/* The positions of random games from the start. */
static nim_status sample(setter *s, const nim_position *start, uint64_t seed, nim_error *error) {
    nim_random random = nim_random_stream(seed, 0);
    size_t gap = start->count / 8 < MAX_GAP ? 1 + start->count / 8 : MAX_GAP;
    for (size_t step = 1; step < s->most * TRIES_PER_QUESTION * gap && !s->overflowed; step++) {
        nim_move move;
        if (!nim_rules_sample_move(s->rules, &s->position, &random, &move)) {
            NIM_TRY(nim_position_assign(&s->position, start, error));
            continue;
        }
        if (nim_random_below(&random, 2))
            hurry(s, &move, &random);
        NIM_TRY(nim_make_move(s->rules, &s->position, &move, error));
        if (nim_random_below(&random, gap) == 0)
            NIM_TRY(keep(s, error));
    }
    return NIM_OK;
}

static nim_status collect(setter *s, const nim_position *start, uint64_t seed, nim_error *error) {
    NIM_TRY(begin(s, start, error));
    NIM_TRY(list_all(s, error));
    if (!s->overflowed)
        return NIM_OK;
    NIM_TRY(begin(s, start, error));
    s->exam->sampled = true;
    return sample(s, start, seed, error);
}

static int by_stones(const void *first, const void *second) {
    const nim_question *x = first, *y = second;
    if (x->stones != y->stones)
        return x->stones < y->stones ? -1 : 1;
    const nim_position *a = &x->position, *b = &y->position;
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    for (size_t i = 0; i < a->count; i++)
        if (a->piles[i] != b->piles[i])
            return a->piles[i] > b->piles[i] ? -1 : 1;
    return 0;
}

/* The solver may spend its whole time limit on each position that is beyond it. Once it has wasted
 * enough, the larger positions stay unknown. */
static nim_status mark(nim_exam *exam, nim_solver *solver, nim_error *error) {
    double wasted = 0;
    for (nim_question *q = exam->questions; q < exam->questions + exam->count; q++) {
        double began = nim_clock();
        if (wasted < UNKNOWN_SECONDS)
            NIM_TRY(nim_solve_outcome(solver, &q->position, &q->outcome, error));
        wasted += q->outcome == NIM_UNKNOWN ? nim_clock() - began : 0;
        exam->winning += q->outcome == NIM_WIN;
        exam->unknown += q->outcome == NIM_UNKNOWN;
    }
    return NIM_OK;
}

nim_status nim_exam_set(nim_exam *exam, nim_solver *solver, const nim_position *start, size_t most,
                        uint64_t seed, nim_error *error) {
    setter s = {exam, nim_solver_rules(solver), most, .mask = 1};
    NIM_TRY(nim_rules_check_position(s.rules, start, error));
    while (s.mask / 2 < most && s.mask / 2 < MAX_PILES_IN_ALL)
        s.mask = 2 * s.mask + 1;
    s.slots = calloc(s.mask + 1, sizeof *s.slots);
    nim_status status = s.slots ? collect(&s, start, seed, error) : NIM_OUT_OF_MEMORY(error);
    free(s.slots);
    nim_position_free(&s.position);
    exam->seed = seed;
    if (status != NIM_OK || exam->count == 0)
        return status;
    qsort(exam->questions, exam->count, sizeof *exam->questions, by_stones);
    NIM_TRY(pack(exam, exam->piles.count, error));
    return mark(exam, solver, error);
}

void nim_exam_free(nim_exam *exam) {
    nim_position_free(&exam->piles);
    free(exam->questions);
    *exam = (nim_exam){0};
}
