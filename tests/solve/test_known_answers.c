/* Answers that are known from elsewhere, and positions where other programs have gone wrong. */
#include "support/games.h"

typedef struct {
    const char *rules, *position;
    const char *winning_moves; /* empty for a loss */
    unsigned distance;         /* 0 if it is not part of the case */
} known;

static void check_known(const known *cases, size_t count) {
    for (const known *k = cases; k < cases + count; k++) {
        nim_answer answer = fresh_answer(k->rules, k->position, 100, NULL);
        assert_int_equal(answer.outcome, *k->winning_moves ? NIM_WIN : NIM_LOSS);
        assert_string_equal(text_of_moves(&answer.winning_moves), k->winning_moves);
        assert_false(answer.more_moves);
        if (k->distance)
            assert_true(answer.has_distance && answer.distance.low == k->distance);
        nim_answer_free(&answer);
    }
}

TEST(the_textbook_positions) {
    static const known cases[] = {
        {"take=1-3 last=loses", "3 5 7", "1 1; 2 1; 3 1", 10},
        {"take=any last=wins", "3 5 7", "1 1; 2 1; 3 1", 15},
        {"take=any last=wins", "2 3 5", "3 4"},
        {"take=any last=wins", "2 3 6", "3 5"},
        {"take=any last=wins", "1 4 7", "3 2"},
        {"take=any last=wins", "1 4 5", "", 10},
        {"take=any last=loses", "1 3 5 7", "", 15},
    };
    check_known(cases, NIM_LENGTH(cases));
}

TEST(the_mistakes_of_other_programs) {
    static const known cases[] = {
        /* The normal-play rule calls it a loss. */
        {"take=1-3 last=loses", "1 5", "1 1; 2 1"},
        /* A sign error in a tree search took 2. */
        {"take=1-3 last=wins", "15", "1 3"},
        /* Taking 4 gives the right nim value, but is not legal. */
        {"take=2,3 last=wins", "4", "1 3"},
        /* One took 4. */
        {"take=half last=loses", "88", "1 25"},
        /* A memoised search ran out of memory. */
        {"take=1-3 last=wins", "2147483647", "1 3"},
        /* One accepted a move of 0, and then took 4. */
        {"take=1-3 last=wins", "12", ""},
        /* The two endings were swapped. */
        {"take=any last=loses", "1 1 1", ""},
        /* A golden ratio in floating point calls it a win. */
        {"game=wythoff last=wins", "165580140 267914295", ""},
        /* Without the split into 1 and 1, the value comes out as 0. */
        {"octal=0.77 last=wins", "3", "1 1 1"},
    };
    check_known(cases, NIM_LENGTH(cases));
}

TEST(the_moves_behind_those_mistakes_are_refused) {
    static const char *const cases[][3] = {
        {"take=2,3 last=wins", "4", "1 4"},
        {"take=1-3 last=wins", "12", "1 0"},
        {"take=1-3 last=wins", "12", "1 4"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        nim_rules *rules = rules_of(cases[i][0]);
        nim_position position = position_of(cases[i][1]);
        nim_move move;
        assert_fails(nim_rules_read_move(rules, &position, cases[i][2], &move, &failure),
                     NIM_BAD_INPUT, "take");
        nim_position_free(&position);
        nim_rules_free(rules);
    }
}

static nim_answer answer_for(const char *rules, const char *piles) {
    return fresh_answer(rules, piles, 0, NULL);
}

TEST(the_nim_values) {
    assert_int_equal(answer_for("take=any last=wins", "3 5 7").nim_value, 1);
    assert_int_equal(answer_for("take=any last=wins", "2 3 5").nim_value, 4);
    assert_int_equal(answer_for("take=any last=wins", "2 3 6").nim_value, 7);
    assert_int_equal(answer_for("take=any last=wins", "1 4 7").nim_value, 2);
    assert_int_equal(answer_for("octal=0.77 last=wins", "3").nim_value, 3);
}

TEST(one_from_the_largest_pile_is_not_the_slowest_loss) {
    assert_int_equal(answer_for("take=any last=wins", "3 5 6").distance.low, 14);
    assert_int_equal(answer_for("take=any last=wins", "3 5 5").distance.low + 1, 12);
}

TEST(the_classroom_game_has_143_wins_in_191_positions) {
    nim_solver *solver = solver_of("take=1-3 last=loses");
    nim_position top = position_of("3 5 7"), position = position_of("3 5 7");
    int positions = 0, wins = 0;
    for (; nim_rules_can_move(nim_solver_rules(solver), &position); next_smaller(&position, &top)) {
        nim_outcome outcome;
        assert_ok(nim_solve_outcome(solver, &position, &outcome, &failure));
        positions++;
        wins += outcome == NIM_WIN;
    }
    assert_int_equal(positions, 191);
    assert_int_equal(wins, 143);
    nim_position_free(&position);
    nim_position_free(&top);
    nim_solver_free(solver);
}
