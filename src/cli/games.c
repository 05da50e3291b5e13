/* nimsum games */
#include "base/array.h"
#include "base/error.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/setup.h"

enum {
    NAME_WIDTH = 15
};

/* The games that are chosen by a pattern, not by a name. */
static const char *const patterns[][2] = {
    {"moore:K",
     "Moore's Nim: take any number of stones from each of up to K piles, for K from 1 to 16."},
    {"0.137", "Any octal code. Digit N after the point says what may be left of a pile after "
              "taking N stones: add 1 for nothing, 2 for one pile and 4 for two piles. With 4. in "
              "place of 0., a pile may also be split without taking any."},
    {"--take SET", "Take from one pile a number of stones in the set: a range such as 1-5; a list "
                   "such as 1,3,4 or 2-4,7; any, squares, primes, fibonacci or powers-of-2; or "
                   "half (from 1 up to half the pile)."},
};

static void add_entry(const char *name, const char *words, nim_text *text) {
    nim_text_printf(text, "%-*s", NAME_WIDTH, name);
    cli_add_paragraph(text, words, NAME_WIDTH);
}

static nim_status print_patterns(nim_error *error) {
    nim_text text = {0};
    nim_text_add(&text, "\n");
    for (size_t i = 0; i < NIM_LENGTH(patterns); i++)
        add_entry(patterns[i][0], patterns[i][1], &text);
    nim_text_add(&text,
                 "\nChoose one with --game NAME. Change its ending with --misere or --normal, and\n"
                 "its piles by giving others.\n");
    return cli_print_and_free(&text, error);
}

static nim_status print_game(const nim_preset *preset, const nim_rules *rules,
                             const nim_position *start, bool json, nim_error *error) {
    nim_text words = {0}, text = {0};
    nim_rules_describe(rules, &words);
    if (json)
        return cli_print_json(json_pack("{s:s, s:o, s:o, s:o}", "name", preset->name, "rules",
                                        cli_json_rules(rules), "start", cli_json_position(start),
                                        "description", cli_json_text(&words)),
                              error);
    nim_text_printf(&words, " Piles: %s.", preset->start);
    add_entry(preset->name, nim_text_string(&words), &text);
    text.failed |= words.failed;
    nim_text_free(&words);
    return cli_print_and_free(&text, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    NIM_TRY(cli_vet_rules(call, error));
    bool json = cli_flag(call, "json");
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        nim_rules *rules;
        nim_position start = {0};
        nim_status status =
            nim_rules_new(&rules, &(nim_setup){.game = preset->name}, &start, error);
        if (status == NIM_OK)
            status = print_game(preset, rules, &start, json, error);
        nim_position_free(&start);
        nim_rules_free(rules);
        NIM_TRY(status);
    }
    return json ? NIM_OK : print_patterns(error);
}

const cli_command cli_games_command = {
    .name = "games",
    .summary = "List the games",
    .tables = {cli_rule_options},
    .run = run,
};
