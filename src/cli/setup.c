#include "cli/setup.h"

#include <time.h>
#include <unistd.h>

#include "base/error.h"
#include "base/parallel.h"
#include "cli/progress.h"

const cli_option cli_rule_options[] = {
    {"game", "GAME", "the moves, the ending and the starting piles; 'nimsum games' lists them"},
    {"take", "SET", "how many stones a move may take, such as any, 1-5 or 1,3,4"},
    {"misere", NULL, "whoever makes the last move loses"},
    {"normal", NULL, "whoever makes the last move wins"},
    {0},
};

const cli_option cli_limit_options[] = {
    {"search-limit", "N", "search a game to its end only if it has at most N positions"},
    {"heap-limit", "N", "work out nim values up to heap N, where no period is proved"},
    {"time-limit", "SECONDS", "give up on an answer after this long"},
    {"memory-limit", "MB", "give up on an answer whose tables need more than this"},
    {0},
};

static bool names_rules(const cli_call *call) {
    for (const cli_option *option = cli_rule_options; option->name; option++)
        if (cli_flag(call, option->name))
            return true;
    return false;
}

nim_status cli_rules(const cli_call *call, nim_rules **rules, nim_position *start,
                     nim_error *error) {
    bool misere = cli_flag(call, "misere"), normal = cli_flag(call, "normal");
    if (misere && normal)
        return NIM_REJECT(error, "--misere and --normal are opposites: give one of them");
    nim_setup setup = {
        .game = cli_value(call, "game"),
        .take = cli_value(call, "take"),
        .ending = misere   ? NIM_LAST_LOSES
                  : normal ? NIM_LAST_WINS
                           : NIM_USUAL_ENDING,
    };
    return nim_rules_new(rules, &setup, start, error);
}

nim_status cli_vet_rules(const cli_call *call, nim_error *error) {
    nim_rules *rules;
    NIM_TRY(cli_rules(call, &rules, NULL, error));
    nim_rules_free(rules);
    return NIM_OK;
}

nim_status cli_check_rules(const cli_call *call, const nim_rules *recorded, nim_error *error) {
    if (!names_rules(call))
        return NIM_OK;
    nim_rules *given;
    NIM_TRY(cli_rules(call, &given, NULL, error));
    bool same = nim_rules_equal(given, recorded);
    nim_rules_free(given);
    return same ? NIM_OK
                : NIM_REJECT(error, "the record has other rules than the options give; it needs "
                                    "no --game, --take, --misere or --normal");
}

nim_status cli_piles(const cli_call *call, nim_position *position, nim_error *error) {
    if (call->operand_count == 0)
        return NIM_OK;
    nim_text text = {0};
    for (size_t i = 0; i < call->operand_count; i++) {
        nim_text_add(&text, call->operands[i]);
        nim_text_add(&text, " ");
    }
    nim_status status = nim_text_status(&text, error);
    if (status == NIM_OK)
        status = nim_position_parse(position, text.data, error);
    nim_text_free(&text);
    return status;
}

nim_status cli_limits(const cli_call *call, nim_limits *limits, nim_error *error) {
    *limits = nim_default_limits();
    limits->progress = cli_progress();
    uint64_t megabytes = limits->memory_bytes >> 20, threads = cli_processors();
    NIM_TRY(cli_number(call, "search-limit", 0, 1000000000, &limits->search_positions, error));
    NIM_TRY(cli_number(call, "heap-limit", 0, NIM_MAX_STONES, &limits->heaps, error));
    NIM_TRY(cli_number(call, "time-limit", 1, 1000000000, &limits->seconds, error));
    NIM_TRY(cli_number(call, "memory-limit", 1, 1000000000, &megabytes, error));
    NIM_TRY(cli_number(call, "threads", 1, NIM_MAX_THREADS, &threads, error));
    limits->memory_bytes = megabytes << 20;
    limits->threads = (unsigned)threads;
    return NIM_OK;
}

nim_status cli_solver(const cli_call *call, const nim_rules *rules, nim_solver **solver,
                      nim_error *error) {
    nim_limits limits;
    NIM_TRY(cli_limits(call, &limits, error));
    return nim_solver_new(solver, rules, &limits, error);
}

nim_status cli_seed(const cli_call *call, uint64_t *seed, nim_error *error) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    nim_random random = nim_random_stream((uint64_t)now.tv_nsec, (uint64_t)getpid());
    *seed = nim_random_below(&random, 1000000);
    return cli_number(call, "seed", 0, UINT64_MAX, seed, error);
}

unsigned cli_processors(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > NIM_MAX_THREADS ? NIM_MAX_THREADS : (unsigned)count;
}
