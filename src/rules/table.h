/* A hash table from positions to numbers.
 *
 * Unless the game's piles are ordered, positions that differ only in the order of their piles, or
 * in empty ones, share an entry. Whole keys are compared, so two others never do. */
#ifndef NIM_RULES_TABLE_H
#define NIM_RULES_TABLE_H

#include <nimsum/rules.h>

/* Sorts the piles upwards, and drops those below `least`. */
void nim_position_sort(nim_position *position, nim_size least);

/* Starts as {0}. Use one table for one game. */
typedef struct {
    size_t count;
    struct nim_table_slot *slots;
    size_t capacity;    /* a power of two */
    uint8_t *long_keys; /* keys that do not fit in a slot, end to end */
    size_t long_keys_length, long_keys_capacity;
    nim_position sorted; /* working space */
} nim_table;

/* Points `value` at the position's number, which is added as 0 if it is new. The pointer lasts
 * until the next call. */
nim_status nim_table_entry(nim_table *table, const nim_rules *rules, const nim_position *position,
                           uint32_t **value, nim_error *error);
/* The same, and quicker, for a position that is normalised already: sorted and with no empty
 * pile, unless the piles are ordered. */
nim_status nim_table_entry_as_given(nim_table *table, const nim_rules *rules,
                                    const nim_position *position, uint32_t **value,
                                    nim_error *error);
size_t nim_table_bytes(const nim_table *table);
/* Forgets every entry and keeps the memory. */
void nim_table_clear(nim_table *table);
void nim_table_free(nim_table *table);

#endif
