#include <stdatomic.h>

#include "base/parallel.h"
#include "support/check.h"

enum {
    THREADS = 4,
    PLAYERS = 20000
};

static nim_player *crowd[PLAYERS];
static atomic_size_t taken;

/* Each player that stays has a twin that comes and goes, so the count moves both ways at once. */
static void make_players(void *context, unsigned worker) {
    (void)context, (void)worker;
    for (size_t i; (i = taken++) < PLAYERS;) {
        nim_player *twin;
        nim_player_new(&twin, "mcts", NULL);
        nim_player_new(&crowd[i], "random", NULL);
        nim_player_free(twin);
    }
}

static void free_players(void *context, unsigned worker) {
    (void)context, (void)worker;
    for (size_t i; (i = taken++) < PLAYERS;)
        nim_player_free(crowd[i]);
}

TEST(ids_and_the_live_count_are_right_across_threads) {
    static nim_size ids[PLAYERS];
    nim_run_parallel(THREADS, make_players, NULL);
    assert_int_equal(nim_live_players(), PLAYERS);
    for (size_t i = 0; i < PLAYERS; i++)
        ids[i] = nim_player_id(crowd[i]);
    nim_sort_sizes(ids, PLAYERS);
    assert_true(ids[0] >= 1);
    for (size_t i = 1; i < PLAYERS; i++)
        assert_true(ids[i - 1] < ids[i]);

    taken = 0;
    nim_run_parallel(THREADS, free_players, NULL);
    assert_int_equal(nim_live_players(), 0);
    nim_player *late;
    assert_ok(nim_player_new(&late, "random", &failure));
    assert_true(nim_player_id(late) > ids[PLAYERS - 1]);
    nim_player_free(late);
}

TEST(a_player_that_cannot_be_made_is_not_counted) {
    nim_player *player;
    assert_fails(nim_player_new(&player, "nobody", &failure), NIM_BAD_INPUT, "unknown");
    assert_null(player);
    assert_int_equal(nim_live_players(), 0);
}

typedef struct {
    nim_move move;
    uint64_t seed;
    bool won, destroyed;
} script;

static nim_status begin(void *state, const nim_rules *rules, uint64_t seed, nim_error *error) {
    (void)rules, (void)error;
    ((script *)state)->seed = seed;
    return NIM_OK;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)turn, (void)error;
    *move = ((script *)state)->move;
    return NIM_OK;
}

static void end(void *state, bool won) {
    ((script *)state)->won = won;
}

static void destroy(void *state) {
    ((script *)state)->destroyed = true;
}

TEST(a_strategy_of_ones_own_is_called_and_checked) {
    static const nim_strategy scripted = {.name = "scripted",
                                          .begin_game = begin,
                                          .choose = choose,
                                          .end_game = end,
                                          .destroy = destroy};
    script lines = {.move = move_of("2 3")};
    nim_rules *rules = rules_of("take=1-3 last=loses");
    nim_position position = position_of("3 5 7");
    nim_turn turn = {rules, &position};
    nim_player *player;
    nim_move move;
    assert_ok(nim_player_adopt(&player, "actor", &scripted, &lines, &failure));
    assert_string_equal(nim_player_name(player), "actor");
    assert_ok(nim_player_begin_game(player, rules, 42, &failure));
    assert_ok(nim_player_choose(player, &turn, &move, &failure));
    assert_string_equal(text_of_move(&move), "2 3");

    lines.move = move_of("2 4");
    assert_fails(nim_player_choose(player, &turn, &move, &failure), NIM_FORFEIT, "at most 3");
    lines.move.count = 0;
    assert_fails(nim_player_choose(player, &turn, &move, &failure), NIM_FORFEIT, "no move");
    nim_player_end_game(player, true);
    nim_player_free(player);
    assert_true(lines.seed == 42 && lines.won && lines.destroyed);

    assert_ok(nim_player_new(&player, "human", &failure));
    assert_true(nim_player_is_person(player));
    assert_fails(nim_player_choose(player, &turn, &move, &failure), NIM_ASK_PERSON, "person");
    nim_player_free(player);
    nim_position_free(&position);
    nim_rules_free(rules);
}
