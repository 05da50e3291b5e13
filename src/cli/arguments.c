/* From the command line to a cli_call. */
#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/suggest.h"
#include "cli/command.h"

enum {
    FIRST_CODE = 256 /* getopt's code for the first option: above every letter */
};

static const cli_option universal_options[] = {
    {"json", NULL, "print one JSON object per line"},
    {"help", NULL, "show this help"},
    {"version", NULL, "show the version"},
    {0},
};

const cli_option *cli_option_at(const cli_command *command, size_t index) {
    for (size_t t = 0; t <= CLI_MAX_TABLES; t++) {
        const cli_option *option = t < CLI_MAX_TABLES ? command->tables[t] : universal_options;
        for (; option && option->name; option++)
            if (index-- == 0)
                return option;
    }
    return NULL;
}

/* Whether "--word" is followed by a value, in any command. */
static bool takes_value(const char *word) {
    const cli_command *command;
    const cli_option *option;
    for (size_t c = 0; (command = cli_command_at(c)); c++)
        for (size_t i = 0; (option = cli_option_at(command, i)); i++)
            if (option->value && strcmp(option->name, word + 2) == 0)
                return true;
    return false;
}

/* The place of the first argument that is neither an option nor its value; 0 if there is none. */
static int first_operand(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] != '-')
            return i;
        i += argv[i][1] == '-' && takes_value(argv[i]);
    }
    return 0;
}

/* Finds the command's name and takes it out of argv. Piles, or nothing, leave `command` NULL. */
static nim_status take_command(int *argc, char **argv, const cli_command **command,
                               nim_error *error) {
    int place = first_operand(*argc, argv);
    if (place == 0 || strchr("0123456789([+. ", argv[place][0]))
        return NIM_OK;
    nim_suggestion suggestion = {.typed = nim_span_of(argv[place])};
    if (nim_span_is(suggestion.typed, "help")) {
        argv[place] = "--help";
        return take_command(argc, argv, command, error);
    }
    for (size_t i = 0; (*command = cli_command_at(i)); i++) {
        nim_suggestion_consider(&suggestion, (*command)->name);
        if (nim_span_is(suggestion.typed, (*command)->name)) {
            memmove(&argv[place], &argv[place + 1], (size_t)(*argc - place) * sizeof *argv);
            --*argc;
            return NIM_OK;
        }
    }
    nim_suggestion_report(&suggestion, "command", "'nimsum --help' lists them", error);
    return NIM_BAD_INPUT;
}

static nim_status reject_option(const cli_call *call, int code, char **argv, nim_error *error) {
    if (optopt >= FIRST_CODE)
        return NIM_REJECT(error, code == ':' ? "--%s needs a value" : "--%s takes no value",
                          call->options[optopt - FIRST_CODE]->name);
    if (nim_is_digit((char)optopt))
        return NIM_REJECT(error, "a pile cannot be negative");
    if (optopt)
        return NIM_REJECT(error, "unknown option '-%c'. Options have two dashes, as in --help",
                          optopt);
    nim_span word = nim_span_of(argv[optind - 1] + 2);
    nim_suggestion suggestion = {.typed = nim_span_cut(&word, "=")};
    for (size_t i = 0; i < call->option_count; i++)
        nim_suggestion_consider(&suggestion, call->options[i]->name);
    char advice[80];
    snprintf(advice, sizeof advice, "'nimsum %s --help' lists them", call->command->name);
    nim_suggestion_report(&suggestion, "option", advice, error);
    return NIM_BAD_INPUT;
}

static nim_status read_options(cli_call *call, int argc, char **argv, nim_error *error) {
    struct option table[CLI_MAX_OPTIONS + 1] = {{0}};
    int help = 0;
    for (const cli_option *option; (option = cli_option_at(call->command, call->option_count));) {
        assert(call->option_count < CLI_MAX_OPTIONS);
        int code = FIRST_CODE + (int)call->option_count;
        if (strcmp(option->name, "help") == 0)
            help = code;
        table[call->option_count] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, code};
        call->options[call->option_count++] = option;
    }
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == 'h')
            code = help;
        if (code < FIRST_CODE)
            return reject_option(call, code, argv, error);
        call->values[code - FIRST_CODE] = call->options[code - FIRST_CODE]->value ? optarg : "";
    }
    call->operands = argv + optind;
    call->operand_count = (size_t)(argc - optind);
    return NIM_OK;
}

nim_status cli_parse(cli_call *call, int argc, char **argv, nim_error *error) {
    const cli_command *named = NULL;
    NIM_TRY(take_command(&argc, argv, &named, error));
    *call = (cli_call){.command = named ? named : cli_command_at(0)};
    NIM_TRY(read_options(call, argc, argv, error));
    if (cli_flag(call, "help"))
        call->command = named;
    else if (call->operand_count > 0 && !call->command->operands)
        return NIM_REJECT(error, "'%s' takes only options, and '%.60s' is not one",
                          call->command->name, call->operands[0]);
    return NIM_OK;
}

const char *cli_value(const cli_call *call, const char *name) {
    for (size_t i = 0; i < call->option_count; i++)
        if (strcmp(call->options[i]->name, name) == 0)
            return call->values[i];
    return NULL;
}

bool cli_flag(const cli_call *call, const char *name) {
    return cli_value(call, name) != NULL;
}

nim_status cli_number(const cli_call *call, const char *name, uint64_t least, uint64_t most,
                      uint64_t *number, nim_error *error) {
    const char *value = cli_value(call, name);
    if (!value)
        return NIM_OK;
    char what[40];
    snprintf(what, sizeof what, "--%s", name);
    NIM_TRY(nim_span_number(nim_span_trim(nim_span_of(value)), what, most, number, error));
    if (*number < least)
        return NIM_REJECT(error, "%s is at least %" PRIu64, what, least);
    return NIM_OK;
}
