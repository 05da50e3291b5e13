/* A person's turn: a move, or one of the words that help with it. */
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/suggest.h"
#include "cli/output.h"
#include "cli/play/sitting.h"
#include "cli/review.h"
#include "cli/show.h"

nim_status cli_say(cli_sitting *s, nim_error *error) {
    if (!s->json)
        return cli_print(&s->out, error);
    fputs(nim_text_string(&s->out), stderr);
    nim_text_clear(&s->out);
    return NIM_OK;
}

/* How much of the notation a move shows: a second pile, a split, a pile to move stones to. */
static int lessons_in(const nim_move *move, nim_traits traits) {
    const nim_part *part = &move->parts[0];
    return (move->count == 2) + (part->left > 0) + (traits.descends && part->index > 0);
}

static bool find_example(const nim_rules *rules, const nim_position *position, nim_move *example) {
    if (!nim_rules_largest_move(rules, position, example))
        return false;
    nim_traits traits = nim_rules_traits(rules);
    nim_random random = {0};
    nim_move move;
    for (int tries = 0; tries < 50 && nim_rules_sample_move(rules, position, &random, &move);
         tries++)
        if (lessons_in(&move, traits) > lessons_in(example, traits))
            *example = move;
    return true;
}

void cli_add_move_help(const nim_game *game, nim_text *text) {
    const nim_rules *rules = nim_game_rules(game);
    nim_traits traits = nim_rules_traits(rules);
    nim_text words = {0};
    nim_text_add(&words, "To move, type the pile and how many stones to take");
    if (traits.splits)
        nim_text_add(&words, "; to split the rest, add how many stay on the left");
    if (traits.max_parts > 1)
        nim_text_add(&words, "; put commas between piles");
    nim_move example;
    if (find_example(rules, nim_game_position(game), &example)) {
        nim_text_add(&words, ". So \"");
        nim_move_format(&example, &words);
        nim_text_add(&words, "\" means: ");
        nim_rules_describe_move(rules, &example, &words);
    }
    nim_text_add(&words, ".");
    cli_pour_paragraph(text, &words, 0);
}

static bool person_to_move(const cli_sitting *s) {
    return nim_player_is_person(s->players[nim_game_to_move(s->game)]);
}

/* A word's action. One that ends the turn sets `reply`. */
typedef nim_status action(cli_sitting *s, cli_reply *reply, nim_error *error);

static nim_status hint(cli_sitting *s, cli_reply *reply, nim_error *error) {
    (void)reply;
    nim_answer answer = {0};
    NIM_TRY(nim_solve(s->solver, nim_game_position(s->game), 0, &answer, error));
    nim_text words = {0};
    if (answer.best_move.count == 0) {
        nim_text_printf(&words, "No hint: %s",
                        answer.outcome == NIM_UNKNOWN
                            ? answer.reason.message
                            : "you can win, but the move is out of reach");
    } else {
        nim_text_add(&words, answer.outcome == NIM_WIN
                                 ? "You can win: "
                                 : "Every move loses against best play. To hold out, ");
        cli_show_move(nim_game_rules(s->game), &answer.best_move, &words);
    }
    nim_text_add(&words, ".");
    cli_pour_paragraph(&s->out, &words, 2);
    nim_answer_free(&answer);
    return NIM_OK;
}

static nim_status explain(cli_sitting *s, cli_reply *reply, nim_error *error) {
    (void)reply;
    nim_explanation explanation = {0};
    NIM_TRY(nim_explain(s->solver, nim_game_position(s->game), &explanation, error));
    cli_show_explanation(&explanation, &s->out);
    nim_text_add(&s->out, "\n");
    nim_explanation_free(&explanation);
    return NIM_OK;
}

static nim_status undo(cli_sitting *s, cli_reply *reply, nim_error *error) {
    bool opponent_is_person = nim_player_is_person(s->players[!nim_game_to_move(s->game)]);
    size_t moves = opponent_is_person ? 1 : 2;
    if (nim_game_length(s->game) < moves)
        return NIM_REJECT(error, "there is no move of yours to undo");
    while (moves-- > 0)
        nim_game_undo(s->game);
    nim_text_add(&s->out, "Undone.\n");
    *reply = CLI_STEPPED;
    return NIM_OK;
}

static nim_status redo(cli_sitting *s, cli_reply *reply, nim_error *error) {
    do
        NIM_TRY(nim_game_redo(s->game, error));
    while (!person_to_move(s) && nim_game_can_redo(s->game));
    nim_text_add(&s->out, "Redone.\n");
    *reply = CLI_STEPPED;
    return NIM_OK;
}

