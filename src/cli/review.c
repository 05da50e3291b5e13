/* nimsum review */
#include "cli/review.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/setup.h"
#include "cli/show.h"
#include "system/file.h"

enum {
    MAX_RECORD = 256 << 20,
    MOVES_IN_WORDS = 8,
    MOVES_IN_JSON = 100,
    BLUNDERS_IN_BRIEF = 5,
};

nim_status cli_read_record(const char *path, nim_game **game, nim_error *error) {
    nim_text text = {0};
    nim_status status = nim_read_file(path, MAX_RECORD, &text, error);
    if (status == NIM_OK) {
        status = nim_game_parse(game, nim_text_string(&text), text.length, error);
        if (status != NIM_OK)
            nim_error_prefix(error, "%.100s: ", path);
    }
    nim_text_free(&text);
    return status;
}

void cli_add_seat_name(const nim_game *game, nim_seat seat, bool capital, nim_text *text) {
    const char *name = nim_game_player(game, seat);
    const nim_strategy *strategy = nim_strategy_find(name);
    bool person = strategy && strategy->is_person;
    bool twins = strcmp(nim_game_player(game, NIM_FIRST), nim_game_player(game, NIM_SECOND)) == 0;
    if (twins && person)
        nim_text_add(text, capital ? "Player" : "player");
    else if (person)
        nim_text_add(text, capital ? "You" : "you");
    else
        cli_add_plain(text, name);
    if (twins)
        nim_text_add(text, seat == NIM_FIRST ? " 1" : " 2");
}

typedef struct {
    const nim_game *game;
    size_t blunders[2], unknown;
    nim_text out;
    nim_status status;
    nim_error *error;
} tally;

static void count(tally *t, const nim_remark *remark) {
    t->blunders[remark->seat] += remark->blunder;
    t->unknown += remark->answer->outcome == NIM_UNKNOWN ||
                  (remark->answer->outcome == NIM_WIN && remark->result == NIM_UNKNOWN);
}

static void print_so_far(tally *t) {
    if (t->status == NIM_OK)
        t->status = cli_print(&t->out, t->error);
}

static void add_remark(tally *t, const nim_remark *remark) {
    const nim_rules *rules = nim_game_rules(t->game);
    nim_text words = {0};
    nim_text_printf(&t->out, "%3zu. At ", remark->number);
    cli_show_piles(remark->position, &words);
    nim_text_add(&words, ", ");
    cli_add_seat_name(t->game, remark->seat, false, &words);
    nim_text_add(&words, ": ");
    cli_show_move(rules, remark->move, &words);
    if (remark->blunder) {
        cli_pour_paragraph(&t->out, &words, 5);
        nim_text_printf(&t->out, "     %sThis threw away a win.%s Winning: ", cli_in(CLI_BAD),
                        cli_in(CLI_PLAIN));
        if (remark->answer->winning_moves.count == 1 && !remark->answer->more_moves)
            cli_show_move(rules, &remark->answer->best_move, &words);
        else
            cli_show_winning_moves(remark->answer, &words);
    } else {
        nim_text_add(&words, remark->result == NIM_WIN             ? ", keeping the win"
                             : remark->answer->outcome == NIM_LOSS ? ", already lost"
                                                                   : ", not known");
    }
    cli_pour_paragraph(&t->out, &words, 5);
    print_so_far(t);
}

static void remark_in_words(void *context, const nim_remark *remark) {
    count(context, remark);
    add_remark(context, remark);
}

static void remark_briefly(void *context, const nim_remark *remark) {
    tally *t = context;
    count(t, remark);
    if (remark->blunder && t->blunders[NIM_FIRST] + t->blunders[NIM_SECOND] <= BLUNDERS_IN_BRIEF)
        add_remark(t, remark);
}

