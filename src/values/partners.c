#include "values/partners.h"

#include <stdlib.h>

enum {
    FIRST_PART = 2 * NIM_BLOCK_HEAPS,
    LAST_PART = 16000, /* the shallowest bitmaps reach it */
    RECENT_HEAPS = 1 << 14,
    /* The search grows with the sequence, or it would be much of a short run's work. */
    HEAPS_PER_TRY = 256,
    MOST_TRIES = 400,
};

static int by_frequency(const void *first, const void *second) {
    const nim_partner *a = first, *b = second;
    if (a->frequency != b->frequency)
        return a->frequency > b->frequency ? -1 : 1;
    return (int)a->value - (int)b->value;
}

static void rank(nim_partner *ranking, const nim_block *block) {
    const nim_sequence sequence = *block->sequence;
    for (uint32_t value = 0; value < block->bound; value++)
        ranking[value].value = value;
    for (size_t back = 1; back <= RECENT_HEAPS && back <= sequence.count / 2; back++)
        ranking[nim_sequence_at(&sequence, sequence.count - back)].frequency++;
    qsort(ranking, block->bound, sizeof *ranking, by_frequency);
}

/* A counting sort. */
static void sort_parts(nim_partners *p, const nim_block *block, size_t last) {
    const nim_sequence sequence = *block->sequence;
    for (size_t part = FIRST_PART; part <= last; part++)
        p->starts[nim_sequence_at(&sequence, part)]++;
    for (size_t value = 0; value < block->bound; value++)
        p->starts[value + 1] += p->starts[value];
    for (size_t part = last; part >= FIRST_PART; part--)
        p->parts[--p->starts[nim_sequence_at(&sequence, part)]] = (uint16_t)part;
}

bool nim_partners_init(nim_partners *partners, const nim_block *block) {
    size_t last = nim_largest_part(block->game, block->sequence->count - block->game->length);
    *partners = (nim_partners){
        .ranking = calloc(block->bound, sizeof(nim_partner)),
        .parts = calloc(LAST_PART, sizeof(uint16_t)),
        .starts = calloc(block->bound + 1, sizeof(uint16_t)),
        .complete = last >= LAST_PART,
    };
    if (!partners->ranking || !partners->parts || !partners->starts)
        return false;
    rank(partners->ranking, block);
    sort_parts(partners, block, partners->complete ? LAST_PART : last);
    return true;
}

void nim_partners_free(nim_partners *partners) {
    free(partners->ranking);
    free(partners->parts);
    free(partners->starts);
}

nim_witness nim_better_witness(const nim_partners *partners, const nim_block *block,
                               nim_witness known) {
    const nim_sequence sequence = *block->sequence;
    size_t stones = known.heap - known.take, tries = 0;
    size_t most = stones / HEAPS_PER_TRY < MOST_TRIES ? stones / HEAPS_PER_TRY : MOST_TRIES;
    uint64_t to_beat = nim_sequence_at(&sequence, stones - known.part);
    for (const nim_partner *p = partners->ranking; p->value != to_beat && tries++ < most; p++) {
        const uint16_t *start = partners->starts + (known.value ^ p->value);
        for (size_t i = start[0]; i < start[1]; i++, tries++)
            if (nim_sequence_at(&sequence, stones - partners->parts[i]) == p->value)
                return (nim_witness){known.heap, known.value, known.take, partners->parts[i]};
    }
    return known;
}
