/* What can follow an option, or a command, is read off the name that help gives it: GAME, PLAYER,
 * SET, FILE, or choices such as c|python. */
#include <ctype.h>
#include <string.h>

#include "manual/manual.h"

static bool takes_files(const char *value) {
    return value && (strstr(value, "FILE") || strstr(value, "PLAYER") || strstr(value, "PATHS"));
}

/* Appends the words to offer, each followed by a space. */
static void add_choices(nim_text *text, const char *value) {
    if (!value)
        return;
    const nim_preset *preset;
    for (size_t i = 0; strstr(value, "GAME") && (preset = nim_preset_at(i)); i++)
        nim_text_printf(text, "%s ", preset->name);
    const nim_strategy *strategy;
    for (size_t i = 0; strstr(value, "PLAYER") && (strategy = nim_strategy_at(i)); i++)
        nim_text_printf(text, "%s ", strategy->name);
    if (strcmp(value, "SET") == 0)
        nim_text_add(text, "any half squares primes fibonacci powers-of-2 ");
    if (islower((unsigned char)*value)) {
        for (; *value && *value != ' '; value++)
            nim_text_add_bytes(text, *value == '|' ? " " : value, 1);
        nim_text_add(text, " ");
    }
}

/* Help text up to its first semicolon, without the marks that quote or nest in a shell. */
static void add_description(nim_text *text, const char *help) {
    for (; *help && *help != ';'; help++)
        if (*help == '\'')
            nim_text_add(text, "’");
        else if (!strchr("\"`\\[]$", *help))
            nim_text_add_bytes(text, help, 1);
}

static void add_command_names(nim_text *text, const char *joint) {
    const cli_command *command;
    for (size_t i = 0; (command = cli_command_at(i)); i++)
        nim_text_printf(text, "%s%s", i ? joint : "", command->name);
}

static void add_bash_case(nim_text *text, const cli_command *command, const char *option,
                          const char *value) {
    nim_text_printf(text, "    %s:%s%s) words='", command->name, option ? "--" : "",
                    option ? option : "*");
    add_choices(text, value);
    nim_text_printf(text, "'%s ;;\n", takes_files(value) ? " files=yes" : "");
}

void manual_add_bash(nim_text *text) {
    nim_text_add(text, "_nimsum() {\n    local word command='' words='' options='' files=''\n"
                       "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
                       "        case $word in ");
    add_command_names(text, " | ");
    nim_text_add(text, ") command=${command:-$word} ;; esac\n    done\n"
                       "    case ${command:-play} in\n");
    const cli_command *command;
    const cli_option *option;
    for (size_t c = 0; (command = cli_command_at(c)); c++) {
        nim_text_printf(text, "    %s) options='", command->name);
        for (size_t i = 0; (option = cli_option_at(command, i)); i++)
            nim_text_printf(text, "--%s ", option->name);
        nim_text_add(text, "' ;;\n");
    }
    nim_text_add(text, "    esac\n    case ${command:-play}:$3 in\n    play:*nimsum) words='");
    add_command_names(text, " ");
    nim_text_add(text, "' ;;\n");
    for (size_t c = 0; (command = cli_command_at(c)); c++) {
        for (size_t i = 0; (option = cli_option_at(command, i)); i++)
            if (option->value)
                add_bash_case(text, command, option->name, option->value);
        add_bash_case(text, command, NULL, command->operands);
    }
    nim_text_add(text, "    esac\n    [[ $2 == -* ]] && words=$options files=''\n"
                       "    [[ $files ]] && compopt -o filenames 2>/dev/null\n"
                       "    COMPREPLY=()\n"
                       "    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done \\\n"
                       "        < <(compgen ${files:+-f} -W \"$words\" -- \"$2\")\n"
                       "}\ncomplete -F _nimsum nimsum\n");
}

/* A bare colon, as in moore:2, would end the action. */
static void add_zsh_action(nim_text *text, const char *value) {
    nim_text choices = {0};
    add_choices(&choices, value);
    nim_text_add(text, ": :{compadd -- ");
    for (const char *c = nim_text_string(&choices); *c; c++)
        nim_text_printf(text, "%s%c", *c == ':' ? "\\" : "", *c);
    nim_text_printf(text, "%s}'", takes_files(value) ? "; _files" : "");
    text->failed |= choices.failed;
    nim_text_free(&choices);
}

void manual_add_zsh(nim_text *text) {
    nim_text_add(text, "#compdef nimsum\nlocal -a commands=(\n");
    const cli_command *command;
    for (size_t c = 0; (command = cli_command_at(c)); c++) {
        nim_text_printf(text, "  '%s:", command->name);
        add_description(text, command->summary);
        nim_text_add(text, "'\n");
    }
    nim_text_add(text, ")\nif (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then\n"
                       "  _describe command commands\n  return\nfi\nlocal command=play\n"
                       "if [[ $words[2] == [a-z]* ]]; then\n"
                       "  command=$words[2]\n  shift words\n  (( CURRENT-- ))\nfi\n"
                       "case $command in\n");
    for (size_t c = 0; (command = cli_command_at(c)); c++) {
        nim_text_printf(text, "%s) _arguments", command->name);
        const cli_option *option;
        for (size_t i = 0; (option = cli_option_at(command, i)); i++) {
            nim_text_printf(text, " \\\n  '--%s[", option->name);
            add_description(text, option->help);
            nim_text_add(text, option->value ? "]" : "]'");
            if (option->value)
                add_zsh_action(text, option->value);
        }
        nim_text_add(text, " \\\n  '*");
        add_zsh_action(text, command->operands);
        nim_text_add(text, " ;;\n");
    }
    nim_text_add(text, "esac\n");
}

static void start_fish_rule(nim_text *text, const cli_command *command) {
    nim_text_printf(text, "complete -c nimsum -n '__fish_seen_subcommand_from %s%s'", command->name,
                    command == cli_command_at(0) ? "; or __nimsum_no_command" : "");
}

static void add_fish_value(nim_text *text, const char *value) {
    nim_text_add(text, takes_files(value) ? " -F -a '" : " -f -a '");
    add_choices(text, value);
    nim_text_add(text, "'");
}

void manual_add_fish(nim_text *text) {
    nim_text_add(text, "function __nimsum_no_command\n    not __fish_seen_subcommand_from ");
    add_command_names(text, " ");
    nim_text_add(text, "\nend\n");
    const cli_command *command;
    for (size_t c = 0; (command = cli_command_at(c)); c++) {
        nim_text_printf(text, "complete -c nimsum -n __nimsum_no_command -f -a %s -d '",
                        command->name);
        add_description(text, command->summary);
        nim_text_add(text, "'\n");
        start_fish_rule(text, command);
        add_fish_value(text, command->operands);
        const cli_option *option;
        for (size_t i = 0; (option = cli_option_at(command, i)); i++) {
            nim_text_add(text, "\n");
            start_fish_rule(text, command);
            nim_text_printf(text, " -l %s -d '", option->name);
            add_description(text, option->help);
            nim_text_add(text, option->value ? "' -r" : "'");
            if (option->value)
                add_fish_value(text, option->value);
        }
        nim_text_add(text, "\n");
    }
}
