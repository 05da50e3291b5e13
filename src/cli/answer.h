/* The three forms of an answer from `solve`. */
#ifndef NIM_CLI_ANSWER_H
#define NIM_CLI_ANSWER_H

#include <nimsum/nimsum.h>

/* A few lines for a person. `max_moves` is how many winning moves were asked for. */
void cli_answer_in_words(const nim_rules *rules, const nim_position *position,
                         const nim_answer *answer, size_t max_moves, nim_text *text);
/* "3 5 7: win in 10, best (1 1), winning (1 1) (2 1) (3 1)". */
void cli_answer_in_a_line(const nim_position *position, const nim_answer *answer, nim_text *text);
/* `rules` is the canonical text. The explanation may be NULL. */
void cli_answer_in_json(const char *rules, const nim_position *position, const nim_answer *answer,
                        const nim_explanation *explanation, nim_text *text);

#endif
