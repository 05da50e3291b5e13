/* The nim values of single heaps, in games where a move changes one pile, and their periods.
 *
 * A heap's value is the least number that is not the value of a position one move away. Values
 * are those of normal play, whatever the ending in the rules. */
#ifndef NIMSUM_VALUES_H
#define NIMSUM_VALUES_H

#include <nimsum/rules.h>

NIM_BEGIN_API

/* The values of heaps 0, 1, 2 and so on, as far as they have been worked out. */
typedef struct nim_values nim_values;

/* Whether each heap of this game has a value of its own. Not so in Wythoff's game, Moore's Nim or
 * staircase Nim, where piles act on each other. */
bool nim_rules_have_values(const nim_rules *rules);

/* Copies the rules and the limits. NULL limits are the default ones. The work keeps to their
 * memory and threads, and each call to their seconds; `heaps` is for the caller to apply. */
nim_status nim_values_new(nim_values **values, const nim_rules *rules, const nim_limits *limits,
                          nim_error *error);
void nim_values_free(nim_values *values);

/* Works out the values up to `last_heap`, or until it has proved a period, which gives all the
 * rest. After a failure, such as NIM_LIMIT or NIM_CANCELLED, all that is known stays known, and
 * another call goes on from there. */
nim_status nim_values_extend(nim_values *values, nim_size last_heap, nim_error *error);
/* The same, and then it makes sure that the values so far prove no period that it has missed. */
nim_status nim_values_find_period(nim_values *values, nim_size last_heap, nim_error *error);
/* False if no values up to this heap could prove a period, as with the squares or the primes. */
bool nim_values_may_repeat(const nim_values *values, nim_size last_heap);

/* Heaps below this have known values: NIM_MAX_STONES + 1 with a formula or a period. */
nim_size nim_values_known(const nim_values *values);
#define NIM_NO_VALUE UINT64_MAX
/* These two give NIM_NO_VALUE for any other heap. */
uint64_t nim_values_at(const nim_values *values, nim_size heap);
void nim_values_copy(const nim_values *values, nim_size first_heap, size_t count, uint64_t *out);

typedef struct {
    bool proved;        /* there is a period, and the next two are the least there are */
    nim_size period;    /* heap n + period has the value of heap n ... */
    nim_size preperiod; /* ... from this heap on */
    bool unbounded;     /* a formula shows that the values grow for ever, so there is no period */
    nim_size last_heap; /* how far the proof needs to look; without one, how far we looked */
    uint64_t max_value; /* the largest value up to there */
    nim_size max_heap;  /* the first heap that has it */
} nim_period;

nim_period nim_values_period(const nim_values *values);

/* Appends a checkpoint: all that is known, as bytes that any later release will read. */
nim_status nim_values_save(const nim_values *values, nim_text *bytes, nim_error *error);
/* Goes on from a checkpoint. One that is damaged, or from a game with other moves, is
 * NIM_BAD_INPUT and changes nothing. */
nim_status nim_values_load(nim_values *values, const void *bytes, size_t length, nim_error *error);

NIM_END_API

#endif
