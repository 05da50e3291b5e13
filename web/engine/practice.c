/* A higher level has more and larger piles, and its puzzle is the hardest of more candidates: the
 * one in which a guess wins least often. */
#include "practice.h"

#include "advice.h"
#include "base/error.h"

enum {
    MAX_PILES = 6,
    MAX_CANDIDATES = 8,
    GUESSES = 24,
    DRAWS_PER_SIZE = 60,
    MAX_DRAWS = 64 * DRAWS_PER_SIZE,
};

typedef struct {
    const nim_game *game;
    nim_solver *solver;
    nim_random random;
    size_t piles;
    nim_size size; /* of the largest pile */
    nim_position drawn, after, best;
} setter;

static nim_status draw_piles(setter *s, size_t count, nim_error *error) {
    s->drawn.count = 0;
    while (s->drawn.count < count) {
        nim_size pile = s->size - nim_random_below(&s->random, s->size - s->size / 4);
        NIM_TRY(nim_position_add(&s->drawn, pile, error));
    }
    return NIM_OK;
}

/* Some games fix the number of piles. */
static nim_status draw(setter *s, nim_error *error) {
    NIM_TRY(draw_piles(s, s->piles, error));
    if (nim_rules_check_position(nim_game_rules(s->game), &s->drawn, NULL) == NIM_OK)
        return NIM_OK;
    return draw_piles(s, nim_game_start(s->game)->count, error);
}

static nim_status count_lucky_guesses(setter *s, unsigned *lucky, nim_error *error) {
    const nim_rules *rules = nim_game_rules(s->game);
    *lucky = 0;
    for (int i = 0; i < GUESSES; i++) {
        nim_move move;
        nim_outcome reply;
        nim_rules_sample_move(rules, &s->drawn, &s->random, &move);
        NIM_TRY(nim_position_assign(&s->after, &s->drawn, error));
        NIM_TRY(nim_rules_apply(rules, &s->after, &move, error));
        NIM_TRY(nim_solve_outcome(s->solver, &s->after, &reply, error));
        *lucky += reply == NIM_LOSS;
    }
    return NIM_OK;
}

static nim_status find_puzzle(setter *s, unsigned wanted, nim_error *error) {
    unsigned found = 0, fewest = GUESSES + 1;
    for (int draws = 1; draws <= MAX_DRAWS && (found < wanted || fewest == GUESSES); draws++) {
        if (draws % DRAWS_PER_SIZE == 0) {
            if (found)
                break;
            if (s->size <= NIM_MAX_STONES / 2) /* the smallest take may be a large one */
                s->size *= 2;
        }
        NIM_TRY(draw(s, error));
        if (!nim_rules_can_move(nim_game_rules(s->game), &s->drawn) ||
            nim_position_equal(&s->drawn, nim_game_start(s->game)))
            continue;
        nim_outcome outcome;
        NIM_TRY(nim_solve_outcome(s->solver, &s->drawn, &outcome, error));
        if (outcome == NIM_UNKNOWN && s->size == 1)
            break;
        if (outcome == NIM_UNKNOWN)
            s->size /= 2;
        if (outcome != NIM_WIN)
            continue;
        unsigned lucky;
        NIM_TRY(count_lucky_guesses(s, &lucky, error));
        found++;
        if (lucky < fewest) {
            fewest = lucky;
            NIM_TRY(nim_position_assign(&s->best, &s->drawn, error));
        }
    }
    return found ? NIM_OK : NIM_FAIL(error, NIM_LIMIT, "no puzzle was found for these rules");
}

static nim_status set_level(web_state *state, nim_solver *solver, nim_error *error) {
    nim_outcome reply = NIM_UNKNOWN;
    if (state->mode != WEB_PRACTICE)
        state->level = 1;
    else if (nim_game_length(state->game) > 0)
        NIM_TRY(nim_solve_outcome(solver, nim_game_position(state->game), &reply, error));
    state->level += reply == NIM_LOSS && state->level < WEB_MAX_LEVEL;
    state->mode = WEB_PRACTICE;
    return NIM_OK;
}

nim_status web_next_puzzle(web_state *state, uint64_t seed, nim_error *error) {
    setter s = {.game = state->game, .random = nim_random_stream(seed, 0)};
    NIM_TRY(web_solver(state, &s.solver, error));
    NIM_TRY(set_level(state, s.solver, error));
    unsigned level = state->level;
    /* With no more piles than one move can touch, there would be little to find. */
    size_t least = nim_rules_traits(nim_game_rules(s.game)).max_parts + 1;
    s.piles = 2 + level / 3 < MAX_PILES ? 2 + level / 3 : MAX_PILES;
    s.piles = s.piles < least ? least : s.piles;
    s.size = 3 + level + level / 2;
    nim_status status = find_puzzle(&s, level < MAX_CANDIDATES ? level : MAX_CANDIDATES, error);
    if (status == NIM_OK)
        status = web_restart(state, &s.best, seed, error);
    nim_position_free(&s.drawn);
    nim_position_free(&s.after);
    nim_position_free(&s.best);
    return status;
}
