/* What the tests of nim values share. */
#ifndef TESTS_VALUES_ORACLE_H
#define TESTS_VALUES_ORACLE_H

#include <stdlib.h>
#include <string.h>

#include <nimsum/values.h>

#include "support/check.h"

/* From the moves of the canonical text: "octal=0.77". NULL limits are the default ones. */
static inline nim_values *values_of(const char *moves, const nim_limits *limits) {
    nim_rules *rules = rules_of(text_of("%s last=wins", moves));
    nim_values *values;
    assert_ok(nim_values_new(&values, rules, limits, &failure));
    nim_rules_free(rules);
    return values;
}

/* The values of the first heaps, from the rules' own list of moves. The caller frees them. */
static inline uint64_t *values_by_definition(const char *moves, size_t count) {
    nim_rules *rules = rules_of(text_of("%s last=wins", moves));
    uint64_t *values = calloc(count, sizeof *values);
    size_t *seen_by = calloc(4 * count + 4, sizeof *seen_by);
    for (nim_size heap = 1; heap < count; heap++) {
        nim_position position = {&heap, 1, 1};
        for (nim_move move = {0}; nim_rules_next_move(rules, &position, &move);) {
            nim_part part = move.parts[0];
            seen_by[values[part.left] ^ values[heap - part.take - part.left]] = heap;
        }
        while (seen_by[values[heap]] == heap)
            values[heap]++;
    }
    free(seen_by);
    nim_rules_free(rules);
    return values;
}

static inline const char *random_code(nim_random *random, size_t most_digits) {
    char digits[32] = {0};
    for (size_t i = 1 + nim_random_below(random, most_digits); i-- > 0;)
        digits[i] = (char)('0' + nim_random_below(random, 8));
    return text_of("octal=%d.%s", nim_random_below(random, 5) ? 0 : 4, digits);
}

static inline const char *random_take_set(nim_random *random, unsigned most) {
    nim_text text = {0};
    for (size_t i = 1 + nim_random_below(random, 4); i-- > 0;) {
        unsigned least = 1 + (unsigned)nim_random_below(random, most);
        unsigned more = nim_random_below(random, 2) ? 0 : (unsigned)nim_random_below(random, most);
        nim_text_printf(&text, "%u-%u%s", least, least + more, i ? "," : "");
    }
    const char *moves = text_of("take=%s", text.data);
    nim_text_free(&text);
    return moves;
}

#endif
