/* One suite for every game, in both endings: the rules and the solver against the oracle, and then
 * what must hold on piles that no oracle could search. */
#include <string.h>

#include "rules/family.h"
#include "rules/move.h"
#include "rules/reach.h"
#include "solve/tree.h"
#include "support/games.h"

static nim_position small_position(const nim_rules *rules, nim_random *random, size_t round) {
    static const nim_size most[] = {16, 9, 6, 4, 3};
    size_t kind = round % NIM_LENGTH(most);
    return random_position(rules, random, kind + 1, most[kind]);
}

static bool same_move_is_listed(const nim_move *move, const oracle_option *options, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (nim_move_equal(move, &options[i].move))
            return true;
    return false;
}

static void check_one_move(const nim_rules *rules, const nim_position *position,
                           const nim_move *move) {
    nim_move read;
    assert_ok(nim_rules_read_move(rules, position, text_of_move(move), &read, &failure));
    assert_true(nim_move_equal(&read, move));
    nim_position copy = {0};
    assert_ok(nim_position_assign(&copy, position, &failure));
    assert_ok(nim_rules_apply(rules, &copy, move, &failure));
    assert_false(nim_position_equal(&copy, position));
    nim_rules_revert(rules, &copy, move);
    assert_true(nim_position_equal(&copy, position));
    nim_position_free(&copy);
}

/* Any move on one pile, or on the first two, is legal exactly if the oracle lists it. */
static void check_legality(const nim_rules *rules, const nim_position *position,
                           const oracle_option *options, size_t count, nim_random *random) {
    for (int tries = 0; tries < 20; tries++) {
        size_t index = (size_t)nim_random_below(random, position->count);
        nim_size pile = position->piles[index], take = nim_random_below(random, pile + 2);
        nim_size left =
            tries % 2 && take < pile ? nim_random_below(random, (pile - take) / 2 + 1) : 0;
        nim_move move = {1, {{index, take, left}}};
        if (tries % 4 == 0)
            move = (nim_move){2, {{0, take, 0}, {1, nim_random_below(random, 3), 0}}};
        assert_int_equal(nim_rules_check_move(rules, position, &move, &failure) == NIM_OK,
                         same_move_is_listed(&move, options, count));
    }
}

static void check_moves(const char *text) {
    nim_rules *rules = rules_of(text);
    oracle *o = oracle_new(text);
    nim_random random = nim_random_stream(3, 0);
    for (size_t round = 0; round < 15; round++) {
        nim_position position = small_position(rules, &random, round);
        size_t count;
        const oracle_option *options = oracle_options(o, &position, &count);
        nim_move move = {0};
        nim_wide most = 0;
        for (size_t i = 0; i < count; i++) {
            assert_true(nim_rules_next_move(rules, &position, &move));
            assert_true(nim_move_equal(&move, &options[i].move));
            check_one_move(rules, &position, &move);
            most = nim_move_stones(&move) > most ? nim_move_stones(&move) : most;
        }
        assert_false(nim_rules_next_move(rules, &position, &move));
        check_legality(rules, &position, options, count, &random);
        assert_int_equal(nim_rules_sample_move(rules, &position, &random, &move), count > 0);
        assert_true(count == 0 || same_move_is_listed(&move, options, count));
        assert_int_equal(nim_rules_largest_move(rules, &position, &move), count > 0);
        assert_true(count == 0 ||
                    (same_move_is_listed(&move, options, count) && nim_move_stones(&move) == most));
        nim_position_free(&position);
    }
    oracle_free(o);
    nim_rules_free(rules);
}

TEST(the_moves_are_those_of_the_definition) {
    for_every_game(check_moves);
}

static void check_explanation(nim_solver *solver, const nim_position *position) {
    nim_explanation explanation = {0};
    assert_ok(nim_explain(solver, position, &explanation, &failure));
    assert_int_equal(explanation.steps[explanation.count - 1].topic, NIM_TOPIC_VERDICT);
    for (const nim_step *step = explanation.steps; step < explanation.steps + explanation.count;
         step++) {
        assert_true(step->text.length > 0);
        for (size_t c = 0; c < step->column_count; c++)
            for (size_t r = 1; r < step->row_count && step->columns[c].kind == NIM_COLUMN_BITS; r++)
                if (c < step->rows[r].cell_count)
                    assert_int_equal(strlen(step->rows[r].cells[c]),
                                     strlen(step->rows[0].cells[c]));
    }
    nim_explanation_free(&explanation);
}

static void check_small_positions(const char *text) {
    nim_solver *solver = solver_of(text);
    oracle *o = oracle_new(text);
    nim_answer answer = {0};
    nim_random random = nim_random_stream(1, 0);
    for (size_t round = 0; round < 150; round++) {
        nim_position position = small_position(nim_solver_rules(solver), &random, round);
        assert_agrees(solver, o, &position, &answer);
        assert_true(answer.has_distance && answer.has_nim_value);
        if (round < 20)
            check_explanation(solver, &position);
        nim_position_free(&position);
    }
    nim_answer_free(&answer);
    oracle_free(o);
    nim_solver_free(solver);
}

