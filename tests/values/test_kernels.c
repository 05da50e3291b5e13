/* The fast methods, at every vector width and on several threads. */
#include <stdio.h>

#include "support/shell.h"
#include "values/oracle.h"
#include "values/values.h"

/* Goes by uneven steps, which end in the middle of blocks. A NULL kernel is the plain method. */
static uint64_t *values_with(const char *moves, size_t count, const nim_kernel *kernel,
                             unsigned threads) {
    nim_limits limits = nim_default_limits();
    limits.threads = threads;
    limits.seconds = 300;
    nim_values *values = values_of(moves, &limits);
    values->loom.kernel = kernel;
    values->rule.factor = 0; /* or a period would end the work early */
    for (size_t last = 1; last < count; last += last / 3 + 1)
        assert_ok(nim_values_extend(values, last, &failure));
    assert_ok(nim_values_extend(values, count - 1, &failure));
    uint64_t *got = calloc(count, sizeof *got);
    nim_values_copy(values, 0, count, got);
    nim_values_free(values);
    return got;
}

static void check_kernels(const char *text, size_t count) {
    char moves[300];
    snprintf(moves, sizeof moves, "%s", text);
    uint64_t *wanted = values_with(moves, count, NULL, 1);
    for (unsigned i = 0; nim_kernel_at(i); i++) {
        uint64_t *got = values_with(moves, count, nim_kernel_at(i), 1 + (i + (unsigned)count) % 3);
        for (size_t heap = 0; heap < count; heap++)
            if (got[heap] != wanted[heap])
                fail_msg("%s, heap %zu, %u bytes", moves, heap, nim_kernel_at(i)->vector_bytes);
        free(got);
    }
    free(wanted);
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

/* Long enough for more threads to be worth starting, by the bitmaps and by the sieve. */
TEST(threads_change_no_value) {
    static const struct {
        const char *moves;
        size_t count;
    } runs[] = {{"octal=0.6", 30000}, {"octal=0.007", 12000}};
    for (size_t i = 0; i < NIM_LENGTH(runs); i++) {
        uint64_t *alone = values_with(runs[i].moves, runs[i].count, nim_kernel_at(0), 1);
        uint64_t *shared = values_with(runs[i].moves, runs[i].count, nim_kernel_at(0), 3);
        assert_memory_equal(alone, shared, runs[i].count * sizeof *alone);
        free(alone);
        free(shared);
    }
}

TEST(the_longest_codes_agree_with_the_plain_method) {
    check_kernels(text_of("octal=0.4%0253d7", 0), 5000);
    check_kernels(text_of("octal=4.3%0253d6", 0), 5001);
}
