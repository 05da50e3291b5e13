/* The standings, for a person at a terminal. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/show.h"
#include "cli/tournament/finished.h"

void cli_describe_tournament(const cli_tournament *t, nim_text *text) {
    const nim_starts *starts = &t->plan.starts;
    nim_text_printf(text, "%zu players, %" PRIu64 " games: %" PRIu32 " for each pairing, from ",
                    t->scores.players, t->scores.games, t->plan.rounds);
    if (starts->count == 1) {
        cli_show_piles(&starts->positions[0], text);
        if (starts->won || starts->lost)
            nim_text_add(text, starts->won ? " (won for the first player)"
                                           : " (lost for the first player)");
    } else {
        nim_text_printf(text, "%zu starts (%zu won for the first player and %zu lost)",
                        starts->count, starts->won, starts->lost);
    }
    nim_text_printf(text, ", with the seats swapped. Seed %" PRIu64 ".", t->plan.seed);
    if (t->scores.adjudicated) {
        nim_text_add(text, " The solver named the winner of ");
        nim_text_add_count(text, t->scores.adjudicated, "game");
        nim_text_printf(text, " that reached %d moves or %d piles.", NIM_MAX_GAME_MOVES,
                        NIM_MAX_GAME_PILES);
    }
}

cli_percent cli_percent_of(double share) {
    cli_percent percent = {"-"};
    if (share > 0 && share < 1)
        share = fmin(fmax(share, 0.001), 0.999);
    if (!isnan(share))
        snprintf(percent.text, sizeof percent.text, "%.1f%%", 100 * share);
    return percent;
}

static void add_table(const cli_tournament *t, nim_text *text) {
    size_t names = cli_name_column(&t->plan.roster);
    int digits = snprintf(NULL, 0, "%" PRIu64, t->standings[0].tally->games);
    digits = digits < 5 ? 5 : digits;
    nim_text_printf(text, "\n%s   #  %-*s  %*s  %*s  Forfeits  Accuracy  Rating  95%% interval%s\n",
                    cli_in(CLI_BOLD), (int)names, "Player", digits, "Games", digits, "Wins",
                    cli_in(CLI_PLAIN));
    for (size_t i = 0; i < t->scores.players; i++) {
        const nim_standing *row = &t->standings[i];
        nim_text_printf(text, "%4zu  ", row->rank);
        cli_add_name(text, cli_name_in_place(t, i), names);
        nim_text_printf(text, "  %*" PRIu64 "  %*" PRIu64 "  %8" PRIu64 "  %8s", digits,
                        row->tally->games, digits, row->tally->wins, row->tally->conduct.forfeits,
                        cli_percent_of(nim_accuracy(row->tally)).text);
        nim_text_printf(text, "  %6.0f  %4.0f to %4.0f\n", row->rating.value,
                        floor(row->rating.low), ceil(row->rating.high));
    }
}

static void add_forfeits(const cli_tournament *t, nim_text *text) {
    const char *heading = "\nThe first forfeit of each:\n";
    for (size_t i = 0; i < t->scores.players; i++) {
        const nim_tally *tally = t->standings[i].tally;
        if (!tally->fault)
            continue;
        nim_text words = {0};
        cli_add_plain(&words, cli_name_in_place(t, i));
        nim_text_printf(&words, " (%s): ", nim_fault_name(tally->fault));
        cli_add_plain(&words, tally->reason.message);
        if (nim_is_retired(&tally->conduct, t->plan.max_timeouts))
            nim_text_add(&words, "; it kept failing, and was retired");
        nim_text_printf(text, "%s  ", heading);
        cli_pour_paragraph(text, &words, 4);
        heading = "";
    }
}

void cli_standings_in_words(const cli_tournament *t, nim_text *text) {
    nim_text words = {0};
    cli_show_rules(t->plan.rules, text);
    cli_describe_tournament(t, &words);
    cli_pour_paragraph(text, &words, 0);
    add_table(t, text);
    nim_text_add(text, "\nAccuracy is how often a player in a won position kept the win.\n");
    add_forfeits(t, text);
}
