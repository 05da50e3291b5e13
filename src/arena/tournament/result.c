#include "arena/tournament/result.h"

#include <stdlib.h>

#include "base/array.h"

nim_result *nim_results_add(nim_results *results) {
    if (!NIM_RESERVE(results->games, results->capacity, results->count + 1))
        return NULL;
    nim_result *game = &results->games[results->count++];
    *game = (nim_result){0};
    return game;
}

uint32_t nim_results_note(nim_results *results, const char *text) {
    if (!text)
        return 0;
    nim_text_add_bytes(&results->notes, "", 1);
    size_t place = results->notes.length;
    nim_text_add(&results->notes, text);
    return results->notes.failed ? 0 : (uint32_t)place;
}

const char *nim_results_text(const nim_results *results, uint32_t place) {
    return place ? results->notes.data + place : NULL;
}

void nim_results_clear(nim_results *results) {
    results->count = 0;
    nim_text_clear(&results->notes);
}

void nim_results_free(nim_results *results) {
    free(results->games);
    nim_text_free(&results->notes);
    *results = (nim_results){0};
}
