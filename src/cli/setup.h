/* The options that many commands share: which game, and how hard to try. */
#ifndef NIM_CLI_SETUP_H
#define NIM_CLI_SETUP_H

#include "cli/command.h"

/* --game, --take, --misere and --normal. */
extern const cli_option cli_rule_options[];
/* --search-limit, --heap-limit, --time-limit and --memory-limit. */
extern const cli_option cli_limit_options[];

/* Makes the rules and, unless `start` is NULL, puts the game's own starting piles there. */
nim_status cli_rules(const cli_call *call, nim_rules **rules, nim_position *start,
                     nim_error *error);
/* For a command whose result is the same in every game: only checks the options. */
nim_status cli_vet_rules(const cli_call *call, nim_error *error);
/* A record has its own rules. The line may repeat them, but not contradict them. */
nim_status cli_check_rules(const cli_call *call, const nim_rules *recorded, nim_error *error);
/* Replaces `position` with the operands, if there are any. */
nim_status cli_piles(const cli_call *call, nim_position *position, nim_error *error);
/* The default limits, changed by the limit options and --threads, with a progress line. */
nim_status cli_limits(const cli_call *call, nim_limits *limits, nim_error *error);
nim_status cli_solver(const cli_call *call, const nim_rules *rules, nim_solver **solver,
                      nim_error *error);
/* --seed, or else a fresh one that is short enough to type again. */
nim_status cli_seed(const cli_call *call, uint64_t *seed, nim_error *error);
/* The processors that are online. */
unsigned cli_processors(void);

#endif
