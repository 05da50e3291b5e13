/* Fails each allocation of a scenario in turn. The call that meets the failure must say so, and
 * succeed when it is made again on the same objects; the scenario must then end with the same
 * results as without a failure, and with everything freed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);
void *__real_aligned_alloc(size_t unit, size_t size),
    *__wrap_aligned_alloc(size_t unit, size_t size);
void __real_free(void *block), __wrap_free(void *block);

static long allocations, doomed, live;

static bool fails(void) {
    return ++allocations == doomed;
}

static void *counted(void *block) {
    live += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_aligned_alloc(size_t unit, size_t size) {
    return fails() ? NULL : counted(__real_aligned_alloc(unit, size));
}

void *__wrap_realloc(void *old, size_t size) {
    return fails() ? NULL : old ? __real_realloc(old, size) : counted(__real_malloc(size));
}

void __wrap_free(void *block) {
    live -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Makes the call, and once more if it was the one that met the failure. */
#define PERSIST(call)                                                                              \
    do {                                                                                           \
        long before = allocations;                                                                 \
        nim_status first = (call);                                                                 \
        assert_ok(first == NIM_NO_MEMORY && before < doomed && doomed <= allocations ? (call)      \
                                                                                     : first);     \
    } while (0)

static uint64_t digest;

static void note(uint64_t result) {
    digest = nim_random_stream(digest, result).state;
}

static void note_string(const char *string) {
    while (*string)
        note((unsigned char)*string++);
}

static void fail_each_allocation(void (*scenario)(const char *, const char *), const char *first,
                                 const char *second) {
    uint64_t clean = 0;
    long total = 1;
    for (long turn = 0; turn <= total; turn++) {
        long live_before = live;
        allocations = 0, digest = 0, doomed = turn;
        scenario(first, second);
        doomed = 0;
        if (turn == 0)
            clean = digest, total = allocations;
        if (digest != clean || live != live_before)
            fail_msg("%s, %s: failing allocation %ld %s", first, second, turn,
                     digest != clean ? "changed the results" : "leaked");
    }
    assert_true(total > 0);
}

static void solving(const char *game, const char *piles) {
    nim_rules *rules;
    nim_position position = {0};
    nim_solver *solver;
    nim_answer answer = {0};
    nim_explanation explanation = {0};
    nim_limits limits = nim_default_limits();
    limits.search_positions = 2000;
    nim_setup setup = {.game = game + 1, .ending = *game == '-' ? NIM_LAST_LOSES : NIM_LAST_WINS};
    if (strncmp(setup.game, "take ", 5) == 0)
        setup = (nim_setup){.take = setup.game + 5, .ending = setup.ending};
    PERSIST(nim_rules_new(&rules, &setup, &position, &failure));
    if (*piles)
        PERSIST(nim_position_parse(&position, piles, &failure));
    PERSIST(nim_solver_new(&solver, rules, &limits, &failure));
    PERSIST(nim_solve(solver, &position, 10, &answer, &failure));
    note(answer.outcome);
    note(answer.winning_moves.count);
    note(answer.has_distance ? answer.distance.low : 0);
    note(answer.has_nim_value ? answer.nim_value : 0);
    PERSIST(nim_explain(solver, &position, &explanation, &failure));
    for (size_t i = 0; i < explanation.count; i++)
        note_string(nim_text_string(&explanation.steps[i].text));
    nim_explanation_free(&explanation);
    nim_answer_free(&answer);
    nim_solver_free(solver);
    nim_position_free(&position);
    nim_rules_free(rules);
}

/* A game's name here follows '+' for normal play, or '-' for misère. */
TEST(solving_and_explaining_every_game) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        for (const char *ending = "+-"; *ending; ending++) {
            char game[40];
            snprintf(game, sizeof game, "%c%s", *ending, preset->name);
            fail_each_allocation(solving, game, "");
        }
    }
    static const char *const large[][2] = {
        {"+kayles", "1000000000000 77"},    {"+grundy", "3000 20"},
        {"-take 2,5,7", "1000000000000 9"}, {"+take primes", "3000 100"},
        {"-kayles", "1000000000000 77"},    {"-grundy", "30 28"},
    };
    for (size_t i = 0; i < NIM_LENGTH(large); i++)
        fail_each_allocation(solving, large[i][0], large[i][1]);
}

static void building(const char *game, const char *last_heap) {
    nim_rules *rules;
    nim_quotient *quotient;
    PERSIST(nim_rules_new(&rules, &(nim_setup){.game = game}, NULL, &failure));
    PERSIST(nim_quotient_new(&quotient, rules, &failure));
    PERSIST(nim_quotient_extend(quotient, strtoull(last_heap, NULL, 10), NULL, &failure));
    nim_quotient_summary found = nim_quotient_summarise(quotient);
    note(found.order);
    note(found.period);
    for (nim_size heap = 0; heap <= found.last_heap; heap++)
        note(nim_quotient_value(quotient, heap));
    nim_quotient_free(quotient);
    nim_rules_free(rules);
}

TEST(building_a_misere_quotient) {
    fail_each_allocation(building, "0.123", "1000");
    fail_each_allocation(building, "0.264", "13");
}

