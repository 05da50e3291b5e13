/* The inside of a store, for the files that read and write its tables. */
#ifndef NIM_ARENA_TOURNAMENT_DATABASE_H
#define NIM_ARENA_TOURNAMENT_DATABASE_H

#include <sqlite3.h>

#include "arena/tournament/store.h"

struct nim_store {
    const char *path;
    const nim_plan *plan;
    sqlite3 *db;
    sqlite3_stmt *query; /* the statement last prepared */
    bool is_new;
    double next_save;
    nim_text start; /* working space */
};

/* A failure in any of these drops all that was not saved. */
nim_status nim_db_execute(nim_store *store, const char *sql, nim_error *error);
/* Replaces store->query. */
nim_status nim_db_prepare(nim_store *store, const char *sql, nim_error *error);
/* Steps the query. Where there is no row it is reset, ready for other values. */
nim_status nim_db_step(nim_store *store, bool *has_row, nim_error *error);
/* Parameters and columns both count from 0. NULL is NULL. The text must last until the step. */
void nim_db_bind(nim_store *store, int parameter, const char *text);
const char *nim_db_text(nim_store *store, int column);

/* In store_plan.c. */
nim_status nim_db_write_plan(nim_store *store, nim_error *error);
nim_status nim_db_check_plan(nim_store *store, nim_error *error);
/* In store_games.c. */
nim_status nim_db_read_games(nim_store *store, nim_scores *scores, nim_error *error);
nim_status nim_db_prepare_to_add(nim_store *store, nim_error *error);

#endif