static nim_status quit(cli_sitting *s, cli_reply *reply, nim_error *error) {
    (void)s, (void)error;
    *reply = CLI_LEFT;
    return NIM_OK;
}

static action help;

static const struct {
    const char *word, *also, *meaning;
    action *act;
} words[] = {
    {"hint", "h", "show the best move", hint},
    {"explain", "why", "show how to work it out", explain},
    {"undo", "u", "go back to your last turn", undo},
    {"redo", "r", "play again what you undid", redo},
    {"help", "?", "show this help", help},
    {"quit", "q", "stop playing", quit},
};

static nim_status help(cli_sitting *s, cli_reply *reply, nim_error *error) {
    (void)reply, (void)error;
    cli_show_rules(nim_game_rules(s->game), &s->out);
    cli_add_move_help(s->game, &s->out);
    for (size_t i = 0; i < NIM_LENGTH(words); i++)
        nim_text_printf(&s->out, "  %-9s%s\n", words[i].word, words[i].meaning);
    return NIM_OK;
}

static nim_status obey(cli_sitting *s, nim_span line, cli_reply *reply, nim_error *error) {
    if (nim_span_is(line, "exit"))
        return quit(s, reply, error);
    nim_suggestion suggestion = {.typed = line};
    for (size_t i = 0; i < NIM_LENGTH(words); i++) {
        if (nim_span_is(line, words[i].word) || nim_span_is(line, words[i].also))
            return words[i].act(s, reply, error);
        nim_suggestion_consider(&suggestion, words[i].word);
    }
    nim_suggestion_report(&suggestion, "word", "Type a move, such as 2 1, or 'help'", error);
    return NIM_BAD_INPUT;
}

/* People also write a move as "(2 1)", as lists of moves show it, or as "2,1". Unless piles can
 * split, its numbers go in pairs wherever the commas are. */
static nim_status read_move(const nim_game *game, nim_span line, nim_move *move, nim_error *error) {
    if (nim_span_skip(&line, "("))
        line = nim_span_cut(&line, ")");
    bool pairs = !nim_rules_traits(nim_game_rules(game)).splits;
    nim_text text = {0};
    for (size_t count = 0; !nim_span_empty(line);) {
        nim_span number = nim_span_trim(nim_span_cut(&line, ", \t"));
        if (nim_span_empty(number))
            continue;
        nim_text_add(&text,
                     pairs && count > 0 && count % 2 == 0 && !nim_span_empty(line) ? ", " : " ");
        for (const char *c = number.start; c < number.end; c++)
            nim_text_add_bytes(&text, *c ? c : "?", 1);
        count++;
    }
    nim_status status = nim_text_status(&text, error);
    if (status == NIM_OK)
        status = nim_rules_read_move(nim_game_rules(game), nim_game_position(game),
                                     nim_text_string(&text), move, error);
    nim_text_free(&text);
    return status;
}

static void add_apology(nim_text *text, const char *reason) {
    char sentence[sizeof(nim_error) + 10];
    snprintf(sentence, sizeof sentence, "Sorry, %s.", reason);
    nim_text_add(text, cli_in(CLI_BAD));
    cli_add_paragraph(text, sentence, 2);
    nim_text_add(text, cli_in(CLI_PLAIN));
}

nim_status cli_ask_person(cli_sitting *s, nim_move *move, cli_reply *reply, nim_error *error) {
    char question[32] = "Your move: ";
    if (nim_player_is_person(s->players[!nim_game_to_move(s->game)]))
        snprintf(question, sizeof question, "Player %d: ", nim_game_to_move(s->game) + 1);
    for (*reply = CLI_MOVED; *reply == CLI_MOVED;) {
        nim_span line;
        NIM_TRY(cli_say(s, error));
        NIM_TRY(cli_ask(&s->prompt, question, &line, error));
        if (!line.start)
            return quit(s, reply, error);
        if (nim_span_empty(line))
            continue;
        bool is_move = nim_is_digit(*line.start) || *line.start == '(' || *line.start == '-';
        nim_status status =
            is_move ? read_move(s->game, line, move, error) : obey(s, line, reply, error);
        if (status == NIM_BAD_INPUT)
            add_apology(&s->out, error->message);
        else if (status != NIM_OK || is_move)
            return status;
    }
    return NIM_OK;
}
