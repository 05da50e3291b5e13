/* A finished tournament, as each of its readers wants it. */
#ifndef NIM_CLI_TOURNAMENT_FINISHED_H
#define NIM_CLI_TOURNAMENT_FINISHED_H

#include <jansson.h>

#include "arena/grading/grading.h"
#include "arena/tournament/plan.h"
#include "arena/tournament/scores.h"

typedef struct {
    nim_plan plan;
    nim_scores scores;
    nim_standing *standings;

    /* Only the page needs these. */
    nim_position exam_start;
    nim_exam exam;
    nim_grade *grades; /* in the roster's order */
    nim_solver *solver;
} cli_tournament;

static inline const char *cli_name_in_place(const cli_tournament *t, size_t place) {
    return nim_plan_name(&t->plan, t->standings[place].player);
}

/* How many games were played, from which starts, and with which seed. */
void cli_describe_tournament(const cli_tournament *t, nim_text *text);
/* "93.5%", or "-" for NAN. Only all is 100.0%, and only none is 0.0%. */
typedef struct {
    char text[8];
} cli_percent;
cli_percent cli_percent_of(double share);

void cli_standings_in_words(const cli_tournament *t, nim_text *text);
json_t *cli_standings_in_json(const cli_tournament *t);
#define CLI_STANDINGS_HEADING                                                                      \
    "name,rank,games,wins,forfeits,accuracy,rating,rating_low,rating_high,fault,reason\r\n"
void cli_standings_in_csv(const cli_tournament *t, nim_text *csv);

nim_status cli_tournament_page(const cli_tournament *t, nim_text *html, nim_error *error);
/* The page's games, move by move, as JSON for its script. */
nim_status cli_tournament_replays(const cli_tournament *t, nim_text *json, nim_error *error);

#endif
