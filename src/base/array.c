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

static void sort_by_insertion(nim_size *sizes, size_t count) {
    for (size_t i = 1; i < count; i++) {
        nim_size size = sizes[i];
        size_t j = i;
        for (; j > 0 && sizes[j - 1] > size; j--)
            sizes[j] = sizes[j - 1];
        sizes[j] = size;
    }
}

/* False, with nothing done, if a size is 64 or more. Games that split piles have many small ones.
 */
static bool sort_by_counting(nim_size *sizes, size_t count) {
    uint32_t copies[64] = {0};
    uint64_t present = 0;
    for (size_t i = 0; i < count; i++) {
        if (sizes[i] >= NIM_LENGTH(copies))
            return false;
        copies[sizes[i]]++;
        present |= UINT64_C(1) << sizes[i];
    }
    for (; present; present &= present - 1) {
        nim_size size = (nim_size)__builtin_ctzll(present);
        for (uint32_t i = 0; i < copies[size]; i++)
            *sizes++ = size;
    }
    return true;
}

void nim_sort_sizes(nim_size *sizes, size_t count) {
    if (count > 12 && sort_by_counting(sizes, count))
        return;
    if (count > 32)
        qsort(sizes, count, sizeof *sizes, compare_sizes);
    else
        sort_by_insertion(sizes, count);
}
