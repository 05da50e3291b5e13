/* Who plays whom, and from where. */
#include <stdlib.h>

#include "arena/tournament/judge.h"
#include "arena/tournament/schedule.h"
#include "arena/tournament/starts.h"
#include "support/check.h"

static void check_round_robin(size_t players, uint32_t rounds) {
    nim_schedule schedule = {players, rounds};
    uint32_t *played = calloc(players * players, sizeof *played);
    uint64_t games = 0;
    for (nim_heat heat = {0}; nim_schedule_next(schedule, &heat);) {
        assert_int_equal(heat.first_game, games);
        assert_in_range(heat.games, 1, 1 << 14);
        assert_in_range(heat.hosts.end - heat.hosts.begin, 1, NIM_MAX_BAND);
        assert_int_equal(heat.rounds % 2, 0);
        for (size_t guest = heat.guests.begin; guest < heat.guests.end; guest++) {
            for (size_t host = heat.hosts.begin; host < heat.hosts.end && host < guest; host++) {
                assert_int_equal(played[host * players + guest], heat.first_round);
                played[host * players + guest] += heat.rounds;
                games += heat.rounds;
            }
        }
    }
    assert_int_equal(games, nim_schedule_games(schedule));
    for (size_t i = 0; i < players * players; i++)
        assert_int_equal(played[i], i / players < i % players ? rounds : 0);
    free(played);
}

TEST(every_pairing_plays_every_round_once) {
    static const uint32_t rounds[] = {2, 20, 34, 1000};
    for (size_t players = 2; players < 45; players++)
        for (size_t i = 0; i < NIM_LENGTH(rounds); i++)
            check_round_robin(players, rounds[i]);
    check_round_robin(3, 1000000);
    check_round_robin(200, 100);
    check_round_robin(NIM_MAX_ENTRANTS, 2);
}

static void check_mix(const nim_preset *preset, nim_ending ending) {
    nim_rules *rules;
    nim_solver *solver;
    nim_position top = {0};
    nim_starts starts = {0};
    assert_ok(nim_rules_new(&rules, &(nim_setup){preset->name, NULL, ending}, &top, &failure));
    assert_ok(nim_solver_new(&solver, rules, NULL, &failure));
    assert_ok(nim_starts_mix(&starts, solver, &top, 8, 1, &failure));
    assert_true(starts.count == 4 && starts.won == 2 && starts.lost == 2);
    for (uint32_t round = 0; round < 8; round++) {
        const nim_position *start = nim_start_of_round(&starts, round);
        nim_outcome outcome;
        assert_ok(nim_solve_outcome(solver, start, &outcome, &failure));
        assert_int_equal(outcome, round % 4 < 2 ? NIM_WIN : NIM_LOSS);
        assert_true(nim_rules_can_move(rules, start));
        for (size_t i = 0; i < top.count; i++)
            assert_true(start->piles[i] <= top.piles[i]);
    }
    assert_false(nim_position_equal(&starts.positions[0], &starts.positions[2]));
    nim_starts_free(&starts);
    nim_position_free(&top);
    nim_solver_free(solver);
    nim_rules_free(rules);
}

TEST(starts_are_won_and_lost_by_turns_in_every_game) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        check_mix(preset, NIM_LAST_WINS);
        check_mix(preset, NIM_LAST_LOSES);
    }
}

/* Piles of every width, around the edge of what an entry holds. */
TEST(the_judges_cache_never_takes_one_position_for_another) {
    static nim_judge judge;
    judge.solver = solver_of("take=1-2 last=wins");
    nim_random random = {1};
    nim_position position = {0};
    for (int i = 0; i < 200000; i++) {
        size_t count = 1 + nim_random_below(&random, 17);
        nim_size sum = 0, all = 0;
        position.count = 0;
        while (position.count < count) {
            nim_size pile = nim_random_below(&random, 2 * count) < 3
                                ? (nim_size)1 << (57 / count + nim_random_below(&random, 3) - 1)
                                : nim_random_below(&random, 2);
            assert_ok(nim_position_add(&position, pile, &failure));
            sum ^= pile % 3;
            all |= pile;
        }
        nim_ruling ruling = 0;
        assert_ok(nim_judge_position(&judge, &position, &ruling, &failure));
        assert_int_equal(ruling,
                         (sum ? NIM_RULED_WON : NIM_RULED_LOST) | (all ? 0 : NIM_RULED_OVER));
    }
    nim_position_free(&position);
    nim_solver_free(judge.solver);
}
