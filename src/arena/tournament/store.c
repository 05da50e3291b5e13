/* The file as a whole. It keeps SQLite's rollback journal, which unlike a write-ahead log is safe
 * on a network drive. */
#include <stdlib.h>
#include <string.h>

#include "arena/tournament/database.h"
#include "base/error.h"
#include "base/limits.h"

extern const char embedded_tournament_sql[];

enum {
    APPLICATION_ID = 0x4E494D54, /* "NIMT" */
    VERSION = 1,
    PATIENCE_MS = 60000, /* with someone who is reading the file */
};

static const double save_interval = 0.25; /* seconds */

/* Turns what SQLite returned into a status. A failure drops all that was not saved. */
static nim_status check(nim_store *store, int code, nim_error *error) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return NIM_OK;
    int cause = sqlite3_system_errno(store->db);
    const char *reason = sqlite3_errmsg(store->db);
    if (code == SQLITE_CONSTRAINT)
        reason = "another run is writing to it";
    else if (cause && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        reason = strerror(cause);
    nim_error_set(error, "cannot use the database %.200s: %s", store->path, reason);
    sqlite3_reset(store->query);
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    return NIM_SYSTEM;
}

nim_status nim_db_execute(nim_store *store, const char *sql, nim_error *error) {
    return check(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL), error);
}

nim_status nim_db_prepare(nim_store *store, const char *sql, nim_error *error) {
    sqlite3_finalize(store->query);
    return check(store, sqlite3_prepare_v2(store->db, sql, -1, &store->query, NULL), error);
}

nim_status nim_db_step(nim_store *store, bool *has_row, nim_error *error) {
    int code = sqlite3_step(store->query);
    NIM_TRY(check(store, code, error));
    if (code == SQLITE_DONE)
        sqlite3_reset(store->query);
    if (has_row)
        *has_row = code == SQLITE_ROW;
    return NIM_OK;
}

void nim_db_bind(nim_store *store, int parameter, const char *text) {
    sqlite3_bind_text(store->query, parameter + 1, text, -1, SQLITE_STATIC);
}

const char *nim_db_text(nim_store *store, int column) {
    return (const char *)sqlite3_column_text(store->query, column);
}

static nim_status check_version(nim_store *store, nim_error *error) {
    NIM_TRY(nim_db_prepare(store,
                           "SELECT application_id, user_version, (SELECT count(*) FROM "
                           "sqlite_master) FROM pragma_application_id, pragma_user_version",
                           error));
    NIM_TRY(nim_db_step(store, NULL, error));
    int application = sqlite3_column_int(store->query, 0);
    int version = sqlite3_column_int(store->query, 1);
    store->is_new = !application && !version && sqlite3_column_int(store->query, 2) == 0;
    sqlite3_reset(store->query);
    if (store->is_new)
        return NIM_OK;
    if (application != APPLICATION_ID)
        return NIM_REJECT(error, "%.200s is a database, but not of a nimsum tournament",
                          store->path);
    if (version != VERSION)
        return NIM_REJECT(error, "%.200s has schema version %d, and this nimsum reads version %d",
                          store->path, version, VERSION);
    return NIM_OK;
}

nim_status nim_store_open(nim_store **store, const char *path, nim_error *error) {
    nim_store *made = *store = calloc(1, sizeof *made);
    /* Without the "./", SQLite would take ":memory:" or "file:x" for something else. */
    char *file = sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    int code = made && file ? sqlite3_open_v2(file, &made->db, flags, NULL) : SQLITE_NOMEM;
    sqlite3_free(file);
    if (code == SQLITE_NOMEM)
        return NIM_OUT_OF_MEMORY(error);
    made->path = path;
    NIM_TRY(check(made, code, error));
    sqlite3_busy_timeout(made->db, PATIENCE_MS);
    return check_version(made, error);
}

void nim_store_close(nim_store *store) {
    if (!store)
        return;
    sqlite3_finalize(store->query);
    sqlite3_close(store->db);
    nim_text_free(&store->start);
    free(store);
}

static nim_status create(nim_store *store, nim_error *error) {
    char marks[100];
    sqlite3_snprintf(sizeof marks, marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                     APPLICATION_ID, VERSION);
    NIM_TRY(nim_db_execute(store, "BEGIN IMMEDIATE", error));
    NIM_TRY(nim_db_execute(store, embedded_tournament_sql, error));
    NIM_TRY(nim_db_execute(store, marks, error));
    NIM_TRY(nim_db_write_plan(store, error));
    return nim_db_execute(store, "COMMIT", error);
}

nim_status nim_store_resume(nim_store *store, const nim_plan *plan, nim_scores *scores,
                            nim_error *error) {
    store->plan = plan;
    NIM_TRY(store->is_new ? create(store, error) : nim_db_check_plan(store, error));
    NIM_TRY(nim_db_read_games(store, scores, error));
    return nim_db_prepare_to_add(store, error);
}

nim_status nim_store_save(nim_store *store, nim_error *error) {
    if (sqlite3_get_autocommit(store->db))
        return NIM_OK;
    NIM_TRY(nim_db_execute(store, "COMMIT", error));
    store->next_save = nim_clock() + save_interval;
    return NIM_OK;
}

nim_status nim_store_save_if_due(nim_store *store, nim_error *error) {
    return nim_clock() < store->next_save ? NIM_OK : nim_store_save(store, error);
}