static nim_status save_values(const nim_values *values, nim_text *bytes) {
    nim_text_clear(bytes);
    return nim_values_save(values, bytes, &failure);
}

static void listing(const char *text, const char *last_heap) {
    nim_size last = strtoull(last_heap, NULL, 10);
    nim_rules *rules;
    nim_values *values, *resumed;
    nim_text bytes = {0};
    PERSIST(nim_rules_parse(&rules, text, &failure));
    PERSIST(nim_values_new(&values, rules, NULL, &failure));
    PERSIST(nim_values_extend(values, last - 50, &failure));
    PERSIST(save_values(values, &bytes));
    PERSIST(nim_values_new(&resumed, rules, NULL, &failure));
    PERSIST(nim_values_load(resumed, bytes.data, bytes.length, &failure));
    PERSIST(nim_values_find_period(resumed, last, &failure));
    for (nim_size heap = 0; heap <= last; heap++)
        note(nim_values_at(resumed, heap));
    nim_text_free(&bytes);
    nim_values_free(resumed);
    nim_values_free(values);
    nim_rules_free(rules);
}

TEST(working_out_and_resuming_nim_values) {
    fail_each_allocation(listing, "octal=0.104 last=wins", "2700");
    fail_each_allocation(listing, "octal=0.007 last=wins", "2200");
    fail_each_allocation(listing, "take=2,10-300 last=wins", "500");
    fail_each_allocation(listing, "take=primes last=wins", "3000");
}

static nim_status write_record(const nim_game *game, nim_text *text) {
    nim_text_clear(text);
    nim_game_format(game, text);
    return nim_text_status(text, &failure);
}

static nim_status choose(nim_player *player, const nim_game *game, nim_solver *solver,
                         nim_move *move) {
    nim_turn turn = nim_game_turn(game, solver);
    return nim_player_choose(player, &turn, move, &failure);
}

static void ignore_remark(void *context, const nim_remark *remark) {
    (void)context, (void)remark;
}

static void playing(const char *name, const char *spec) {
    nim_rules *rules;
    nim_position start = {0};
    nim_game *game, *copy, *read;
    nim_solver *solver;
    nim_player *player;
    nim_text record = {0};
    PERSIST(nim_rules_new(&rules, &(nim_setup){.game = name}, &start, &failure));
    PERSIST(nim_position_parse(&start, "4 5", &failure));
    PERSIST(nim_game_new(&game, rules, &start, 1, &failure));
    PERSIST(nim_game_clone(&copy, game, &failure));
    PERSIST(nim_solver_new(&solver, rules, NULL, &failure));
    PERSIST(nim_player_new(&player, spec, &failure));
    PERSIST(nim_game_set_player(game, NIM_FIRST, spec, &failure));
    PERSIST(nim_player_begin_game(player, rules, 1, &failure));
    while (!nim_game_over(game)) {
        nim_move move;
        PERSIST(choose(player, game, solver, &move));
        PERSIST(nim_game_play(game, &move, &failure));
    }
    nim_game_undo(game);
    PERSIST(nim_game_assign(copy, game, &failure));
    PERSIST(nim_game_redo(copy, &failure));
    PERSIST(write_record(copy, &record));
    PERSIST(nim_game_parse(&read, record.data, record.length, &failure));
    PERSIST(nim_game_review(read, solver, 5, ignore_remark, NULL, &failure));
    note_string(record.data);
    nim_text_free(&record);
    nim_player_free(player);
    nim_solver_free(solver);
    nim_game_free(read);
    nim_game_free(copy);
    nim_game_free(game);
    nim_position_free(&start);
    nim_rules_free(rules);
    assert_int_equal(nim_live_players(), 0);
}

TEST(playing_saving_and_reviewing_with_every_strategy) {
    const nim_strategy *strategy;
    for (size_t i = 0; (strategy = nim_strategy_at(i)); i++) {
        const char *spec = strategy->name;
        if (strcmp(spec, "q-learning") == 0)
            spec = "q-learning:episodes=20";
        if (!strategy->is_person) {
            fail_each_allocation(playing, "classroom", spec);
            fail_each_allocation(playing, "kayles", spec);
        }
    }
}

TEST(a_failed_assignment_leaves_the_target_as_it_was) {
    const char *record = "nimsum record 1\nrules take=any last=wins\nstart 9 9\n"
                         "first easy\nsecond hard\nseed 1\nmove 1 1\nend\n";
    nim_game *source, *target;
    nim_text text = {0};
    assert_ok(nim_game_parse(&target, record, strlen(record), &failure));
    assert_ok(nim_game_clone(&source, target, &failure));
    nim_move move = move_of("2 2");
    assert_ok(nim_game_play(source, &move, &failure));
    for (long turn = 1;; turn++) {
        allocations = 0, doomed = turn;
        nim_status status = nim_game_assign(target, source, &failure);
        doomed = 0;
        if (status == NIM_OK)
            break;
        assert_ok(write_record(target, &text));
        assert_string_equal(text.data, record);
    }
    assert_true(allocations > 5);
    assert_int_equal(nim_game_length(target), 2);
    nim_text_free(&text);
    nim_game_free(source);
    nim_game_free(target);
}
