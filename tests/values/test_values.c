#include <stdio.h>

#include "rules/family.h"
#include "values/oracle.h"
#include "values/values.h"

/* Extends in uneven steps, to catch whatever goes wrong at a step's edge. */
static void check_game(const char *moves, size_t count) {
    char name[200];
    snprintf(name, sizeof name, "%s", moves);
    uint64_t *wanted = values_by_definition(name, count), *got = calloc(count, sizeof *got);
    nim_values *values = values_of(name, NULL);
    for (size_t last = 0; last < count; last += last / 2 + 1)
        assert_ok(nim_values_extend(values, last, &failure));
    assert_ok(nim_values_find_period(values, count - 1, &failure));
    nim_values_copy(values, 0, count, got);
    nim_period found = nim_values_period(values);
    size_t max_heap = 0;
    for (size_t heap = 0; heap < count; heap++) {
        if (got[heap] != wanted[heap] || nim_values_at(values, heap) != wanted[heap])
            fail_msg("%s, heap %zu", name, heap);
        if (wanted[heap] > wanted[max_heap])
            max_heap = heap;
    }
    if (found.proved)
        assert_true(nim_values_may_repeat(values, NIM_MAX_STONES));
    if (found.last_heap < count) {
        assert_int_equal(found.max_heap, max_heap);
        assert_int_equal(found.max_value, wanted[max_heap]);
    }
    if (found.proved && found.preperiod > 0)
        assert_int_not_equal(wanted[found.preperiod - 1],
                             wanted[found.preperiod - 1 + found.period]);
    for (size_t shorter = 1; found.proved && found.last_heap < count && shorter < found.period;
         shorter++)
        if (found.preperiod + 2 * found.period <= count)
            assert_memory_not_equal(wanted + found.preperiod, wanted + found.preperiod + shorter,
                                    found.period * sizeof *wanted);
    nim_values_free(values);
    free(wanted);
    free(got);
}

TEST(every_kind_of_game_follows_the_definition) {
    static const char *const games[] = {
        "take=any",     "take=1-3",    "take=1",         "take=5",           "take=3-7",
        "take=half",    "take=primes", "take=squares",   "take=fibonacci",   "take=powers-of-2",
        "take=2-4,7",   "game=grundy", "game=lasker",    "octal=0.0",        "octal=4.0",
        "octal=0.3033", "octal=0.007", "take=1,3-99999", "take=2-9000000000"};
    for (size_t i = 0; i < NIM_LENGTH(games); i++)
        for (size_t count = 1; count < 1000; count = count < 12 ? count + 1 : count * 8)
            check_game(games[i], count);
}

TEST(random_games_follow_the_definition) {
    nim_random random = {4};
    for (int i = 0; i < 150; i++) {
        check_game(random_code(&random, 6), 400);
        check_game(random_take_set(&random, i % 2 ? 12 : 60), 1200);
    }
}

TEST(values_widen_and_never_overflow) {
    nim_values *values = values_of("take=1-100000,100002", NULL);
    static const struct {
        nim_size last;
        unsigned width;
    } stages[] = {{255, 1}, {256, 2}, {65535, 2}, {65536, 4}};
    for (size_t i = 0; i < NIM_LENGTH(stages); i++) {
        assert_ok(nim_values_extend(values, stages[i].last, &failure));
        assert_int_equal(values->loom.sequence.width, stages[i].width);
        for (nim_size heap = 0; heap <= stages[i].last; heap++)
            assert_int_equal(nim_values_at(values, heap), heap);
    }
    nim_values_free(values);
}

TEST(the_published_periods_are_found) {
    FILE *file = fopen(SOURCE_DIR "/tests/data/periods.tsv", "r");
    char line[200];
    size_t rows = 0;
    assert_non_null(fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file)) {
        char *rest = strchr(line, '\t');
        *rest++ = '\0';
        nim_size period = strtoull(rest, &rest, 10), preperiod = strtoull(rest, NULL, 10);
        if (period + preperiod > 50000)
            continue;
        nim_values *values = values_of(text_of("octal=%s", line), NULL);
        assert_ok(nim_values_find_period(values, 2 * (period + preperiod) + 5, &failure));
        nim_period found = nim_values_period(values);
        if (!found.proved || found.period != period || found.preperiod != preperiod)
            fail_msg("%s", line);
        nim_values_free(values);
        rows++;
    }
    fclose(file);
    assert_true(rows > 60);
}

TEST(a_period_is_claimed_only_once_it_is_proved) {
    nim_values *values = values_of("octal=0.4", NULL);
    for (nim_size last = 0; last <= 2 * (54 + 34); last++) {
        assert_ok(nim_values_find_period(values, last, &failure));
        assert_int_equal(nim_values_period(values).proved, last == 2 * (54 + 34));
    }
    nim_values_free(values);
}

TEST(piles_that_act_on_each_other_have_no_values) {
    nim_rules *rules;
    nim_values *values;
    assert_ok(nim_rules_new(&rules, &(nim_setup){.game = "wythoff"}, NULL, &failure));
    assert_fails(nim_values_new(&values, rules, NULL, &failure), NIM_BAD_INPUT, "of its own");
    nim_rules_free(rules);
}

