/* nimsum strategies */
#include <inttypes.h>

#include "base/error.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/setup.h"

enum {
    INDENT = 12
};

static size_t count_options(const nim_strategy *strategy) {
    size_t count = 0;
    while (count < NIM_MAX_OPTIONS && strategy->options[count].name)
        count++;
    return count;
}

static nim_status print_json(const nim_strategy *strategy, nim_error *error) {
    json_t *options = json_array();
    for (size_t i = 0; i < count_options(strategy); i++) {
        const nim_option *o = &strategy->options[i];
        options =
            cli_json_append(options, json_pack("{s:s, s:s, s:I, s:I, s:I}", "name", o->name, "help",
                                               o->help, "default", (json_int_t)o->initial, "least",
                                               (json_int_t)o->least, "most", (json_int_t)o->most));
    }
    return cli_print_json(json_pack("{s:s, s:s, s:s, s:o}", "name", strategy->name, "summary",
                                    strategy->summary, "tradeoff", strategy->tradeoff, "options",
                                    options),
                          error);
}

static nim_status print_words(const nim_strategy *strategy, nim_error *error) {
    nim_text text = {0};
    nim_text_printf(&text, "%-*s", INDENT, strategy->name);
    cli_add_paragraph(&text, strategy->summary, INDENT);
    nim_text_printf(&text, "%*s", INDENT, "");
    cli_add_paragraph(&text, strategy->tradeoff, INDENT);
    for (size_t i = 0; i < count_options(strategy); i++) {
        const nim_option *option = &strategy->options[i];
        nim_text_printf(&text, "%*s%s=%" PRIu64 ": %s\n", INDENT + 2, "", option->name,
                        option->initial, option->help);
    }
    nim_text_add(&text, "\n");
    return cli_print_and_free(&text, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    NIM_TRY(cli_vet_rules(call, error));
    bool json = cli_flag(call, "json");
    const nim_strategy *strategy;
    for (size_t i = 0; (strategy = nim_strategy_at(i)); i++)
        NIM_TRY((json ? print_json : print_words)(strategy, error));
    nim_text text = {0};
    if (!json)
        nim_text_add(&text,
                     "Options follow a colon: nimsum --second minimax:depth=4,positions=500\n");
    return cli_print_and_free(&text, error);
}

const cli_command cli_strategies_command = {
    .name = "strategies",
    .summary = "List the built-in players and their options",
    .tables = {cli_rule_options},
    .run = run,
};
