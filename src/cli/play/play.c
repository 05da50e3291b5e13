/* nimsum play */
#include <inttypes.h>
#include <locale.h>
#include <string.h>

#include "arena/roster/program.h"
#include "base/error.h"
#include "base/limits.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/play/sitting.h"
#include "cli/players.h"
#include "cli/progress.h"
#include "cli/review.h"
#include "cli/setup.h"
#include "cli/show.h"
#include "system/file.h"
#include "system/path.h"

enum {
    MAX_MOVES = 10000000,
    THINKING_SECONDS = 5, /* the default --time-limit here, where someone waits for each move */
    LONG_GAME = 1000,     /* after this many moves, two programs save only once a second */
};

static const char *const seat_names[] = {"first", "second"};

static bool is_person(const cli_sitting *s, nim_seat seat) {
    return nim_player_is_person(s->players[seat]);
}

static int count_people(const cli_sitting *s) {
    return is_person(s, NIM_FIRST) + is_person(s, NIM_SECOND);
}

static nim_status new_game(cli_sitting *s, const cli_call *call, nim_error *error) {
    uint64_t seed;
    NIM_TRY(cli_seed(call, &seed, error));
    nim_rules *rules = NULL;
    nim_position start = {0};
    nim_status status = cli_rules(call, &rules, &start, error);
    if (status == NIM_OK)
        status = cli_piles(call, &start, error);
    if (status == NIM_OK)
        status = nim_game_new(&s->game, rules, &start, seed, error);
    nim_position_free(&start);
    nim_rules_free(rules);
    NIM_TRY(status);
    /* A seat that is not named goes to the person, or else to the computer. */
    const char *first = cli_value(call, "first");
    const nim_strategy *opener = nim_strategy_find(first ? first : "human");
    if (opener && opener->is_person)
        return nim_game_set_player(s->game, NIM_SECOND, "perfect", error);
    return NIM_OK;
}

static nim_status resume_game(cli_sitting *s, const cli_call *call, const char *path,
                              nim_error *error) {
    if (call->operand_count > 0 || cli_flag(call, "seed"))
        return NIM_REJECT(error, "a resumed game has its own piles and seed");
    NIM_TRY(cli_read_record(path, &s->game, error));
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++)
        if (!cli_flag(call, seat_names[seat]) && !nim_strategy_find(nim_game_player(s->game, seat)))
            return NIM_REJECT(error,
                              "the record's %s player is a program, '%.100s', and a record "
                              "does not run programs by itself: name it again with --%s",
                              seat_names[seat], nim_game_player(s->game, seat), seat_names[seat]);
    return cli_check_rules(call, nim_game_rules(s->game), error);
}

static nim_status check_ready(const nim_entrant *entrant, nim_error *error) {
    if (!nim_entrant_problem(entrant))
        return NIM_OK;
    cli_show_build_errors(entrant);
    return NIM_REJECT(error, "%.100s cannot play: %.250s", nim_entrant_name(entrant),
                      nim_entrant_problem(entrant));
}

static nim_status seat_players(cli_sitting *s, const cli_call *call, nim_error *error) {
    const char *specs[2];
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
        if (cli_flag(call, seat_names[seat]))
            NIM_TRY(nim_game_set_player(s->game, seat, cli_value(call, seat_names[seat]), error));
        specs[seat] = nim_game_player(s->game, seat);
        if (!nim_strategy_find(specs[seat]) && nim_is_folder(specs[seat]))
            return NIM_REJECT(error, "%.200s is a folder: name one player in it", specs[seat]);
    }
    nim_terms terms;
    NIM_TRY(cli_terms(call, &terms, error));
    NIM_TRY(cli_enrol(specs, 2, &s->roster, error));
    NIM_TRY(cli_prepare(&s->roster, &terms, error));
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
        NIM_TRY(check_ready(s->roster.entrants[seat], error));
        NIM_TRY(nim_entrant_open(s->roster.entrants[seat], &s->players[seat], error));
        NIM_TRY(nim_player_begin_game(s->players[seat], nim_game_rules(s->game),
                                      nim_game_seed(s->game), error));
    }
    return NIM_OK;
}

static nim_status set_up(cli_sitting *s, const cli_call *call, nim_error *error) {
    const char *resumed = cli_value(call, "resume"), *saved = cli_value(call, "save");
    NIM_TRY(resumed ? resume_game(s, call, resumed, error) : new_game(s, call, error));
    s->record = saved ? saved : resumed && nim_file_has_data(resumed) ? resumed : NULL;
    if (saved && nim_file_has_data(saved) && !(resumed && nim_same_file(saved, resumed)))
        return NIM_REJECT(
            error, "%.200s exists: go on with it by --resume, or save under another name", saved);
    nim_limits limits;
    NIM_TRY(cli_limits(call, &limits, error));
    if (!cli_flag(call, "time-limit"))
        limits.seconds = THINKING_SECONDS;
    NIM_TRY(nim_solver_new(&s->solver, nim_game_rules(s->game), &limits, error));
    return seat_players(s, call, error);
}

