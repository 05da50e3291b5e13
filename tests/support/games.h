/* The games that the shared suites run over, and the comparison with the oracle. */
#ifndef TESTS_SUPPORT_GAMES_H
#define TESTS_SUPPORT_GAMES_H

#include "support/check.h"
#include "support/oracle.h"

/* Calls `check` with the canonical text of every named game, of some games of each pattern, and
 * of seeded random octal codes and take sets, each with both endings. */
void for_every_game(void (*check)(const char *rules));

/* A position that the game allows, with about as many piles as asked, none above `most`. */
nim_position random_position(const nim_rules *rules, nim_random *random, size_t piles,
                             nim_size most);

/* From a new solver. NULL limits are the default ones. */
nim_answer fresh_answer(const char *rules, const char *piles, size_t max_moves,
                        const nim_limits *limits);
/* For the opponent. It fails the test if the move is not legal. */
nim_outcome outcome_after(nim_solver *solver, const nim_position *position, const nim_move *move);

/* Whether the answer lists just the options that leave a loss, in their order. */
bool lists_the_winning_moves(const nim_answer *answer, const oracle_option *options, size_t count);
/* Fails the test unless the solver knows the outcome and every winning move, and these and all else
 * that it claims (distance, best move, nim value) are right. Its answer is left in `answer`. */
void assert_agrees(nim_solver *solver, oracle *o, const nim_position *position, nim_answer *answer);

#endif
