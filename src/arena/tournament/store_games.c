/* The table `games`: a row for each nim_result. People count from 1, so the file does too. */
#include <inttypes.h>
#include <string.h>

#include "arena/tournament/database.h"
#include "base/error.h"

/* In the table's order. */
enum {
    ID,
    FIRST,
    SECOND,
    WINNER,
    ROUND,
    LENGTH,
    FIRST_CHANCES,
    FIRST_KEPT,
    SECOND_CHANCES,
    SECOND_KEPT,
    TIMEOUTS,
    ADJUDICATED,
    START, /* text from here on */
    MOVES,
    FORFEIT,
    REASON,
};

nim_status nim_db_prepare_to_add(nim_store *store, nim_error *error) {
    return nim_db_prepare(store, "INSERT INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                          error);
}

static nim_status add_game(nim_store *store, uint64_t number, const nim_results *results,
                           const nim_result *game, nim_error *error) {
    const int64_t numbers[START] = {
        [ID] = (int64_t)number + 1,
        [FIRST] = game->players[NIM_FIRST] + 1,
        [SECOND] = game->players[NIM_SECOND] + 1,
        [WINNER] = game->players[game->winner] + 1,
        [ROUND] = game->round + 1,
        [LENGTH] = game->length,
        [FIRST_CHANCES] = game->chances[NIM_FIRST],
        [FIRST_KEPT] = game->kept[NIM_FIRST],
        [SECOND_CHANCES] = game->chances[NIM_SECOND],
        [SECOND_KEPT] = game->kept[NIM_SECOND],
        [TIMEOUTS] = game->timeouts,
        [ADJUDICATED] = game->adjudicated,
    };
    for (int i = 0; i < START; i++)
        sqlite3_bind_int64(store->query, i + 1, numbers[i]);
    nim_text_clear(&store->start);
    nim_position_format(nim_start_of_round(&store->plan->starts, game->round), &store->start);
    /* Without memory this is NULL, which the table refuses: half a heat is then never saved. */
    nim_db_bind(store, START, store->start.failed ? NULL : store->start.data);
    nim_db_bind(store, MOVES, nim_results_text(results, game->moves));
    nim_db_bind(store, FORFEIT, game->fault ? nim_fault_name(game->fault) : NULL);
    nim_db_bind(store, REASON, nim_results_text(results, game->reason));
    return nim_db_step(store, NULL, error);
}

nim_status nim_store_add(nim_store *store, uint64_t first_game, const nim_results *results,
                         nim_error *error) {
    if (sqlite3_get_autocommit(store->db))
        NIM_TRY(nim_db_execute(store, "BEGIN IMMEDIATE", error));
    for (size_t i = 0; i < results->count; i++)
        NIM_TRY(add_game(store, first_game + i, results, &results->games[i], error));
    return nim_store_save_if_due(store, error);
}

static nim_fault fault_named(const char *name) {
    for (nim_fault fault = NIM_ILLEGAL; name && fault <= NIM_NO_START; fault++)
        if (strcmp(name, nim_fault_name(fault)) == 0)
            return fault;
    return NIM_NO_FAULT;
}

static bool is_sound(const uint64_t *n, uint64_t number, const nim_plan *plan) {
    return n[ID] == number + 1 && n[FIRST] - 1 < plan->roster.count &&
           n[SECOND] - 1 < plan->roster.count && n[FIRST] != n[SECOND] &&
           (n[WINNER] == n[FIRST] || n[WINNER] == n[SECOND]) && n[ROUND] - 1 < plan->rounds &&
           n[FIRST_KEPT] <= n[FIRST_CHANCES] && n[SECOND_KEPT] <= n[SECOND_CHANCES];
}

/* Replaces `row` with the game that the query has reached. */
static nim_status read_game(nim_store *store, uint64_t number, nim_results *row, nim_error *error) {
    uint64_t n[START];
    for (int i = 0; i < START; i++)
        n[i] = (uint64_t)sqlite3_column_int64(store->query, i);
    if (!is_sound(n, number, store->plan))
        return NIM_REJECT(error, "%.200s is damaged: game %" PRIu64 " is missing or makes no sense",
                          store->path, number + 1);
    nim_results_clear(row);
    nim_result *game = nim_results_add(row);
    if (!game)
        return NIM_OUT_OF_MEMORY(error);
    *game = (nim_result){
        .players = {(uint16_t)(n[FIRST] - 1), (uint16_t)(n[SECOND] - 1)},
        .round = (uint32_t)(n[ROUND] - 1),
        .length = (uint32_t)n[LENGTH],
        .chances = {(uint32_t)n[FIRST_CHANCES], (uint32_t)n[SECOND_CHANCES]},
        .kept = {(uint32_t)n[FIRST_KEPT], (uint32_t)n[SECOND_KEPT]},
        .winner = n[WINNER] == n[SECOND],
        .fault = (uint8_t)fault_named(nim_db_text(store, FORFEIT)),
        .timeouts = (uint8_t)n[TIMEOUTS],
        .adjudicated = n[ADJUDICATED],
    };
    game->moves = nim_results_note(row, nim_db_text(store, MOVES));
    game->reason = nim_results_note(row, nim_db_text(store, REASON));
    return nim_text_status(&row->notes, error);
}

static nim_status read_rows(nim_store *store, nim_results *row, nim_scores *scores,
                            nim_error *error) {
    NIM_TRY(nim_db_prepare(store, "SELECT * FROM games ORDER BY id", error));
    for (bool found;;) {
        NIM_TRY(nim_db_step(store, &found, error));
        if (!found)
            return NIM_OK;
        NIM_TRY(read_game(store, scores->games, row, error));
        NIM_TRY(nim_scores_add(scores, row, error));
    }
}

nim_status nim_db_read_games(nim_store *store, nim_scores *scores, nim_error *error) {
    nim_results row = {0};
    nim_status status = read_rows(store, &row, scores, error);
    nim_results_free(&row);
    return status;
}
