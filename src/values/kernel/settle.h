/* The part of the work that must go in order of heap: near options, and then the least missing
 * value. Each heap waits on the one before, so the nearest probes come last. */

enum {
    GROUP = NIM_GROUP_HEAPS
};

/* A word of options is made in several lanes. Given a value's `spread`, the one lane that holds its
 * bit has the number of that bit, and the others have numbers too large for them. */
#ifdef ONE_BIT_OF_32
typedef uint32_t lane;
#define LANE_BIT(place) ONE_BIT_OF_32(place)
#define LANE_STARTS UINT64_C(0x2000000000)
#else
typedef uint8_t lane;
#define LANE_BIT(place) one_bit(place)
#define LANE_STARTS UINT64_C(0x3830282018100800)
#endif
typedef lane lanes __attribute__((vector_size(VECTOR_BYTES)));

INLINE uint64_t spread_out(size_t value) {
    return value * (UINT64_MAX / (lane)-1) ^ LANE_STARTS;
}

/* Tries the probes that pass over a whole group, on all of its heaps at once. */
INLINE void probe_group(nim_block *block, size_t word_count, size_t index) {
    const nim_probe *near = block->near;
    size_t within = block->near_within;
    while (within < block->near_count && near[within].distance < index + GROUP)
        within++;
    block->near_within = within;
    words found[NIM_GROUP_WORDS][PER_LINE] = {0};
    const uint64_t *spread = block->spread + GROUP + index;
    UNROLLED for (size_t i = within, least = block->near_short; i > least; i--) {
        const nim_probe *p = near + i - 1;
        UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
            lanes value = (lanes)load(spread + v * VECTOR_WORDS - p->distance) ^ (lane)p->value;
            UNROLLED for (size_t word = 0; word < word_count; word++) {
                found[word][v] |= (words)LANE_BIT(value ^ (lane)(64 * word));
            }
        }
    }
    UNROLLED for (size_t word = 0; word < word_count; word++) {
        UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
            store(block->group_options[word] + v * VECTOR_WORDS, (bytes)found[word][v]);
        }
    }
}

/* The least value that this word lacks, or else `least`. A branch would be a coin toss. */
INLINE size_t least_with(size_t least, size_t word, uint64_t options) {
    size_t first = word * 64 + (size_t)__builtin_ctzll(~options | UINT64_C(1) << 63);
    return least ^ ((least ^ first) & -(size_t)(options != UINT64_MAX));
}

/* For small values. The probes that are shorter than a group are looked up in a table. */
INLINE void settle_in_groups(nim_block *block, size_t end, size_t word_count) {
    const nim_short_options *table = block->short_options, *before[GROUP];
    const bool *rare = block->rare;
    size_t index = block->done, first = block->first, step = block->words;
    /* The heaps just before this one may have had their values from elsewhere. */
    UNROLLED for (size_t back = 1; back < GROUP; back++) {
        size_t value = (size_t)nim_sequence_at(block->sequence, first + index - back);
        block->spread[GROUP + index - back] = spread_out(value);
        before[back] = table + value;
    }
    for (uint64_t *options = block->options + index * step; index < end; index++, options += step) {
        if (index % GROUP == 0)
            probe_group(block, word_count, index);
        uint64_t bits[NIM_GROUP_WORDS];
        size_t value = word_count * 64;
        UNROLLED for (size_t left = word_count; left > 0; left--) {
            size_t word = left - 1;
            bits[word] = options[word] | block->group_options[word][index % GROUP];
            UNROLLED for (size_t back = GROUP - 1; back > 0; back--) {
                bits[word] |= before[back][word * NIM_GROUP_BOUND].by_distance[back];
            }
            value =
                word_count == 1 ? nim_least_missing(bits, 1) : least_with(value, word, bits[word]);
        }
        if (value >= block->sure_below[index] || rare[nim_key(value, first + index)]) {
            UNROLLED for (size_t word = 0; word < word_count; word++) {
                options[word] = bits[word];
            }
            break;
        }
        block->values[index] = (uint16_t)value;
        block->spread[GROUP + index] = spread_out(value);
        UNROLLED for (size_t back = GROUP - 1; back > 1; back--) {
            before[back] = before[back - 1];
        }
        before[1] = table + value;
    }
    block->done = index;
}

INLINE void settle_singly(nim_block *block, size_t end) {
    const nim_probe *near = block->near;
    uint8_t *seen = block->seen;
    size_t index = block->done, within = block->near_within, word_count = block->near_words;
    for (; index < end; index++) {
        while (within < block->near_count && near[within].distance <= index)
            within++;
        uint16_t *here = block->values + index;
        UNROLLED for (size_t i = within; i > 0; i--) {
            seen[near[i - 1].value ^ *(here - near[i - 1].distance)] = 1;
        }
        uint64_t *options = nim_block_options(block, index);
        size_t value = word_count * 64;
        for (size_t word = word_count; word-- > 0;)
            value = least_with(value, word, options[word] |= take_flags(seen + word * 64));
        if (value >= block->sure_below[index] || block->rare[nim_key(value, block->first + index)])
            break;
        *here = (uint16_t)value;
    }
    block->done = index;
    block->near_within = within;
}

/* Each constant number of words has its own loop, which keeps them in registers. */
TARGET static void settle(nim_block *block, size_t end) {
    bool fits = block->short_options && block->bound - 1 <= (lane)-1 && QUICK_LOOK_UP;
    if (!fits || block->near_words > NIM_GROUP_WORDS)
        settle_singly(block, end);
    else if (block->near_words == 1)
        settle_in_groups(block, end, 1);
    else if (block->near_words == 2)
        settle_in_groups(block, end, 2);
    else if (block->near_words == 3)
        settle_in_groups(block, end, 3);
    else if (block->near_words == 4)
        settle_in_groups(block, end, 4);
    else
        settle_in_groups(block, end, NIM_GROUP_WORDS);
}
