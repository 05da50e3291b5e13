#include "values/bitmaps.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_DEPTH = 1 << 14,
    MOST_BYTES = 64 << 20,
    SHORT_ROW = 1 << 13, /* bytes */
    LINE = 64,
};

/* A row has room to move on before it slides back: by its whole depth, or a quarter if that is
 * large. An odd number of cache lines keeps the rows from crowding into the same places of the
 * cache. The kernel needs a stride in which no two neighbouring bits are set. */
static size_t stride_for(size_t depth) {
    size_t kept = depth / 8;
    return kept + (kept <= SHORT_ROW ? kept : kept / 4) + LINE;
}

bool nim_bitmaps_could_deepen(const nim_bitmaps *bitmaps, uint64_t max_bytes) {
    uint64_t bytes = (uint64_t)bitmaps->rows * stride_for(2 * bitmaps->depth);
    return bytes <= MOST_BYTES && bytes <= max_bytes / 8;
}

bool nim_bitmaps_init(nim_bitmaps *bitmaps, size_t rows, size_t depth, uint64_t max_bytes) {
    *bitmaps = (nim_bitmaps){.rows = rows, .depth = LEAST_DEPTH};
    while (bitmaps->depth < depth && nim_bitmaps_could_deepen(bitmaps, max_bytes))
        bitmaps->depth *= 2;
    bitmaps->stride = stride_for(bitmaps->depth);
    if (!(bitmaps->bytes = calloc(rows, bitmaps->stride)))
        return false;
    bitmaps->now = bitmaps->bytes + bitmaps->depth / 8;
    return true;
}

void nim_bitmaps_free(nim_bitmaps *bitmaps) {
    free(bitmaps->bytes);
}

void nim_bitmaps_move_on(nim_bitmaps *bitmaps) {
    size_t stride = bitmaps->stride, kept = bitmaps->depth / 8;
    bitmaps->now += NIM_BLOCK_HEAPS / 8;
    if (bitmaps->now + 2 * LINE <= bitmaps->bytes + stride)
        return;
    for (size_t row = 0; row < bitmaps->rows; row++) {
        uint8_t *start = bitmaps->bytes + row * stride;
        memmove(start, bitmaps->now + row * stride - kept, kept);
        memset(start + kept, 0, stride - kept);
    }
    bitmaps->now = bitmaps->bytes + kept;
}