static nim_status save(cli_sitting *s, nim_error *error) {
    if (!s->record)
        return NIM_OK;
    nim_text text = {0};
    nim_game_format(s->game, &text);
    nim_status status = nim_write_text(s->record, &text, error);
    nim_text_free(&text);
    s->saved_at = nim_clock();
    return status;
}

static nim_status save_if_due(cli_sitting *s, nim_error *error) {
    bool racing = count_people(s) == 0 && nim_game_length(s->game) > LONG_GAME;
    return racing && nim_clock() < s->saved_at + 1 ? NIM_OK : save(s, error);
}

static void add_greeting(cli_sitting *s) {
    cli_show_rules(nim_game_rules(s->game), &s->out);
    cli_add_seat_name(s->game, NIM_FIRST, true, &s->out);
    nim_text_add(&s->out, " against ");
    cli_add_seat_name(s->game, NIM_SECOND, false, &s->out);
    if (count_people(s) < 2)
        nim_text_printf(&s->out, " (seed %" PRIu64 ")", nim_game_seed(s->game));
    nim_text_add(&s->out, ".\n");
    if (count_people(s) > 0) {
        cli_add_move_help(s->game, &s->out);
        nim_text_add(&s->out, "You can also type hint, explain, undo, redo, help or quit.\n");
    }
}

static void add_board(cli_sitting *s) {
    nim_text_add(&s->out, "\n");
    cli_show_board(nim_game_position(s->game), &s->out);
    nim_text_add(&s->out, "\n");
}

static nim_status ask_program(cli_sitting *s, nim_move *move, nim_error *error) {
    nim_seat seat = nim_game_to_move(s->game);
    nim_turn turn = nim_game_turn(s->game, s->solver);
    NIM_TRY(cli_say(s, error));
    NIM_TRY(nim_player_choose(s->players[seat], &turn, move, error));
    if (turn.unsure && !s->told_unsure[seat])
        cli_warn("%s cannot be sure of its move: this is past the solver's limits",
                 nim_player_name(s->players[seat]));
    s->told_unsure[seat] = turn.unsure;
    return NIM_OK;
}

/* If the phrase does not fit there whole, it begins the next line: piles read best together. */
static void add_to_last_line(nim_text *text, const nim_text *phrase) {
    if (text->failed)
        return;
    text->data[text->length - 1] = ' ';
    const char *line_break = strrchr(text->data, '\n');
    if (strlen(line_break ? line_break + 1 : text->data) + phrase->length > CLI_PAGE_WIDTH) {
        text->data[text->length - 1] = '\n';
        nim_text_add(text, "  ");
    }
    cli_add_paragraph(text, nim_text_string(phrase), 2);
}

static nim_status announce(cli_sitting *s, nim_seat seat, const nim_move *move, nim_error *error) {
    if (s->json)
        return cli_print_json(
            json_pack("{s:I, s:s, s:o, s:o, s:o}", "number", (json_int_t)nim_game_length(s->game),
                      "seat", seat_names[seat], "player",
                      cli_json_plain(nim_game_player(s->game, seat)), "move", cli_json_move(move),
                      "position", cli_json_position(nim_game_position(s->game))),
            error);
    nim_text_add(&s->out, cli_in(CLI_BOLD));
    cli_add_seat_name(s->game, seat, true, &s->out);
    nim_text_printf(&s->out, ":%s ", cli_in(CLI_PLAIN));
    nim_text words = {0};
    cli_show_move(nim_game_rules(s->game), move, &words);
    nim_text_add(&words, ",");
    cli_pour_paragraph(&s->out, &words, 2);
    nim_text_add(&words, "leaving ");
    cli_show_piles(nim_game_position(s->game), &words);
    add_to_last_line(&s->out, &words);
    nim_text_free(&words);
    return NIM_OK;
}

/* Until the game is over, the person leaves, or a program forfeits. */
static nim_status take_turns(cli_sitting *s, nim_error *error) {
    for (bool opening = true; !nim_game_over(s->game); opening = false) {
        if (cli_interrupted())
            return NIM_FAIL(error, NIM_CANCELLED, "interrupted");
        if (nim_game_length(s->game) >= MAX_MOVES)
            return NIM_FAIL(error, NIM_LIMIT, "a game lasts at most %d moves", MAX_MOVES);
        nim_seat seat = nim_game_to_move(s->game);
        if (!s->json && (opening || is_person(s, seat)))
            add_board(s);
        nim_move move;
        cli_reply reply = CLI_MOVED;
        NIM_TRY(is_person(s, seat) ? cli_ask_person(s, &move, &reply, error)
                                   : ask_program(s, &move, error));
        if (reply == CLI_LEFT)
            break;
        if (reply == CLI_MOVED) {
            NIM_TRY(nim_game_play(s->game, &move, error));
            NIM_TRY(announce(s, seat, &move, error));
        }
        NIM_TRY(save_if_due(s, error));
    }
    return NIM_OK;
}

