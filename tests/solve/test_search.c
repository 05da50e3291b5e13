/* The search as a method of its own, and its limits. */
#include "solve/method.h"
#include "support/games.h"

extern const nim_method nim_search_method;

/* The solver asks it last, so to hear from it in every game we ask it ourselves. */
static void check_alone(const char *text) {
    nim_rules *rules = rules_of(text);
    nim_limits limits = nim_default_limits();
    nim_workspace work = {rules, &limits};
    oracle *o = oracle_new(text);
    nim_random random = nim_random_stream(7, 0);
    for (size_t piles = 1; piles <= 3; piles++) {
        nim_position position = random_position(rules, &random, piles, 7);
        nim_answer answer = {0};
        nim_move_sink sink = {&answer, SIZE_MAX, NIM_OK};
        assert_ok(nim_search_method.judge(&work, &position, &answer.outcome, &failure));
        assert_ok(nim_search_method.winning_moves(&work, &position, &sink, &failure));
        assert_ok(nim_search_method.nim_value(&work, &position, &answer.nim_value, &failure));
        oracle_verdict truth = oracle_judge(o, &position);
        assert_int_equal(answer.outcome, truth.wins ? NIM_WIN : NIM_LOSS);
        assert_int_equal(answer.nim_value, truth.nim_value);

        size_t count;
        const oracle_option *options = oracle_options(o, &position, &count);
        assert_true(lists_the_winning_moves(&answer, options, count));
        nim_explanation explanation = {0};
        nim_search_method.explain(&work, &position, &answer, &explanation);
        size_t shown = count < 12 ? count : 12; /* and perhaps the best move */
        assert_in_range(explanation.steps->row_count, shown, shown + 1);
        for (size_t i = 0; i < shown; i++)
            assert_int_equal(explanation.steps->rows[i].kind == NIM_ROW_WINNING,
                             !options[i].after.wins);
        nim_explanation_free(&explanation);
        nim_answer_free(&answer);
        nim_position_free(&position);
    }
    nim_search_method.release(work.state);
    oracle_free(o);
    nim_rules_free(rules);
}

TEST(the_search_alone_agrees_with_the_oracle) {
    for_every_game(check_alone);
}

static void assert_gives_up(nim_limits limits, const char *piles, nim_status status,
                            const char *words) {
    nim_rules *rules = rules_of("take=1,3,4 last=loses");
    nim_workspace work = {rules, &limits};
    nim_position position = position_of(piles), small = position_of("2 4");
    nim_outcome outcome;
    assert_fails(nim_search_method.judge(&work, &position, &outcome, &failure), status, words);
    /* What was left half done does no harm. */
    assert_ok(nim_search_method.judge(&work, &small, &outcome, &failure));
    assert_int_equal(outcome, NIM_WIN);
    nim_search_method.release(work.state);
    nim_position_free(&small);
    nim_position_free(&position);
    nim_rules_free(rules);
}

static bool refuse(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)context, (void)work, (void)done, (void)total;
    return false;
}

TEST(each_limit_stops_it_and_names_its_option) {
    nim_limits usual = nim_default_limits(), limits = usual;
    assert_gives_up(limits, "1000 1000 1000", NIM_LIMIT, "--search-limit");
    limits.search_positions = 1000000000;
    limits.memory_bytes = 1 << 20;
    assert_gives_up(limits, "1000 1000 1000", NIM_LIMIT, "--memory-limit");
    limits.memory_bytes = usual.memory_bytes;
    limits.seconds = 0;
    assert_gives_up(limits, "1000 1000 1000", NIM_LIMIT, "--time-limit");
    limits.seconds = usual.seconds;
    limits.progress.report = refuse;
    assert_gives_up(limits, "1000 1000 1000", NIM_CANCELLED, "cancelled");
}

TEST(a_distance_out_of_reach_costs_nothing_else) {
    nim_limits limits = nim_default_limits();
    limits.memory_bytes = 1 << 20;
    nim_answer answer = fresh_answer("take=half last=wins", "80 70 60", 0, &limits);
    assert_false(answer.has_distance);
    assert_int_equal(answer.outcome, NIM_WIN);
    assert_int_equal(answer.best_move.count, 1);
}

/* Taking 1 or 3 makes the piles odd and even in turn; the loser takes 1 and the winner 3. */
TEST(a_long_game_does_not_overflow_the_stack) {
    nim_answer answer = fresh_answer("take=1,3 last=wins", "200000", 0, NULL);
    assert_true(answer.has_distance);
    assert_int_equal(answer.distance.low, 100000);
}

/* Few positions can arise, but each is long. A search that began would run out of memory instead.
 */
TEST(a_long_empty_staircase_is_refused_before_any_search) {
    nim_rules *rules = rules_of("game=staircase last=wins");
    nim_limits limits = nim_default_limits();
    limits.memory_bytes = 1 << 20;
    nim_workspace work = {rules, &limits};
    nim_position position = {0};
    for (size_t i = 1; i <= 100000; i++)
        assert_ok(nim_position_add(&position, i == 100000, &failure));
    nim_outcome outcome;
    assert_fails(nim_search_method.judge(&work, &position, &outcome, &failure), NIM_LIMIT,
                 "--search-limit");
    nim_search_method.release(work.state);
    nim_position_free(&position);
    nim_rules_free(rules);
}
