/* The library's objects, laid out for a person at a terminal. */
#ifndef NIM_CLI_SHOW_H
#define NIM_CLI_SHOW_H

#include <nimsum/nimsum.h>

/* The rules in plain words, as a paragraph. Every answer for people starts with it. */
void cli_show_rules(const nim_rules *rules, nim_text *text);
/* "3 5 7", cut short if there are many piles. */
void cli_show_piles(const nim_position *position, nim_text *text);
/* A line for each pile, with its stones. */
void cli_show_board(const nim_position *position, nim_text *text);
/* "take 1 stone from pile 2 (2 1)". */
void cli_show_move(const nim_rules *rules, const nim_move *move, nim_text *text);
/* "(1 1) (2 1)", and "..." if there are more. */
void cli_show_winning_moves(const nim_answer *answer, nim_text *text);
void cli_show_explanation(const nim_explanation *explanation, nim_text *text);

#endif
