#include "values/plain.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static size_t next_value(const nim_split_game *game, const nim_sequence *growing, bool *seen) {
    const nim_sequence values = *growing;
    size_t heap = values.count;
    for (size_t i = 0; i < game->clears.count; i++)
        seen[0] |= game->clears.takes[i] == heap;
    for (size_t i = 0; i < game->shrinks.count && game->shrinks.takes[i] < heap; i++)
        seen[nim_sequence_at(&values, heap - game->shrinks.takes[i])] = true;
    for (size_t i = 0; i < game->splits.count && game->splits.takes[i] < heap; i++) {
        size_t stones = heap - game->splits.takes[i];
        for (size_t part = nim_largest_part(game, stones); part > 0; part--)
            seen[nim_sequence_at(&values, part) ^ nim_sequence_at(&values, stones - part)] = true;
    }
    size_t value = 0;
    while (seen[value])
        value++;
    return value;
}

nim_status nim_plain_advance(nim_loom *loom, const nim_split_game *game, size_t count,
                             nim_error *error) {
    nim_sequence *sequence = &loom->sequence;
    size_t bound = nim_sequence_bound(sequence);
    bool *seen = malloc(bound + 1);
    nim_status status = seen ? NIM_OK : NIM_OUT_OF_MEMORY(error);
    uint64_t stop = loom->effort + NIM_STEP_EFFORT;
    while (status == NIM_OK && sequence->count < count && sequence->max_value < bound &&
           loom->effort < stop) {
        memset(seen, 0, bound + 1);
        status = nim_sequence_add(sequence, next_value(game, sequence, seen), error);
        loom->effort += 30 + game->length + (uint64_t)game->splits.count * sequence->count;
    }
    free(seen);
    return status;
}
