#include "cli/answer.h"

#include <inttypes.h>

#include "cli/json.h"
#include "cli/output.h"
#include "cli/show.h"

static void add_outcome(const nim_answer *answer, nim_text *text) {
    bool wins = answer->outcome == NIM_WIN;
    nim_text_printf(text, "Outcome: %s%s%s for the player to move",
                    cli_in(wins ? CLI_GOOD : CLI_BAD), nim_outcome_name(answer->outcome),
                    cli_in(CLI_PLAIN));
    if (!answer->has_distance) {
        nim_text_add(text, "\nDistance: not known; the game is too large to search "
                           "(see --search-limit)\n");
    } else if (answer->best_move.count == 0) {
        nim_text_add(text, "; the game is over\n");
    } else {
        bool one = answer->distance.high == 0 && answer->distance.low == 1;
        nim_text_add(text, ", in ");
        nim_distance_format(answer->distance, text);
        nim_text_add(text, one ? " move\n" : " moves\n");
    }
}

static void add_moves(const nim_rules *rules, const nim_answer *answer, size_t max_moves,
                      nim_text *text) {
    if (answer->best_move.count == 0)
        return;
    nim_text_add(text, answer->has_distance         ? "Best move: "
                       : answer->outcome == NIM_WIN ? "A move that wins: "
                                                    : "A move that stalls: ");
    cli_show_move(rules, &answer->best_move, text);
    nim_text_add(text,
                 answer->outcome == NIM_WIN ? "\nWinning moves:\n" : "\nWinning moves: none\n");
    for (size_t i = 0; i < answer->winning_moves.count; i++) {
        nim_move move;
        nim_move_list_get(&answer->winning_moves, i, &move);
        nim_text_add(text, "  ");
        cli_show_move(rules, &move, text);
        nim_text_add(text, "\n");
    }
    if (answer->more_moves)
        nim_text_printf(text, "  ... the list is cut short (see %s)\n",
                        answer->winning_moves.count == max_moves
                            ? "--max-moves"
                            : "--time-limit and --memory-limit");
}

void cli_answer_in_words(const nim_rules *rules, const nim_position *position,
                         const nim_answer *answer, size_t max_moves, nim_text *text) {
    nim_text_add(text, "\nPosition: ");
    cli_show_piles(position, text);
    nim_text_add(text, "\n");
    if (answer->outcome == NIM_UNKNOWN) {
        nim_text_add(text, "Outcome: unknown\nReason: ");
        cli_add_paragraph(text, answer->reason.message, 2);
    } else {
        add_outcome(answer, text);
        add_moves(rules, answer, max_moves, text);
    }
    if (answer->has_nim_value)
        nim_text_printf(text, "Nim value%s: %" PRIu64 "\n",
                        nim_rules_misere(rules) ? " in normal play" : "", answer->nim_value);
    if (answer->method)
        nim_text_printf(text, "Method: %s\n", answer->method);
}

void cli_answer_in_a_line(const nim_position *position, const nim_answer *answer, nim_text *text) {
    nim_position_format(position, text);
    nim_text_add(text, ": ");
    nim_text_add(text, nim_outcome_name(answer->outcome));
    if (answer->outcome == NIM_UNKNOWN)
        nim_text_printf(text, " (%s)", answer->reason.message);
    if (answer->has_distance) {
        nim_text_add(text, " in ");
        nim_distance_format(answer->distance, text);
    }
    if (answer->has_distance && answer->best_move.count) {
        nim_text_add(text, ", best (");
        nim_move_format(&answer->best_move, text);
        nim_text_add(text, ")");
    }
    if (answer->winning_moves.count || answer->more_moves) {
        nim_text_add(text, ", winning ");
        cli_show_winning_moves(answer, text);
    }
    nim_text_add(text, "\n");
}

static void add_quoted_move(const nim_move *move, nim_text *text) {
    nim_text_add(text, move->count ? "\"" : "null");
    nim_move_format(move, text);
    nim_text_add(text, move->count ? "\"" : "");
}

/* Jansson cannot hold a distance above 2^63, so the numbers are written here. The strings among
 * them are our own, and need no escapes; any other goes through Jansson. */
void cli_answer_in_json(const char *rules, const nim_position *position, const nim_answer *answer,
                        const nim_explanation *explanation, nim_text *text) {
    nim_text_add(text, "{\"rules\":\"");
    nim_text_add(text, rules);
    nim_text_add(text, "\",\"position\":[");
    for (size_t i = 0; i < position->count; i++) {
        if (i)
            nim_text_add(text, ",");
        nim_text_add_number(text, position->piles[i]);
    }
    nim_text_add(text, "],\"outcome\":\"");
    nim_text_add(text, nim_outcome_name(answer->outcome));
    nim_text_add(text, "\",\"winning_moves\":");
    bool known = answer->outcome != NIM_UNKNOWN;
    nim_text_add(text, known ? "[" : "null");
    for (size_t i = 0; i < answer->winning_moves.count; i++) {
        nim_move move;
        nim_move_list_get(&answer->winning_moves, i, &move);
        if (i)
            nim_text_add(text, ",");
        add_quoted_move(&move, text);
    }
    nim_text_add(text, known ? "],\"more_moves\":" : ",\"more_moves\":");
    nim_text_add(text, !known ? "null" : answer->more_moves ? "true" : "false");
    nim_text_add(text, ",\"best_move\":");
    add_quoted_move(&answer->best_move, text);
    nim_text_add(text, answer->has_distance ? ",\"distance\":" : ",\"distance\":null");
    if (answer->has_distance)
        nim_distance_format(answer->distance, text);
    nim_text_add(text, answer->has_nim_value ? ",\"nim_value\":" : ",\"nim_value\":null");
    if (answer->has_nim_value)
        nim_text_add_number(text, answer->nim_value);
    if (known) {
        nim_text_add(text, ",\"method\":\"");
        nim_text_add(text, answer->method);
        nim_text_add(text, "\"");
    } else {
        nim_text_add(text, ",\"method\":null,\"reason\":");
        cli_add_json(text, cli_json_plain(answer->reason.message), 0);
    }
    if (explanation) {
        nim_text_add(text, ",\"explanation\":");
        cli_add_json(text, cli_json_explanation(explanation), 0);
    }
    nim_text_add(text, "}\n");
}