TEST(small_positions_have_whole_and_right_answers) {
    for_every_game(check_small_positions);
}

/* The search refuses by this count, so one that was too low would let it run for ever. */
static void check_reach(const char *text) {
    nim_rules *rules = rules_of(text);
    nim_limits limits = nim_default_limits();
    nim_reach reach = nim_reach_for(rules);
    nim_random random = nim_random_stream(5, 0);
    for (size_t round = 0; round < 10; round++) {
        nim_position position = small_position(rules, &random, round);
        nim_tree tree = {rules, &limits, nim_score_distance, reach.least_live};
        uint32_t distance;
        double bound;
        assert_ok(nim_tree_score(&tree, &position, NULL, &distance, &failure));
        assert_ok(nim_count_reachable(&reach, &position, 1e9, &bound, &failure));
        assert_true((double)tree.known.count <= bound);
        nim_tree_free(&tree);
        nim_position_free(&position);
    }
    nim_reach_free(&reach);
    nim_rules_free(rules);
}

TEST(a_search_is_no_larger_than_it_was_judged_to_be) {
    for_every_game(check_reach);
}

static bool is_listed(const nim_answer *answer, const nim_move *move) {
    for (size_t i = 0; i < answer->winning_moves.count; i++) {
        nim_move listed;
        nim_move_list_get(&answer->winning_moves, i, &listed);
        if (nim_move_equal(&listed, move))
            return true;
    }
    return false;
}

/* Listed moves leave a loss, and other moves do not, unless the list is cut short. */
static void check_consistent(nim_solver *solver, const nim_position *position,
                             const nim_answer *answer, nim_random *random) {
    const nim_rules *rules = nim_solver_rules(solver);
    nim_move move;
    for (size_t i = 0; i < answer->winning_moves.count; i++) {
        nim_move_list_get(&answer->winning_moves, i, &move);
        assert_int_equal(outcome_after(solver, position, &move), NIM_LOSS);
    }
    for (int i = 0; i < 4 && nim_rules_sample_move(rules, position, random, &move); i++)
        if (!answer->more_moves && !is_listed(answer, &move))
            assert_int_equal(outcome_after(solver, position, &move), NIM_WIN);
    if (nim_rules_can_move(rules, position))
        assert_int_equal(answer->winning_moves.count > 0, answer->outcome == NIM_WIN);
}

static nim_wide distance_of(const nim_answer *answer) {
    return (nim_wide)answer->distance.high << 64 | answer->distance.low;
}

static size_t huge_positions_answered;

/* Follows the best moves for a while, so that lost positions are met as well as won ones. */
static void follow_best_play(nim_solver *solver, nim_position *position, nim_random *random) {
    nim_answer answer = {0};
    nim_wide distance = 0;
    for (int turn = 0; turn < 3; turn++) {
        assert_ok(nim_solve(solver, position, 8, &answer, &failure));
        check_explanation(solver, position);
        if (answer.outcome == NIM_UNKNOWN) {
            assert_contains(answer.reason.message, "-limit");
            assert_int_equal(answer.winning_moves.count + answer.best_move.count, 0);
        }
        if (answer.best_move.count == 0)
            break;
        huge_positions_answered++;
        check_consistent(solver, position, &answer, random);
        assert_true(!distance || !answer.has_distance || distance_of(&answer) == distance - 1);
        distance = answer.has_distance ? distance_of(&answer) : 0;
        assert_int_not_equal(outcome_after(solver, position, &answer.best_move), answer.outcome);
        assert_ok(nim_rules_apply(nim_solver_rules(solver), position, &answer.best_move, &failure));
    }
    nim_answer_free(&answer);
}

/* The limits are low, so that the games without an answer say so soon. */
static void check_huge_positions(const char *text) {
    nim_limits limits = nim_default_limits();
    limits.heaps = 500;
    limits.memory_bytes = 64 << 10;
    limits.search_positions = 1000;
    nim_solver *solver = solver_with_limits(text, &limits);
    nim_random random = nim_random_stream(6, 0);
    for (size_t round = 0; round < 8; round++) {
        nim_position position = random_position(nim_solver_rules(solver), &random, 1 + round % 4,
                                                NIM_MAX_STONES >> (round < 4 ? 0 : 7 * round));
        follow_best_play(solver, &position, &random);
        nim_position_free(&position);
    }
    nim_solver_free(solver);
}

TEST(huge_positions_have_consistent_answers_or_none) {
    for_every_game(check_huge_positions);
    assert_true(huge_positions_answered > 1500);
}

TEST(every_family_is_among_the_games) {
    const nim_family *family;
    for (size_t i = 0; (family = nim_family_at(i)); i++) {
        bool is_named = false;
        const nim_preset *preset;
        for (size_t j = 0; (preset = nim_preset_at(j)); j++)
            is_named |= strncmp(preset->rules, family->prefix, strlen(family->prefix)) == 0;
        assert_true(is_named);
    }
}
