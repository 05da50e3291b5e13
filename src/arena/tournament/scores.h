/* The running totals of a tournament, and the standings that follow from them. */
#ifndef NIM_ARENA_TOURNAMENT_SCORES_H
#define NIM_ARENA_TOURNAMENT_SCORES_H

#include "arena/tournament/conduct.h"
#include "arena/tournament/rating.h"

typedef struct {
    uint64_t games, wins, chances, kept;
    nim_conduct conduct;
    nim_fault fault; /* of its first forfeit */
    nim_error reason;
} nim_tally;

typedef struct {
    size_t players;
    uint64_t games, adjudicated;
    nim_tally *tallies;  /* in the roster's order */
    uint64_t *wins;      /* a beat b wins[a * players + b] times */
    bool keeps_samples;  /* set it to have... */
    nim_results samples; /* ...the games whose moves are known */
} nim_scores;

nim_status nim_scores_start(nim_scores *scores, size_t players, nim_error *error);
nim_status nim_scores_add(nim_scores *scores, const nim_results *results, nim_error *error);
void nim_scores_free(nim_scores *scores);

/* The share of its won positions that it kept won; NAN if it never had one. */
double nim_accuracy(const nim_tally *tally);

typedef struct {
    size_t player;
    size_t rank; /* from 1; those with equal wins share one */
    const nim_tally *tally;
    nim_rating rating;
} nim_standing;

/* A row for each player, by wins and then by accuracy. The caller frees the array. */
nim_status nim_standings(const nim_scores *scores, nim_standing **standings, nim_error *error);

#endif