static void remark_in_json(void *context, const nim_remark *remark) {
    tally *t = context;
    count(t, remark);
    json_t *line =
        json_pack("{s:o, s:I, s:s, s:o, s:o, s:o, s:s, s:s, s:b, s:o}", "rules",
                  cli_json_rules(nim_game_rules(t->game)), "number", (json_int_t)remark->number,
                  "seat", remark->seat == NIM_FIRST ? "first" : "second", "player",
                  cli_json_plain(nim_game_player(t->game, remark->seat)), "position",
                  cli_json_position(remark->position), "move", cli_json_move(remark->move),
                  "outcome", nim_outcome_name(remark->answer->outcome), "result",
                  nim_outcome_name(remark->result), "blunder", remark->blunder, "winning_moves",
                  cli_json_moves(&remark->answer->winning_moves));
    cli_add_json(&t->out, line, 0);
    nim_text_add(&t->out, "\n");
    print_so_far(t);
}

static void add_totals(tally *t) {
    if (t->blunders[NIM_FIRST] + t->blunders[NIM_SECOND] == 0) {
        nim_text_add(&t->out, t->unknown ? "No move is known to have thrown a win away.\n"
                                         : "Nobody threw a win away.\n");
    } else {
        nim_text_add(&t->out, "Wins thrown away: ");
        for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
            nim_text_printf(&t->out, "%zu by ", t->blunders[seat]);
            cli_add_seat_name(t->game, seat, false, &t->out);
            nim_text_add(&t->out, seat == NIM_FIRST ? ", " : ".\n");
        }
    }
    if (t->unknown) {
        nim_text_add(&t->out, "The solver could not judge ");
        nim_text_add_count(&t->out, t->unknown, "move");
        nim_text_add(&t->out, " within its limits.\n");
    }
}

static nim_status go_through(tally *t, nim_solver *solver, size_t max_moves,
                             nim_remark_callback *remark) {
    nim_status status = nim_game_review(t->game, solver, max_moves, remark, t, t->error);
    if (status == NIM_OK && remark != remark_in_json) {
        add_totals(t);
        print_so_far(t);
    }
    nim_text_free(&t->out);
    return status == NIM_OK ? t->status : status;
}

nim_status cli_review_briefly(const nim_game *game, nim_solver *solver, nim_error *error) {
    tally t = {.game = game, .error = error};
    return go_through(&t, solver, MOVES_IN_WORDS, remark_briefly);
}

static void add_heading(const nim_game *game, nim_text *text) {
    cli_show_rules(nim_game_rules(game), text);
    nim_text_add(text, "First: ");
    cli_add_plain(text, nim_game_player(game, NIM_FIRST));
    nim_text_add(text, ". Second: ");
    cli_add_plain(text, nim_game_player(game, NIM_SECOND));
    if (nim_game_over(game)) {
        nim_text_add(text, ". Winner: ");
        cli_add_seat_name(game, nim_game_winner(game), false, text);
    } else {
        nim_text_add(text, ". The game is not finished");
    }
    nim_text_add(text, ".\n\n");
}

static nim_status review(cli_call *call, const nim_game *game, nim_solver *solver,
                         nim_error *error) {
    tally t = {.game = game, .error = error};
    if (cli_flag(call, "json")) {
        NIM_TRY(go_through(&t, solver, MOVES_IN_JSON, remark_in_json));
    } else {
        add_heading(game, &t.out);
        NIM_TRY(go_through(&t, solver, MOVES_IN_WORDS, remark_in_words));
    }
    call->exit = t.unknown ? CLI_NO_ANSWER : CLI_DONE;
    return NIM_OK;
}

static nim_status run(cli_call *call, nim_error *error) {
    if (call->operand_count != 1)
        return NIM_REJECT(error, "name one record to review, as in: nimsum review game.nim");
    nim_game *game = NULL;
    nim_solver *solver = NULL;
    nim_status status = cli_read_record(call->operands[0], &game, error);
    if (status == NIM_OK)
        status = cli_check_rules(call, nim_game_rules(game), error);
    if (status == NIM_OK)
        status = cli_solver(call, nim_game_rules(game), &solver, error);
    if (status == NIM_OK)
        status = review(call, game, solver, error);
    nim_solver_free(solver);
    nim_game_free(game);
    return status;
}

const cli_command cli_review_command = {
    .name = "review",
    .operands = "FILE",
    .summary = "Go through a saved game, and mark each move that threw a win away",
    .details = "FILE is a record that 'nimsum play --save' wrote. It holds its own rules.",
    .example = "nimsum review game.nim",
    .tables = {cli_rule_options, cli_limit_options},
    .run = run,
};