/* The engine knows a family by its address, so a copy of one is new to it. */
TEST(a_new_family_on_one_pile_has_values_and_no_proof) {
    static const char *const games[] = {"game=lasker", "game=grundy"};
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        nim_rules *rules = rules_of(text_of("%s last=wins", games[i]));
        const nim_family copy = *rules->family;
        rules->family = &copy;
        nim_values *values, *wanted = values_of(games[i], NULL);
        assert_ok(nim_values_new(&values, rules, NULL, &failure));
        assert_ptr_equal(values->generator, &nim_move_generator);
        assert_false(nim_values_may_repeat(values, NIM_MAX_STONES));
        assert_ok(nim_values_find_period(values, 1500, &failure));
        assert_ok(nim_values_extend(wanted, 1500, &failure));
        for (nim_size heap = 0; heap <= 1500; heap++)
            assert_int_equal(nim_values_at(values, heap), nim_values_at(wanted, heap));
        nim_values_free(values);
        nim_values_free(wanted);
        nim_rules_free(rules);
    }
}

TEST(a_heap_that_is_not_known_has_no_value) {
    nim_values *values = values_of("game=grundy", NULL), *formula = values_of("take=any", NULL);
    assert_int_equal(nim_values_at(values, 0), NIM_NO_VALUE);
    assert_ok(nim_values_extend(values, 3, &failure));
    uint64_t got[3];
    nim_values_copy(values, 3, 3, got);
    assert_memory_equal(got, ((uint64_t[]){1, NIM_NO_VALUE, NIM_NO_VALUE}), sizeof got);
    nim_values_copy(formula, NIM_MAX_STONES, 2, got);
    assert_memory_equal(got, ((uint64_t[]){NIM_MAX_STONES, NIM_NO_VALUE}), 2 * sizeof *got);
    nim_values_copy(formula, UINT64_MAX, 2, got);
    assert_memory_equal(got, ((uint64_t[]){NIM_NO_VALUE, NIM_NO_VALUE}), 2 * sizeof *got);
    nim_values_free(values);
    nim_values_free(formula);
}

static bool stop_past(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)total;
    return done < *(uint64_t *)context;
}

TEST(work_goes_on_after_a_cancel) {
    uint64_t stop = 500;
    nim_limits limits = nim_default_limits();
    limits.progress = (nim_progress){stop_past, &stop};
    nim_values *values = values_of("game=grundy", &limits);
    assert_fails(nim_values_extend(values, 1222, &failure), NIM_CANCELLED, "cancelled");
    assert_in_range(nim_values_known(values), 500, 1222);
    stop = UINT64_MAX;
    assert_ok(nim_values_extend(values, 1222, &failure));
    assert_int_equal(nim_values_at(values, 1222), 0);
    nim_values_free(values);
}

TEST(the_memory_limit_names_its_flag) {
    nim_limits limits = nim_default_limits();
    limits.memory_bytes = 1 << 20;
    nim_values *values = values_of("take=fibonacci", &limits);
    assert_fails(nim_values_extend(values, 1 << 21, &failure), NIM_LIMIT, "--memory-limit");
    nim_values_free(values);
}

static nim_text checkpoint_of(const char *moves, nim_size last) {
    nim_values *values = values_of(moves, NULL);
    nim_text bytes = {0};
    assert_ok(nim_values_extend(values, last, &failure));
    assert_ok(nim_values_save(values, &bytes, &failure));
    nim_values_free(values);
    return bytes;
}

TEST(a_checkpoint_resumes_to_the_same_values) {
    static const char *const games[] = {"octal=0.6", "octal=0.77", "take=squares", "take=half",
                                        "take=3,20-400"};
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        nim_text bytes = checkpoint_of(games[i], 700);
        nim_values *values = values_of(games[i], NULL);
        assert_ok(nim_values_load(values, bytes.data, bytes.length, &failure));
        assert_true(nim_values_known(values) > 700);
        assert_ok(nim_values_extend(values, 1499, &failure));
        uint64_t *wanted = values_by_definition(games[i], 1500);
        for (nim_size heap = 0; heap < 1500; heap++)
            assert_int_equal(nim_values_at(values, heap), wanted[heap]);
        free(wanted);
        nim_values_free(values);
        nim_text_free(&bytes);
    }
}

TEST(a_checkpoint_with_any_damage_is_refused) {
    nim_text bytes = checkpoint_of("octal=0.6", 100);
    nim_values *values = values_of("octal=0.6", NULL), *other = values_of("octal=0.61", NULL);
    for (size_t i = 0; i < bytes.length; i++) {
        assert_fails(nim_values_load(values, bytes.data, i, &failure), NIM_BAD_INPUT, "checkpoint");
        for (int bit = 0; bit < 8; bit++) {
            bytes.data[i] = (char)(bytes.data[i] ^ 1 << bit);
            assert_fails(nim_values_load(values, bytes.data, bytes.length, &failure), NIM_BAD_INPUT,
                         "checkpoint");
            bytes.data[i] = (char)(bytes.data[i] ^ 1 << bit);
        }
    }
    assert_int_equal(nim_values_known(values), 0);
    assert_fails(nim_values_load(other, bytes.data, bytes.length, &failure), NIM_BAD_INPUT,
                 "another game: octal=0.6 ");
    nim_values_free(values);
    nim_values_free(other);
    nim_text_free(&bytes);
}
