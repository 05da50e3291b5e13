/* The tables `settings` and `players`, which keep two tournaments from being mixed. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "arena/tournament/database.h"
#include "base/array.h"
#include "base/error.h"
#include "base/span.h"

#define START_AFRESH "; give another --db to start afresh"

/* Does something with the value of one setting. */
typedef nim_status setting_action(nim_store *store, const char *name, const char *value,
                                  nim_error *error);

static nim_status act_on_text(nim_store *store, setting_action *act, const char *name,
                              nim_text *value, nim_error *error) {
    nim_status status = nim_text_status(value, error);
    if (status == NIM_OK)
        status = act(store, name, nim_text_string(value), error);
    nim_text_free(value);
    return status;
}

static nim_status for_each_setting(nim_store *store, setting_action *act, nim_error *error) {
    const nim_plan *plan = store->plan;
    const struct {
        const char *name;
        uint64_t value;
    } numbers[] = {
        {"players", plan->roster.count},
        {"games", plan->rounds},
        {"seed", plan->seed},
        {"move-time", plan->terms.move_ms},
        {"start-time", plan->terms.start_ms},
        {"bot-memory", plan->terms.memory_bytes >> 20},
        {"max-timeouts", plan->max_timeouts},
        {"search-limit", plan->limits.search_positions},
        {"heap-limit", plan->limits.heaps},
    };
    nim_text value = {0};
    nim_rules_format(plan->rules, &value);
    NIM_TRY(act_on_text(store, act, "rules", &value, error));
    for (size_t i = 0; i < NIM_LENGTH(numbers); i++) {
        nim_text_add_number(&value, numbers[i].value);
        NIM_TRY(act_on_text(store, act, numbers[i].name, &value, error));
    }
    for (size_t i = 0; i < plan->starts.count; i++) {
        nim_text_add(&value, i ? ";" : "");
        nim_position_format(&plan->starts.positions[i], &value);
    }
    return act_on_text(store, act, "starts", &value, error);
}

/* The value lasts until the next query. */
static nim_status read_setting(nim_store *store, const char *name, const char **value,
                               nim_error *error) {
    bool found;
    NIM_TRY(nim_db_prepare(store, "SELECT value FROM settings WHERE name = ?", error));
    nim_db_bind(store, 0, name);
    NIM_TRY(nim_db_step(store, &found, error));
    if (!found || !(*value = nim_db_text(store, 0)))
        return NIM_REJECT(error, "%.200s is damaged: it has no setting '%s'", store->path, name);
    return NIM_OK;
}

static nim_status write_setting(nim_store *store, const char *name, const char *value,
                                nim_error *error) {
    NIM_TRY(nim_db_prepare(store, "INSERT INTO settings VALUES (?, ?)", error));
    nim_db_bind(store, 0, name);
    nim_db_bind(store, 1, value);
    return nim_db_step(store, NULL, error);
}

static nim_status check_setting(nim_store *store, const char *name, const char *value,
                                nim_error *error) {
    const char *stored;
    NIM_TRY(read_setting(store, name, &stored, error));
    if (strcmp(stored, value) == 0)
        return NIM_OK;
    return NIM_REJECT(error,
                      "%.150s holds a tournament with other settings: %s '%.60s' there, but "
                      "'%.60s' here" START_AFRESH,
                      store->path, name, stored, value);
}

nim_status nim_store_seed(nim_store *store, uint64_t *seed, nim_error *error) {
    const char *stored;
    if (store->is_new)
        return NIM_OK;
    NIM_TRY(read_setting(store, "seed", &stored, error));
    nim_status status =
        nim_span_number(nim_span_of(stored), "the database's seed", UINT64_MAX, seed, error);
    sqlite3_reset(store->query);
    return status;
}

typedef struct {
    char text[17];
} fingerprint;

static fingerprint fingerprint_of(const nim_plan *plan, size_t player) {
    fingerprint print;
    snprintf(print.text, sizeof print.text, "%016" PRIx64,
             nim_entrant_fingerprint(plan->roster.entrants[player]));
    return print;
}

nim_status nim_db_write_plan(nim_store *store, nim_error *error) {
    NIM_TRY(for_each_setting(store, write_setting, error));
    NIM_TRY(nim_db_prepare(store, "INSERT INTO players VALUES (NULL, ?, ?)", error));
    for (size_t i = 0; i < store->plan->roster.count; i++) {
        fingerprint print = fingerprint_of(store->plan, i);
        nim_db_bind(store, 0, nim_plan_name(store->plan, i));
        nim_db_bind(store, 1, print.text);
        NIM_TRY(nim_db_step(store, NULL, error));
    }
    return NIM_OK;
}

nim_status nim_db_check_plan(nim_store *store, nim_error *error) {
    NIM_TRY(for_each_setting(store, check_setting, error));
    NIM_TRY(nim_db_prepare(store, "SELECT name, fingerprint FROM players ORDER BY id", error));
    for (size_t i = 0; i < store->plan->roster.count; i++) {
        bool found;
        NIM_TRY(nim_db_step(store, &found, error));
        const char *name = nim_plan_name(store->plan, i);
        const char *stored = found ? nim_db_text(store, 0) : NULL;
        const char *print = found ? nim_db_text(store, 1) : NULL;
        if (!stored || !print)
            return NIM_REJECT(error, "%.200s is damaged: it lacks a player", store->path);
        if (strcmp(stored, name) != 0)
            return NIM_REJECT(error,
                              "%.150s holds a tournament with other players: number %zu is "
                              "'%.60s' there, but '%.60s' here" START_AFRESH,
                              store->path, i + 1, stored, name);
        if (strcmp(print, fingerprint_of(store->plan, i).text) != 0)
            return NIM_REJECT(error,
                              "'%.60s' has changed since the games in %.200s began" START_AFRESH,
                              name, store->path);
    }
    return NIM_OK;
}
