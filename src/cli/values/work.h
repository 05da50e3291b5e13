/* What `values` and `period` share: the engine, its limits and its checkpoint file. */
#ifndef NIM_CLI_VALUES_WORK_H
#define NIM_CLI_VALUES_WORK_H

#include <nimsum/values.h>

#include "cli/command.h"

/* --threads, --checkpoint, --time-limit and --memory-limit. */
extern const cli_option cli_values_options[];

typedef struct {
    nim_rules *rules;
    nim_values *values;

    const char *checkpoint; /* NULL for none */
    nim_size saved;         /* the values that it holds */
    double started, next_save;
    nim_status save_status;
    nim_error save_error;
} cli_values_work;

/* `work` must stay where it is until it is closed. Unless `timed`, only --time-limit sets a time
 * limit. */
nim_status cli_values_open(cli_values_work *work, const cli_call *call, bool timed,
                           nim_error *error);

typedef nim_status cli_values_goal(nim_values *values, nim_size last_heap, nim_error *error);
/* Saves the checkpoint now and then, and at the end, however the work ends. */
nim_status cli_values_run(cli_values_work *work, cli_values_goal *goal, nim_size last_heap,
                          nim_error *error);
/* The rules in words, for people. */
void cli_values_heading(const cli_values_work *work, nim_text *text);
void cli_values_close(cli_values_work *work);

#endif
