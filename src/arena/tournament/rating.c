/* The Bradley-Terry model: a beats b with chance 1 / (1 + exp(strength[b] - strength[a])). Unlike
 * Elo's updates, its fit does not depend on the order of the games.
 *
 * Left to itself the fit sends a player who never loses to infinity, so each strength has a wide
 * normal prior. Newton's method finds the most probable strengths, and the curvature there gives
 * their variances (Laplace's approximation). */
#include "arena/tournament/rating.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"

#define POINTS (400 / M_LN10) /* in one unit of strength */

static const double prior_variance = (500 / POINTS) * (500 / POINTS);
static const double deviations_for_95 = 1.96, precision = 1e-6;

enum {
    MAX_STEPS = 200
};

typedef struct {
    size_t n;
    const uint64_t *wins;
    double *strength, *vector, *matrix; /* only the matrix's lower triangle is used */
} fit;

/* Puts the gradient of the log posterior in `vector`, and minus its Hessian in `matrix`. */
static void differentiate(fit *f) {
    size_t n = f->n;
    for (size_t a = 0; a < n; a++) {
        f->vector[a] = -f->strength[a] / prior_variance;
        f->matrix[a * n + a] = 1 / prior_variance;
        for (size_t b = 0; b < a; b++) {
            double won = (double)f->wins[a * n + b], lost = (double)f->wins[b * n + a];
            double odds = exp(f->strength[a] - f->strength[b]), chance = odds / (1 + odds);
            double surprise = won / (1 + odds) - lost * chance;
            double weight = (won + lost) * chance / (1 + odds);
            f->vector[a] += surprise;
            f->vector[b] -= surprise;
            f->matrix[a * n + a] += weight;
            f->matrix[b * n + b] += weight;
            f->matrix[a * n + b] = -weight;
        }
    }
}

static double dot(const double *a, const double *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Solves L x = v in place, for the first `count` rows of the matrix. */
static void solve_lower(const fit *f, double *v, size_t count) {
    for (size_t i = 0; i < count; i++)
        v[i] = (v[i] - dot(&f->matrix[i * f->n], v, i)) / f->matrix[i * f->n + i];
}

/* Solves L' x = v in place. */
static void solve_upper(const fit *f, double *v) {
    for (size_t i = f->n; i-- > 0;) {
        v[i] /= f->matrix[i * f->n + i];
        for (size_t j = 0; j < i; j++)
            v[j] -= f->matrix[i * f->n + j] * v[i];
    }
}

/* Cholesky's factorisation: the matrix becomes the L for which it was L L'. */
static void factorise(fit *f) {
    for (size_t i = 0; i < f->n; i++) {
        double *row = &f->matrix[i * f->n];
        solve_lower(f, row, i);
        row[i] = sqrt(row[i] - dot(row, row, i));
    }
}

/* Takes one of Newton's steps, cut short if it is long enough to overshoot. Gives its length. */
static double improve(fit *f) {
    differentiate(f);
    factorise(f);
    solve_lower(f, f->vector, f->n);
    solve_upper(f, f->vector);
    double length = 0;
    for (size_t i = 0; i < f->n; i++)
        length = fmax(length, fabs(f->vector[i]));
    for (size_t i = 0; i < f->n; i++)
        f->strength[i] += f->vector[i] / fmax(1, length / 2);
    return length;
}

/* Of a player's lead over the mean. Games say nothing of the mean itself. */
static double variance_of(fit *f, size_t player) {
    for (size_t i = 0; i < f->n; i++)
        f->vector[i] = (i == player) - 1 / (double)f->n;
    solve_lower(f, f->vector, f->n);
    return dot(f->vector, f->vector, f->n);
}

nim_status nim_rate(const uint64_t *wins, size_t players, nim_rating *ratings, nim_error *error) {
    double *numbers = calloc(players * (players + 2), sizeof *numbers);
    if (!numbers)
        return NIM_OUT_OF_MEMORY(error);
    fit f = {players, wins, numbers, numbers + players, numbers + 2 * players};
    for (int steps = 0; steps < MAX_STEPS && improve(&f) > precision; steps++)
        continue;
    for (size_t i = 0; i < players; i++) {
        double tenths = round(10 * (NIM_MEAN_RATING + POINTS * f.strength[i]));
        double margin = ceil(10 * deviations_for_95 * POINTS * sqrt(variance_of(&f, i)));
        ratings[i] = (nim_rating){tenths / 10, (tenths - margin) / 10, (tenths + margin) / 10};
    }
    free(numbers);
    return NIM_OK;
}
