/* The standings, for a program or a spreadsheet. */
#include <inttypes.h>
#include <math.h>

#include "cli/csv.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/tournament/finished.h"

static json_t *row_in_json(const cli_tournament *t, size_t place) {
    const nim_standing *row = &t->standings[place];
    const nim_tally *tally = row->tally;
    double accuracy = nim_accuracy(tally);
    return json_pack("{s:o, s:I, s:I, s:I, s:I, s:o, s:f, s:f, s:f, s:b, s:s?, s:o}", "name",
                     cli_json_plain(cli_name_in_place(t, place)), "rank", (json_int_t)row->rank,
                     "games", (json_int_t)tally->games, "wins", (json_int_t)tally->wins, "forfeits",
                     (json_int_t)tally->conduct.forfeits, "accuracy",
                     isnan(accuracy) ? json_null() : json_real(accuracy), "rating",
                     row->rating.value, "rating_low", row->rating.low, "rating_high",
                     row->rating.high, "retired",
                     nim_is_retired(&tally->conduct, t->plan.max_timeouts), "fault",
                     tally->fault ? nim_fault_name(tally->fault) : NULL, "reason",
                     tally->fault ? cli_json_plain(tally->reason.message) : json_null());
}

json_t *cli_standings_in_json(const cli_tournament *t) {
    json_t *starts = json_array(), *rows = json_array();
    uint64_t moves = 0;
    for (size_t i = 0; i < t->plan.starts.count; i++)
        starts = cli_json_append(starts, cli_json_position(&t->plan.starts.positions[i]));
    for (size_t i = 0; i < t->scores.players; i++) {
        rows = cli_json_append(rows, row_in_json(t, i));
        moves += t->scores.tallies[i].conduct.moves;
    }
    return json_pack("{s:o, s:I, s:I, s:I, s:I, s:o, s:o}", "rules", cli_json_rules(t->plan.rules),
                     "seed", (json_int_t)t->plan.seed, "games", (json_int_t)t->scores.games,
                     "moves", (json_int_t)moves, "adjudicated", (json_int_t)t->scores.adjudicated,
                     "standings", rows, "starts", starts);
}

void cli_standings_in_csv(const cli_tournament *t, nim_text *csv) {
    nim_text_add(csv, CLI_STANDINGS_HEADING);
    for (size_t i = 0; i < t->scores.players; i++) {
        const nim_standing *row = &t->standings[i];
        const nim_tally *tally = row->tally;
        cli_csv_text(csv, cli_name_in_place(t, i));
        cli_csv_number(csv, "%zu,%" PRIu64 ",%" PRIu64 ",%" PRIu64, row->rank, tally->games,
                       tally->wins, tally->conduct.forfeits);
        if (tally->chances)
            cli_csv_number(csv, "%.10g", nim_accuracy(tally));
        else
            cli_csv_text(csv, "");
        cli_csv_number(csv, "%.1f,%.1f,%.1f", row->rating.value, row->rating.low, row->rating.high);
        cli_csv_text(csv, nim_fault_name(tally->fault));
        cli_csv_text(csv, tally->reason.message);
        cli_csv_end_row(csv);
    }
}
