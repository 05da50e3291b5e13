/* Looks for one value among one heap's splits. */

enum {
    FIND_RUN = 128
};

/* The compiler makes vector code of these, since their length is fixed. */
#define DEFINE_RUN_HAS(name, type)                                                                 \
    INLINE bool name(const type small[], const type large[], type target) {                        \
        type least = 1;                                                                            \
        for (int i = 0; i < FIND_RUN; i++) {                                                       \
            type difference = small[i] ^ large[-i] ^ target;                                       \
            least = difference < least ? difference : least;                                       \
        }                                                                                          \
        return least == 0;                                                                         \
    }
DEFINE_RUN_HAS(bytes_have, uint8_t)
DEFINE_RUN_HAS(shorts_have, uint16_t)

TARGET static size_t find(const nim_sequence *sequence, size_t stones, size_t least, size_t most,
                          size_t target) {
    const uint8_t *narrow = sequence->data;
    const uint16_t *wide = sequence->data;
    size_t part = least;
    if (sequence->width == 1)
        while (part + FIND_RUN <= most &&
               !bytes_have(narrow + part, narrow + stones - part, (uint8_t)target))
            part += FIND_RUN;
    else
        while (part + FIND_RUN <= most &&
               !shorts_have(wide + part, wide + stones - part, (uint16_t)target))
            part += FIND_RUN;
    for (; part <= most; part++)
        if ((value_at(narrow, sequence->width, part) ^
             value_at(narrow, sequence->width, stones - part)) == target)
            return part;
    return 0;
}
