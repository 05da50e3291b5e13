#include <string.h>

#include "cli/setup.h"
#include "manual/manual.h"

/* A line of text that roff shows as it is. */
static void add_line(nim_text *text, const char *line) {
    nim_text_add(text, "\\&");
    for (; *line; line++) {
        if (strchr("-\\'", *line))
            nim_text_add(text, *line == '-' ? "\\-" : *line == '\\' ? "\\e" : "\\(aq");
        else
            nim_text_add_bytes(text, line, 1);
    }
    nim_text_add(text, "\n");
}

static void add_entry(nim_text *text, const char *term, const char *meaning) {
    nim_text_add(text, ".TP\n.B\n");
    add_line(text, term);
    add_line(text, meaning);
}

static void add_option(nim_text *text, const cli_option *option) {
    nim_text term = {0};
    nim_text_printf(&term, "--%s %s", option->name, option->value ? option->value : "");
    add_entry(text, nim_text_string(&term), option->help);
    text->failed |= term.failed;
    nim_text_free(&term);
}

static void add_options(nim_text *text, const cli_option *options) {
    for (; options->name; options++)
        add_option(text, options);
}

/* A command with no tables has just the options that every command has. */
static void add_common_options(nim_text *text) {
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(&(cli_command){0}, i)); i++)
        add_option(text, option);
}

static void add_command(nim_text *text, const cli_command *command) {
    nim_text_printf(text, ".SS \"nimsum %s %s\"\n%s.\n", command->name,
                    command->operands ? command->operands : "", command->summary);
    if (command->details)
        add_line(text, command->details);
    for (size_t t = 0; t < CLI_MAX_TABLES && command->tables[t]; t++)
        if (command->tables[t] != cli_rule_options && command->tables[t] != cli_limit_options)
            add_options(text, command->tables[t]);
    if (command->example) {
        nim_text_add(text, ".PP\nExample:\n.B\n");
        add_line(text, command->example);
    }
}

void manual_add_man_page(nim_text *text) {
    nim_text_add(
        text,
        ".\\\" -*- coding: utf-8 -*-\n"
        ".TH NIMSUM 1 \"\" \"nimsum " NIM_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
        ".SH NAME\nnimsum \\- play, solve, explain and grade Nim and the games like it\n"
        ".SH SYNOPSIS\n.B nimsum\n.RI [ COMMAND \"] [\" OPTIONS ]\n"
        ".SH DESCRIPTION\nWith no command, nimsum plays the classroom game: piles 3 5 7, take 1 to "
        "3 stones from one pile, and whoever takes the last stone loses.\n.PP\n"
        "PILES are sizes, as in 3 5 7, and are numbered from 1. A PLAYER is a built-in strategy, "
        "human, a source file, any other program, or cmd:COMMAND.\n.PP\n"
        "Results go to standard output; progress and errors go to standard error.\n"
        ".SH OPTIONS\nEvery command has these.\n");
    add_common_options(text);
    nim_text_add(text, ".SH COMMANDS\n");
    const cli_command *command;
    for (size_t i = 0; (command = cli_command_at(i)); i++)
        add_command(text, command);
    nim_text_add(text, ".SH RULES\nThese choose the game.\n");
    add_options(text, cli_rule_options);
    nim_text_add(text, ".SH LIMITS\nAn answer is exact or it is unknown. These say how hard the "
                       "solver tries.\n");
    add_options(text, cli_limit_options);
    nim_text_add(text, ".SH STRATEGIES\n");
    const nim_strategy *strategy;
    for (size_t i = 0; (strategy = nim_strategy_at(i)); i++)
        add_entry(text, strategy->name, strategy->summary);
    nim_text_add(text, ".SH \"EXIT STATUS\"\n");
    add_entry(text, "0", "Done.");
    add_entry(text, "1", "A graded strategy is flawed.");
    add_entry(text, "2", "Bad usage or input, or a file could not be read or written.");
    add_entry(text, "3", "No answer within the limits.");
    add_entry(text, "130", "Interrupted.");
    nim_text_add(text, ".SH ENVIRONMENT\n");
    add_entry(text, "NO_COLOR", "If it is set and not empty, there is no colour.");
    nim_text_add(text, ".SH \"SEE ALSO\"\nThe guides in\n.I share/doc/nimsum/docs\n"
                       "under the prefix where nimsum is installed.\n");
}
