/* Ratings on the Elo scale: a lead of 400 points is odds of ten to one. */
#ifndef NIM_ARENA_TOURNAMENT_RATING_H
#define NIM_ARENA_TOURNAMENT_RATING_H

#include <nimsum/base.h>

enum {
    NIM_MEAN_RATING = 1500
};

/* To a tenth of a point, with a 95% interval. Always finite. */
typedef struct {
    double value, low, high;
} nim_rating;

/* Player a beat player b wins[a * players + b] times. */
nim_status nim_rate(const uint64_t *wins, size_t players, nim_rating *ratings, nim_error *error);

#endif
