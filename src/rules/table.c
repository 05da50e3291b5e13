#include "rules/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/family.h"

/* A key is the piles, seven bits to a byte, or else their outline. Most fit in the slot itself, so
 * a look-up touches one cache line. */
typedef struct nim_table_slot {
    uint64_t key;  /* the outline, the bytes themselves, or their place in long_keys */
    uint32_t size; /* FREE, OUTLINE, or BYTES plus their number */
    uint32_t value;
} slot;

enum {
    FREE,
    OUTLINE,
    BYTES,
};

enum {
    SHORT_KEY = 8,
    MAX_BYTES_A_PILE = 9,
    FIRST_CAPACITY = 256,
};

static bool is_short(const slot *entry) {
    return entry->size <= BYTES + SHORT_KEY;
}

static size_t home_of(const nim_table *table, const slot *entry) {
    uint64_t hash = entry->key;
    if (!is_short(entry)) {
        const uint8_t *bytes = table->long_keys + entry->key;
        hash = 0;
        for (size_t i = 0; i < entry->size - BYTES; i++)
            hash = (hash + bytes[i]) * UINT64_C(0x100000001B3);
    }
    hash = (hash ^ hash >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    return (size_t)(hash >> 32) & (table->capacity - 1);
}

/* The slot that holds this key, or the free one where it belongs. */
static inline slot *probe(const nim_table *table, const slot *wanted) {
    for (size_t i = home_of(table, wanted);; i = (i + 1) & (table->capacity - 1)) {
        slot *found = &table->slots[i];
        if (found->size == FREE)
            return found;
        if (found->size == wanted->size &&
            (is_short(wanted) ? found->key == wanted->key
                              : memcmp(table->long_keys + found->key,
                                       table->long_keys + wanted->key, wanted->size - BYTES) == 0))
            return found;
    }
}

static bool grow(nim_table *table) {
    slot *old = table->slots;
    size_t old_capacity = table->capacity;
    size_t capacity = old_capacity ? old_capacity * 2 : FIRST_CAPACITY;
    slot *slots = calloc(capacity, sizeof *slots);
    if (!slots)
        return false;
    table->slots = slots;
    table->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].size != FREE)
            *probe(table, &old[i]) = old[i];
    free(old);
    return true;
}

void nim_position_sort(nim_position *position, nim_size least) {
    nim_size *piles = position->piles;
    size_t count = 0;
    for (size_t i = 0; i < position->count; i++) {
        piles[count] = piles[i];
        count += piles[count] >= least;
    }
    nim_sort_sizes(piles, count);
    position->count = count;
}

/* Sorted piles, side by side, make a flight of stairs. Its outline has a 0 for each step up and a 1
 * for each step across, so many small piles fit in one word. */
static bool make_outline(const nim_position *sorted, slot *entry) {
    if (sorted->count && sorted->piles[sorted->count - 1] + sorted->count > 64)
        return false;
    uint64_t outline = 0;
    for (size_t i = 0; i < sorted->count; i++)
        outline |= UINT64_C(1) << (sorted->piles[i] + i);
    *entry = (slot){.key = outline, .size = OUTLINE};
    return true;
}

/* Writes the key just past the end of long_keys, where it stays if it is long and new. */
static bool make_bytes(nim_table *table, const nim_position *position, slot *entry) {
    size_t room = table->long_keys_length + position->count * MAX_BYTES_A_PILE + 1;
    if (!NIM_RESERVE(table->long_keys, table->long_keys_capacity, room))
        return false;
    uint8_t *start = table->long_keys + table->long_keys_length, *end = start;
    uint64_t packed = 0;
    for (size_t i = 0, count = position->count; i < count; i++) {
        nim_size pile = position->piles[i];
        for (; pile >= 128; pile >>= 7)
            packed = packed << 8 | (*end++ = (uint8_t)(pile | 128));
        packed = packed << 8 | (*end++ = (uint8_t)pile);
    }
    *entry = (slot){.key = packed, .size = BYTES + (uint32_t)(end - start)};
    if (!is_short(entry))
        entry->key = table->long_keys_length;
    return true;
}

nim_status nim_table_entry_as_given(nim_table *table, const nim_rules *rules,
                                    const nim_position *position, uint32_t **value,
                                    nim_error *error) {
    slot wanted;
    bool has_outline = !rules->traits.ordered && make_outline(position, &wanted);
    if ((!has_outline && !make_bytes(table, position, &wanted)) ||
        (table->count >= table->capacity / 8 * 5 && !grow(table)))
        return NIM_OUT_OF_MEMORY(error);
    slot *found = probe(table, &wanted);
    if (found->size == FREE) {
        *found = wanted;
        table->count++;
        if (!is_short(found))
            table->long_keys_length += found->size - BYTES;
    }
    *value = &found->value;
    return NIM_OK;
}

nim_status nim_table_entry(nim_table *table, const nim_rules *rules, const nim_position *position,
                           uint32_t **value, nim_error *error) {
    NIM_TRY(nim_position_assign(&table->sorted, position, error));
    if (!rules->traits.ordered)
        nim_position_sort(&table->sorted, 1);
    return nim_table_entry_as_given(table, rules, &table->sorted, value, error);
}

size_t nim_table_bytes(const nim_table *table) {
    return table->capacity * sizeof(slot) + table->long_keys_capacity;
}

void nim_table_clear(nim_table *table) {
    if (table->count)
        memset(table->slots, 0, table->capacity * sizeof(slot));
    table->count = table->long_keys_length = 0;
}

void nim_table_free(nim_table *table) {
    free(table->slots);
    free(table->long_keys);
    nim_position_free(&table->sorted);
    *table = (nim_table){0};
}
