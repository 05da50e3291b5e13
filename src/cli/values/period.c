/* nimsum period */
#include <inttypes.h>

#include "base/error.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/setup.h"
#include "cli/values/work.h"

/* How far to go by default where no proof is possible, just for the largest value. */
enum {
    GLANCE = 10000
};

static json_t *in_json(const nim_rules *rules, nim_period found) {
    return json_pack("{so sb so so so so so}", "rules", cli_json_rules(rules), "proved",
                     found.proved, "period", cli_json_number_if(found.proved, found.period),
                     "preperiod", cli_json_number_if(found.proved, found.preperiod), "heaps",
                     cli_json_number_if(true, found.last_heap), "max_value",
                     cli_json_number_if(true, found.max_value), "max_heap",
                     cli_json_number_if(true, found.max_heap));
}

static void in_words(nim_period found, nim_text *text) {
    if (found.proved)
        nim_text_printf(text,
                        "The nim values have period %" PRIu64 " from heap %" PRIu64
                        " on.\nHeaps 0 to %" PRIu64 " prove it.\n",
                        found.period, found.preperiod, found.last_heap);
    else if (found.unbounded)
        nim_text_add(text, "The nim values have a formula, and no period.\n");
    else
        nim_text_printf(text, "Heaps 0 to %" PRIu64 " prove no period.\n", found.last_heap);
    nim_text_add(text, "The largest value");
    if (!found.proved)
        nim_text_printf(text, " up to heap %" PRIu64, found.last_heap);
    nim_text_printf(text, " is %" PRIu64 ", first at heap %" PRIu64 ".\n", found.max_value,
                    found.max_heap);
}

static nim_status find(cli_call *call, cli_values_work *work, nim_error *error) {
    uint64_t last_heap = NIM_MAX_STONES;
    NIM_TRY(cli_number(call, "to", 0, NIM_MAX_STONES, &last_heap, error));
    NIM_TRY(cli_values_open(work, call, !cli_flag(call, "to"), error));
    if (!cli_flag(call, "to") && !nim_values_may_repeat(work->values, last_heap))
        last_heap = GLANCE;

    nim_status status = cli_values_run(work, nim_values_find_period, last_heap, error);
    if (status == NIM_LIMIT)
        cli_warn("%s", error->message);
    else
        NIM_TRY(status);
    nim_period found = nim_values_period(work->values);
    if (!found.proved && !found.unbounded)
        call->exit = CLI_NO_ANSWER;
    if (cli_flag(call, "json"))
        return cli_print_json(in_json(work->rules, found), error);
    nim_text text = {0};
    cli_values_heading(work, &text);
    in_words(found, &text);
    return cli_print_and_free(&text, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    cli_values_work work = {0};
    nim_status status = find(call, &work, error);
    cli_values_close(&work);
    return status;
}

static const cli_option options[] = {
    {"to", "N", "look as far as heap N (default: as far as the time limit of 20 seconds allows)"},
    {0},
};

const cli_command cli_period_command = {
    .name = "period",
    .summary = "Find and prove the period of a game's nim values",
    .details = "It gives the least period, and the first heap from which that holds. If the values "
               "prove no period, it says how far it looked and exits with status 3, unless a "
               "formula shows that there is none.",
    .example = "nimsum period --game kayles",
    .tables = {options, cli_values_options, cli_rule_options},
    .run = run,
};
