/* A command of the program. Each has one file, and one line in commands.c. Its tables drive the
 * parser and the help alike. */
#ifndef NIM_CLI_COMMAND_H
#define NIM_CLI_COMMAND_H

#include <nimsum/nimsum.h>

/* A table of these ends with {0}. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what help calls the value, such as "FILE"; NULL for a flag */
    const char *help;
} cli_option;

enum {
    CLI_MAX_TABLES = 4,
    CLI_MAX_OPTIONS = 40, /* in all of one command's tables */
};

typedef enum {
    CLI_DONE = 0,
    CLI_FLAWED = 1,
    CLI_BAD_INPUT = 2,
    CLI_NO_ANSWER = 3,
    CLI_INTERRUPTED = 130,
} cli_exit;

typedef struct cli_call cli_call;

typedef struct {
    const char *name;
    const char *operands; /* "[PILES]"; NULL if it takes none */
    const char *summary;  /* one line */
    const char *details;  /* a paragraph; optional */
    const char *example;  /* optional */
    const cli_option *tables[CLI_MAX_TABLES];
    /* A failure is printed for it, and decides the exit status. */
    nim_status (*run)(cli_call *call, nim_error *error);
} cli_command;

/* One command line, parsed. */
struct cli_call {
    const cli_command *command;
    char **operands;
    size_t operand_count;
    size_t option_count;
    const cli_option *options[CLI_MAX_OPTIONS];
    const char *values[CLI_MAX_OPTIONS]; /* NULL if not given, and "" for a flag that was */
    cli_exit exit;                       /* for a command that succeeds, and has bad news */
};

/* The commands in turn, then NULL. The first is the default. */
const cli_command *cli_command_at(size_t index);
/* A command's options in turn, through all its tables and then those that every command has. */
const cli_option *cli_option_at(const cli_command *command, size_t index);

/* call->command stays NULL if the line names none and asks only for help. */
nim_status cli_parse(cli_call *call, int argc, char **argv, nim_error *error);

/* An option's value; NULL if it was not given, or the command does not have it. */
const char *cli_value(const cli_call *call, const char *name);
bool cli_flag(const cli_call *call, const char *name);
/* Leaves `number` alone if the option was not given. */
nim_status cli_number(const cli_call *call, const char *name, uint64_t least, uint64_t most,
                      uint64_t *number, nim_error *error);

/* Appends the help for one command, or for the program if `command` is NULL. */
void cli_add_help(const cli_command *command, nim_text *text);

#endif
