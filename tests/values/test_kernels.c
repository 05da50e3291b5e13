/* The fast methods, at every vector width and on several threads. */
#include <stdio.h>

#include "support/shell.h"
#include "values/oracle.h"
#include "values/values.h"

/* Values that stand in for a game's first ones. */
typedef struct {
    uint16_t values[NIM_FIRST_BLOCK];
    size_t count;
} history;

static const history no_history;

/* Goes by uneven steps, which end in the middle of blocks. A NULL kernel is the plain method. */
static uint64_t *values_with(const char *moves, const history *past, size_t count,
                             const nim_kernel *kernel, unsigned threads) {
    nim_limits limits = nim_default_limits();
    limits.threads = threads;
    limits.seconds = 300;
    nim_values *values = values_of(moves, &limits);
    values->loom.kernel = kernel;
    values->rule.factor = 0; /* or a period would end the work early */
    for (size_t heap = 0; heap < past->count; heap++)
        assert_ok(nim_sequence_add(&values->loom.sequence, past->values[heap], &failure));
    values->searched = past->count;
    for (size_t last = 1; last < count; last += last / 3 + 1)
        assert_ok(nim_values_extend(values, last, &failure));
    assert_ok(nim_values_extend(values, count - 1, &failure));
    uint64_t *got = calloc(count, sizeof *got);
    nim_values_copy(values, 0, count, got);
    nim_values_free(values);
    return got;
}

static void check_kernels_after(const char *text, const history *past, size_t count) {
    char moves[300];
    snprintf(moves, sizeof moves, "%s", text);
    uint64_t *wanted = values_with(moves, past, count, NULL, 1);
    for (unsigned i = 0; nim_kernel_at(i); i++) {
        uint64_t *got =
            values_with(moves, past, count, nim_kernel_at(i), 1 + (i + (unsigned)count) % 3);
        for (size_t heap = 0; heap < count; heap++)
            if (got[heap] != wanted[heap])
                fail_msg("%s, heap %zu, %u bytes", moves, heap, nim_kernel_at(i)->vector_bytes);
        free(got);
    }
    free(wanted);
}

static void check_kernels(const char *moves, size_t count) {
    check_kernels_after(moves, &no_history, count);
}

TEST(known_games_agree_with_the_plain_method) {
    static const char *const games[] = {"game=grundy", "octal=0.6",   "octal=0.007", "octal=0.106",
                                        "octal=0.104", "octal=0.376", "octal=0.14",  "octal=0.77"};
    for (size_t i = 0; i < NIM_LENGTH(games); i++)
        check_kernels(games[i], 12000 + i);
}

TEST(scattered_takes_agree_with_the_plain_method) {
    check_kernels("take=primes", 20000);
    check_kernels("take=squares", 70000);
    check_kernels("take=fibonacci", 50001);
    nim_random random = {8};
    for (int i = 0; i < 10; i++) {
        nim_text text = {0};
        nim_text_add(&text, i % 3 ? "take=1" : "take=9000-9100");
        for (int count = 0; count < 35; count++)
            nim_text_printf(&text, ",%d", 2 + (int)nim_random_below(&random, 30U << i));
        check_kernels(text.data, 20000);
        nim_text_free(&text);
    }
}

TEST(random_codes_agree_with_the_plain_method) {
    nim_random random = {21};
    for (size_t i = 0; i < (SLOW_BUILD ? 12 : 40); i++)
        check_kernels(random_code(&random, i % 4 ? 4 : 12), 4000 + i);
}

/* In each, a value that is rare, and larger than any in the block before, is reached only by taking
 * stones to leave another heap of the same block. */
TEST(a_new_large_value_is_an_option_of_its_neighbours) {
    check_kernels("octal=0.0512", 20000);
    check_kernels("octal=0.133365", 7100);
    check_kernels("octal=0.143310221632", 3600);
    check_kernels("octal=0.41230021225322", 4700);
}

/* From about heap 32,000 on, this has too many values for the bitmaps, and few rare heaps. */
TEST(the_sieve_under_a_mask_agrees_with_the_plain_method) {
    if (SLOW_BUILD)
        skip();
    check_kernels("octal=0.74666", 36000);
}

TEST(a_value_too_wide_for_the_sequence_is_not_found_in_it) {
    static uint8_t zeros[NIM_FIRST_BLOCK];
    nim_sequence sequence = {.data = zeros, .count = sizeof zeros, .width = 1};
    for (unsigned i = 0; nim_kernel_at(i); i++) {
        assert_int_equal(nim_kernel_at(i)->find(&sequence, sizeof zeros, 1, 500, 0), 1);
        assert_int_equal(nim_kernel_at(i)->find(&sequence, sizeof zeros, 1, 500, 256), 0);
    }
}

/* Nearly all the values are common under a random mask. */
static void invent(history *past, nim_random *random) {
    uint64_t bound = UINT64_C(8) << nim_random_below(random, 7);
    uint64_t mask = 1 + nim_random_below(random, bound - 1);
    past->count = NIM_FIRST_BLOCK;
    for (size_t heap = 1; heap < past->count; heap++) {
        uint64_t value = nim_random_below(random, bound);
        if (!__builtin_parityll(value & mask) && nim_random_below(random, 100))
            value ^= mask & -mask;
        past->values[heap] = (uint16_t)value;
    }
}

/* Real games change slowly. After a false start they soon jump, widen and change their masks. */
TEST(invented_histories_go_on_as_by_the_plain_method) {
    nim_random random = {5};
    history past = {0};
    for (size_t i = 0; i < (SLOW_BUILD ? 6 : 40); i++) {
        invent(&past, &random);
        char code[NIM_MAX_OCTAL_LENGTH + 1] = {0};
        size_t length = 1 + nim_random_below(&random, sizeof code - 1);
        for (size_t place = 0; place < length; place++)
            code[place] = nim_random_below(&random, 5) ? '0' : '3';
        code[nim_random_below(&random, length)] += 4;
        check_kernels_after(text_of("octal=0.%s", code), &past, 7000 + i);
    }
}

/* With no two values alike, only equal parts would reach 0. One pair then gives one heap a 0. */
TEST(grundys_game_never_splits_a_heap_in_half) {
    history past = {.count = NIM_FIRST_BLOCK};
    for (size_t heap = 0; heap < past.count; heap++)
        past.values[heap] = (uint16_t)heap;
    check_kernels_after("game=grundy", &past, 2500);
    past.values[1023] = past.values[1025];
    check_kernels_after("game=grundy", &past, 2500);
}

/* Long enough for more threads to be worth starting, by the bitmaps and by the sieve. */
TEST(threads_change_no_value) {
    static const struct {
        const char *moves;
        size_t count;
    } runs[] = {{"octal=0.6", 30000}, {"octal=0.007", 12000}};
    for (size_t i = 0; i < NIM_LENGTH(runs); i++) {
        uint64_t *alone =
            values_with(runs[i].moves, &no_history, runs[i].count, nim_kernel_at(0), 1);
        uint64_t *shared =
            values_with(runs[i].moves, &no_history, runs[i].count, nim_kernel_at(0), 3);
        assert_memory_equal(alone, shared, runs[i].count * sizeof *alone);
        free(alone);
        free(shared);
    }
}

TEST(the_longest_codes_agree_with_the_plain_method) {
    check_kernels(text_of("octal=0.4%0253d7", 0), 5000);
    check_kernels(text_of("octal=4.3%0253d6", 0), 5001);
}
