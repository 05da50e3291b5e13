/* Help, made from the commands' own tables. */
#include <string.h>

#include "cli/command.h"
#include "cli/output.h"

enum {
    HELP_COLUMN = 24
};

static void add_overview(nim_text *text) {
    nim_text_add(text, "nimsum plays, solves, explains and grades Nim and the games like it.\n\n"
                       "Usage: nimsum [COMMAND] [OPTIONS]\n\nCommands:\n");
    const cli_command *command;
    for (size_t i = 0; (command = cli_command_at(i)); i++)
        nim_text_printf(text, "  %-12s%s\n", command->name, command->summary);
    nim_text_add(text, "\nWith no command it plays the classroom game. 'nimsum COMMAND --help' "
                       "gives\nthe options, such as --game, --take, --misere and --json.\n");
}

static void add_option(const cli_option *option, nim_text *text) {
    size_t start = text->length;
    nim_text_printf(text, "  --%s %s", option->name, option->value ? option->value : "");
    size_t used = text->length - start;
    nim_text_printf(text, "%*s", used < HELP_COLUMN ? (int)(HELP_COLUMN - used) : 1, "");
    cli_add_paragraph(text, option->help, HELP_COLUMN);
}

void cli_add_help(const cli_command *command, nim_text *text) {
    if (!command) {
        add_overview(text);
        return;
    }
    nim_text_printf(text, "Usage: nimsum %s %s%s[OPTIONS]\n\n%s.\n", command->name,
                    command->operands ? command->operands : "", command->operands ? " " : "",
                    command->summary);
    if (command->details) {
        nim_text_add(text, "\n");
        cli_add_paragraph(text, command->details, 0);
    }
    nim_text_add(text, "\nOptions:\n");
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(command, i)); i++)
        add_option(option, text);
    if (command->example)
        nim_text_printf(text, "\nExample:\n  %s\n", command->example);
}
