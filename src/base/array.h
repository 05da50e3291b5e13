/* Arrays that grow. */
#ifndef NIM_BASE_ARRAY_H
#define NIM_BASE_ARRAY_H

#include <nimsum/base.h>

#define NIM_LENGTH(array) (sizeof(array) / sizeof *(array))

/* The slow half of NIM_RESERVE. Returns the array, which on failure is the old one. */
void *nim_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Makes room for `needed` items. False, with nothing changed, if memory runs out. */
#define NIM_RESERVE(items, capacity, needed)                                                       \
    ((needed) <= (capacity) ||                                                                     \
     ((items) = nim_grow(items, &(capacity), needed, sizeof *(items)), (needed) <= (capacity)))

/* Sorts upwards; quickest on small numbers, and on a few that are nearly in order. */
void nim_sort_sizes(nim_size *sizes, size_t count);

#endif
