#include "rules/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/family.h"

/* A key is the piles, seven bits to a byte. Most fit in the slot itself, so a look-up touches one
 * cache line. */
typedef struct nim_table_slot {
    uint64_t key;  /* the bytes themselves, or their place in long_keys */
    uint32_t size; /* the key's length plus 1; 0 in a free slot */
    uint32_t value;
} slot;

enum {
    SHORT_KEY = 8,
    MAX_BYTES_A_PILE = 9,
    FIRST_CAPACITY = 256,
};

static bool is_short(const slot *entry) {
    return entry->size <= SHORT_KEY + 1;
}

static size_t home_of(const nim_table *table, const slot *entry) {
    uint64_t hash = entry->key;
    if (!is_short(entry)) {
        const uint8_t *bytes = table->long_keys + entry->key;
        hash = 0;
        for (size_t i = 0; i + 1 < entry->size; i++)
            hash = (hash + bytes[i]) * UINT64_C(0x100000001B3);
    }
    hash = (hash ^ hash >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    return (size_t)(hash >> 32) & (table->capacity - 1);
}

/* The slot that holds this key, or the free one where it belongs. */
static slot *probe(const nim_table *table, const slot *wanted) {
    for (size_t i = home_of(table, wanted);; i = (i + 1) & (table->capacity - 1)) {
        slot *found = &table->slots[i];
        if (found->size == 0)
            return found;
        if (found->size == wanted->size &&
            (is_short(wanted) ? found->key == wanted->key
                              : memcmp(table->long_keys + found->key,
                                       table->long_keys + wanted->key, wanted->size - 1) == 0))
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
        if (old[i].size)
            *probe(table, &old[i]) = old[i];
    free(old);
    return true;
}

/* The target has room for the piles, and may be the source. */
static const nim_position *sort(nim_position *target, const nim_position *source) {
    nim_size *piles = target->piles;
    size_t count = 0;
    for (size_t i = 0; i < source->count; i++) {
        piles[count] = source->piles[i];
        count += piles[count] != 0;
    }
    nim_sort_sizes(piles, count);
    target->count = count;
    return target;
}

void nim_position_normalise(const nim_rules *rules, nim_position *position) {
    if (!rules->traits.ordered)
        sort(position, position);
}

/* Writes the key just past the end of long_keys, where it stays if it is long and new. */
static slot make_key(nim_table *table, const nim_position *position) {
    uint8_t *start = table->long_keys + table->long_keys_length, *end = start;
    uint64_t packed = 0;
    for (size_t i = 0; i < position->count; i++) {
        nim_size pile = position->piles[i];
        for (; pile >= 128; pile >>= 7)
            packed = packed << 8 | (*end++ = (uint8_t)(pile | 128));
        packed = packed << 8 | (*end++ = (uint8_t)pile);
    }
    slot entry = {.key = packed, .size = (uint32_t)(end - start) + 1};
    if (!is_short(&entry))
        entry.key = table->long_keys_length;
    return entry;
}

nim_status nim_table_entry(nim_table *table, const nim_rules *rules, const nim_position *position,
                           uint32_t **value, nim_error *error) {
    size_t key_room = table->long_keys_length + position->count * MAX_BYTES_A_PILE + 1;
    if (!NIM_RESERVE(table->sorted.piles, table->sorted.capacity, position->count) ||
        !NIM_RESERVE(table->long_keys, table->long_keys_capacity, key_room) ||
        (table->count >= table->capacity / 8 * 5 && !grow(table)))
        return NIM_OUT_OF_MEMORY(error);

    slot wanted =
        make_key(table, rules->traits.ordered ? position : sort(&table->sorted, position));
    slot *found = probe(table, &wanted);
    if (found->size == 0) {
        *found = wanted;
        table->count++;
        if (!is_short(found))
            table->long_keys_length += found->size - 1;
    }
    *value = &found->value;
    return NIM_OK;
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
