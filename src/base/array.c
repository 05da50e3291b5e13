#include "base/array.h"

#include <stdlib.h>

void *nim_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size)
        return items;
    size_t larger = *capacity < 4 ? 8 : *capacity * 2;
    if (larger < needed)
        larger = needed;
    void *grown = realloc(items, larger * item_size);
    if (!grown)
        return items;
    *capacity = larger;
    return grown;
}

static int compare_sizes(const void *a, const void *b) {
    nim_size x = *(const nim_size *)a, y = *(const nim_size *)b;
    return (x > y) - (x < y);
}

void nim_sort_sizes(nim_size *sizes, size_t count) {
    if (count > 32) {
        qsort(sizes, count, sizeof *sizes, compare_sizes);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        nim_size size = sizes[i];
        size_t j = i;
        for (; j > 0 && sizes[j - 1] > size; j--)
            sizes[j] = sizes[j - 1];
        sizes[j] = size;
    }
}
