#include "arena/tournament/scores.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"

nim_status nim_scores_start(nim_scores *scores, size_t players, nim_error *error) {
    *scores = (nim_scores){
        .players = players,
        .tallies = calloc(players, sizeof *scores->tallies),
        .wins = calloc(players * players, sizeof *scores->wins),
    };
    return scores->tallies && scores->wins ? NIM_OK : NIM_OUT_OF_MEMORY(error);
}

static nim_status keep_sample(nim_results *samples, const nim_results *results,
                              const nim_result *game, nim_error *error) {
    nim_result *copy = nim_results_add(samples);
    if (!copy)
        return NIM_OUT_OF_MEMORY(error);
    *copy = *game;
    copy->moves = nim_results_note(samples, nim_results_text(results, game->moves));
    copy->reason = nim_results_note(samples, nim_results_text(results, game->reason));
    return nim_text_status(&samples->notes, error);
}

nim_status nim_scores_add(nim_scores *scores, const nim_results *results, nim_error *error) {
    for (size_t i = 0; i < results->count; i++) {
        const nim_result *game = &results->games[i];
        for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
            nim_tally *tally = &scores->tallies[game->players[seat]];
            tally->games++;
            tally->wins += game->winner == seat;
            tally->chances += game->chances[seat];
            tally->kept += game->kept[seat];
            nim_conduct_add(&tally->conduct, game, seat);
        }
        size_t winner = game->players[game->winner], loser = game->players[!game->winner];
        scores->wins[winner * scores->players + loser]++;
        scores->adjudicated += game->adjudicated;
        nim_tally *beaten = &scores->tallies[loser];
        if (game->reason && !beaten->fault) {
            beaten->fault = game->fault;
            nim_error_set(&beaten->reason, "%s", nim_results_text(results, game->reason));
        }
        if (game->moves && scores->keeps_samples)
            NIM_TRY(keep_sample(&scores->samples, results, game, error));
    }
    scores->games += results->count;
    return NIM_OK;
}

void nim_scores_free(nim_scores *scores) {
    free(scores->tallies);
    free(scores->wins);
    nim_results_free(&scores->samples);
    *scores = (nim_scores){0};
}

double nim_accuracy(const nim_tally *tally) {
    return tally->chances ? (double)tally->kept / (double)tally->chances : NAN;
}

static int compare_standings(const void *left, const void *right) {
    const nim_standing *a = left, *b = right;
    if (a->tally->wins != b->tally->wins)
        return a->tally->wins > b->tally->wins ? -1 : 1;
    double lead = fmax(nim_accuracy(a->tally), -1) - fmax(nim_accuracy(b->tally), -1);
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    return (a->player > b->player) - (a->player < b->player);
}

nim_status nim_standings(const nim_scores *scores, nim_standing **standings, nim_error *error) {
    size_t count = scores->players;
    nim_standing *rows = *standings = calloc(count, sizeof *rows);
    nim_rating *ratings = calloc(count, sizeof *ratings);
    nim_status status =
        rows && ratings ? nim_rate(scores->wins, count, ratings, error) : NIM_OUT_OF_MEMORY(error);
    for (size_t i = 0; status == NIM_OK && i < count; i++)
        rows[i] = (nim_standing){.player = i, .tally = &scores->tallies[i], .rating = ratings[i]};
    free(ratings);
    NIM_TRY(status);
    qsort(rows, count, sizeof *rows, compare_standings);
    for (size_t i = 0; i < count; i++) {
        bool tied = i > 0 && rows[i].tally->wins == rows[i - 1].tally->wins;
        rows[i].rank = tied ? rows[i - 1].rank : i + 1;
    }
    return NIM_OK;
}
