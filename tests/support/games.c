#include "support/games.h"

enum {
    RANDOM_GAMES = 16 /* of each pattern */
};

static void with_both_endings(nim_setup setup, void (*check)(const char *rules)) {
    for (setup.ending = NIM_LAST_WINS; setup.ending <= NIM_LAST_LOSES; setup.ending++) {
        nim_text text = {0};
        nim_text_add(&text, text_of_setup(setup));
        check(text.data);
        nim_text_free(&text);
    }
}

static void with_random_games(void (*check)(const char *rules)) {
    nim_random random = nim_random_stream(4, 0);
    for (int i = 0; i < RANDOM_GAMES; i++) {
        nim_text code = {0}, set = {0};
        nim_text_add(&code, i % 4 ? "0." : "4.");
        for (int n = 0; n <= i % 5; n++) {
            nim_text_add_number(&code, nim_random_below(&random, 8));
            nim_text_add(&set, n ? "," : "");
            nim_text_add_number(&set, 1 + nim_random_below(&random, 9));
        }
        with_both_endings((nim_setup){.game = code.data}, check);
        with_both_endings((nim_setup){.take = set.data}, check);
        nim_text_free(&code);
        nim_text_free(&set);
    }
}

void for_every_game(void (*check)(const char *rules)) {
    static const char *const games[] = {"moore:3", "moore:16", "0.0", "4.0", "0.26"};
    static const char *const sets[] = {
        "1",    "1-2",     "1-5",    "1,3,4",     "2-4,7",       "3-9223372036854775807",
        "half", "squares", "primes", "fibonacci", "powers-of-2",
    };
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++)
        with_both_endings((nim_setup){.game = preset->name}, check);
    for (size_t i = 0; i < NIM_LENGTH(games); i++)
        with_both_endings((nim_setup){.game = games[i]}, check);
    for (size_t i = 0; i < NIM_LENGTH(sets); i++)
        with_both_endings((nim_setup){.take = sets[i]}, check);
    with_random_games(check);
}

nim_position random_position(const nim_rules *rules, nim_random *random, size_t piles,
                             nim_size most) {
    nim_position position = {0};
    for (size_t i = 0; i < piles || i < 2; i++)
        assert_ok(nim_position_add(&position, nim_random_below(random, most + 1), &failure));
    position.count = piles;
    if (nim_rules_check_position(rules, &position, &failure) != NIM_OK)
        position.count = 2;
    while (nim_rules_check_position(rules, &position, &failure) != NIM_OK)
        position.piles[0] /= 2;
    return position;
}

nim_answer fresh_answer(const char *rules, const char *piles, size_t max_moves,
                        const nim_limits *limits) {
    nim_solver *solver = solver_with_limits(rules, limits);
    nim_position position = position_of(piles);
    nim_answer answer = {0};
    assert_ok(nim_solve(solver, &position, max_moves, &answer, &failure));
    nim_position_free(&position);
    nim_solver_free(solver);
    return answer;
}

nim_outcome outcome_after(nim_solver *solver, const nim_position *position, const nim_move *move) {
    const nim_rules *rules = nim_solver_rules(solver);
    nim_position after = {0};
    nim_outcome outcome;
    assert_ok(nim_rules_check_move(rules, position, move, &failure));
    assert_ok(nim_position_assign(&after, position, &failure));
    assert_ok(nim_rules_apply(rules, &after, move, &failure));
    assert_ok(nim_solve_outcome(solver, &after, &outcome, &failure));
    nim_position_free(&after);
    return outcome;
}

/* Names the game and the position in a failure. */
static void expect(bool holds, const char *what, nim_solver *solver, const nim_position *position) {
    if (holds)
        return;
    nim_text rules = {0};
    nim_rules_format(nim_solver_rules(solver), &rules);
    fail_msg("wrong %s for %s in %s", what, text_of_position(position), rules.data);
}

bool lists_the_winning_moves(const nim_answer *answer, const oracle_option *options, size_t count) {
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        if (options[i].after.wins)
            continue;
        if (listed == answer->winning_moves.count)
            return false;
        nim_move move;
        nim_move_list_get(&answer->winning_moves, listed++, &move);
        if (!nim_move_equal(&move, &options[i].move))
            return false;
    }
    return listed == answer->winning_moves.count && !answer->more_moves;
}

static bool has_a_best_move(const nim_answer *answer, oracle_verdict truth,
                            const oracle_option *options, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (nim_move_equal(&answer->best_move, &options[i].move))
            return options[i].after.wins != truth.wins &&
                   (!answer->has_distance || options[i].after.distance + 1 == truth.distance);
    return count == 0 && answer->best_move.count == 0;
}

void assert_agrees(nim_solver *solver, oracle *o, const nim_position *position,
                   nim_answer *answer) {
    size_t count;
    oracle_verdict truth = oracle_judge(o, position);
    const oracle_option *options = oracle_options(o, position, &count);
    nim_outcome outcome;
    assert_ok(nim_solve(solver, position, SIZE_MAX, answer, &failure));
    assert_ok(nim_solve_outcome(solver, position, &outcome, &failure));
    expect(outcome == (truth.wins ? NIM_WIN : NIM_LOSS) && answer->outcome == outcome, "outcome",
           solver, position);
    expect(lists_the_winning_moves(answer, options, count), "winning moves", solver, position);
    expect(!answer->has_distance ||
               (answer->distance.low == truth.distance && answer->distance.high == 0),
           "distance", solver, position);
    expect(has_a_best_move(answer, truth, options, count), "best move", solver, position);
    expect(!answer->has_nim_value || answer->nim_value == truth.nim_value, "nim value", solver,
           position);
}