static void add_forfeit(cli_sitting *s, nim_player *loser, const char *reason) {
    nim_text words = {0};
    cli_add_plain(&words, reason);
    nim_text_add(&s->out, " forfeits: ");
    cli_pour_paragraph(&s->out, &words, 2);
    nim_player_last_words(loser, &words);
    cli_add_log(&s->out, nim_text_string(&words), "  | ");
    nim_text_free(&words);
}

/* `forfeit` is the reason why the player to move has lost, or NULL if the game ran its course. */
static nim_status finish(cli_sitting *s, const char *forfeit, nim_error *error) {
    nim_seat winner = forfeit ? !nim_game_to_move(s->game) : nim_game_winner(s->game);
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++)
        nim_player_end_game(s->players[seat], seat == winner);
    if (s->json)
        return cli_print_json(
            json_pack("{s:o, s:s, s:I, s:o}", "rules", cli_json_rules(nim_game_rules(s->game)),
                      "winner", seat_names[winner], "moves", (json_int_t)nim_game_length(s->game),
                      "forfeit", forfeit ? cli_json_plain(forfeit) : json_null()),
            error);
    nim_text_add(&s->out, "\n");
    if (forfeit) {
        cli_add_seat_name(s->game, !winner, true, &s->out);
        add_forfeit(s, s->players[!winner], forfeit);
    }
    nim_text_add(&s->out, cli_in(CLI_BOLD));
    cli_add_seat_name(s->game, winner, true, &s->out);
    bool you = is_person(s, winner) && count_people(s) == 1;
    nim_text_printf(&s->out, " %s%s\n\n", you ? "win!" : "wins.", cli_in(CLI_PLAIN));
    NIM_TRY(cli_print(&s->out, error));
    return cli_review_briefly(s->game, s->solver, error);
}

static nim_status stop(cli_sitting *s, nim_error *error) {
    nim_text_add(&s->out, "The game is not finished.");
    if (s->record) {
        nim_text_add(&s->out, " To go on: nimsum --resume ");
        cli_add_argument(&s->out, s->record);
        for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
            if (nim_entrant_is_program(s->roster.entrants[seat])) {
                nim_text_printf(&s->out, " --%s ", seat_names[seat]);
                cli_add_argument(&s->out, nim_game_player(s->game, seat));
            }
        }
    }
    nim_text_add(&s->out, "\n");
    return cli_say(s, error);
}

static nim_status play(cli_sitting *s, cli_call *call, nim_error *error) {
    NIM_TRY(set_up(s, call, error));
    NIM_TRY(save(s, error));
    cli_catch_interrupt();
    if (!s->json)
        add_greeting(s);
    nim_error cause;
    nim_status status = take_turns(s, &cause);
    NIM_TRY(cli_say(s, error));
    if (status != NIM_SYSTEM && count_people(s) == 0)
        NIM_TRY(save(s, error));

    if (status == NIM_CANCELLED || cli_interrupted())
        call->exit = CLI_INTERRUPTED;
    else if (status == NIM_FORFEIT)
        return finish(s, cause.message, error);
    else if (status != NIM_OK)
        return NIM_FAIL(error, status, "%s", cause.message);
    return nim_game_over(s->game) ? finish(s, NULL, error) : stop(s, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    setlocale(LC_CTYPE, ""); /* for the line editor, and to know if stones can be round */
    cli_sitting s = {.json = cli_flag(call, "json")};
    s.prompt.silent = s.json;
    nim_status status = play(&s, call, error);
    cli_prompt_close(&s.prompt);
    nim_text_free(&s.out);
    nim_player_free(s.players[NIM_FIRST]);
    nim_player_free(s.players[NIM_SECOND]);
    nim_roster_free(&s.roster);
    nim_solver_free(s.solver);
    nim_game_free(s.game);
    return status;
}

static const cli_option options[] = {
    {"first", "PLAYER", "who moves first (default human); 'nimsum strategies' lists them"},
    {"second", "PLAYER", "who moves second (default perfect, or human against a program)"},
    {"seed", "N", "replay the same chances"},
    {"save", "FILE", "keep a record in a new file, after each move"},
    {"resume", "FILE", "go on with a saved game, and keep saving it"},
    {0},
};

const cli_command cli_play_command = {
    .name = "play",
    .operands = "[PILES]",
    .summary = "Play a game, or watch two strategies play",
    .details = "A move is written PILE TAKE: 2 3 takes three stones from pile 2. You can also type "
               "hint, explain, undo, redo, help or quit.",
    .example = "nimsum play 1 3 5 7 --game nim --second easy",
    .tables = {options, cli_rule_options, cli_player_options, cli_limit_options},
    .run = run,
};
