/* Looks for one value among one heap's splits. */

/* A bit for each of 64 splits that reaches the target. Loops of a fixed length become vector code.
 */
#define DEFINE_MATCHES(name, type)                                                                 \
    INLINE uint64_t name(const type small[], const type large[], type target) {                    \
        type partners[64];                                                                         \
        uint8_t flags[64];                                                                         \
        for (int i = 0; i < 64; i++)                                                               \
            partners[i] = large[-i];                                                               \
        for (int i = 0; i < 64; i++)                                                               \
            flags[i] = (type)(small[i] ^ partners[i]) == target;                                   \
        return take_flags(flags);                                                                  \
    }
DEFINE_MATCHES(byte_matches, uint8_t)
DEFINE_MATCHES(short_matches, uint16_t)

/* The last run may read past `most`, but stays in the sequence, as heaps in blocks are large. */
TARGET static size_t find(const nim_sequence *sequence, size_t stones, size_t least, size_t most,
                          size_t target) {
    const uint8_t *narrow = sequence->data;
    const uint16_t *wide = sequence->data;
    bool is_narrow = sequence->width == 1;
    if (is_narrow && target > UINT8_MAX)
        return 0;
    for (size_t part = least; part <= most; part += 64) {
        uint64_t matches =
            is_narrow ? byte_matches(narrow + part, narrow + stones - part, (uint8_t)target)
                      : short_matches(wide + part, wide + stones - part, (uint16_t)target);
        if (matches) {
            part += (size_t)__builtin_ctzll(matches);
            return part <= most ? part : 0;
        }
    }
    return 0;
}
