/* The strategy that asks another process: our side of the protocol. */
#include "arena/roster/program.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/process/process.h"
#include "arena/roster/dossier.h"
#include "arena/roster/reply.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/span.h"

enum {
    GRACE_MS = 200, /* to exit at the end of its input */
    STRIKES = 3,    /* starts that fail, before it is given up */
};

/* A first answer loads classes and warms caches, which is part of starting. */
static const double warm_up_seconds = 0.25;

typedef struct {
    nim_entrant *entrant;
    nim_launch launch;
    nim_process process;
    nim_text greeting; /* this game's rules and seed, which a new process needs too */
    nim_text unsent;   /* lines that need no answer wait, to go with the next position */
    nim_inbox inbox;
    nim_exchange exchange;
    nim_obituary obituary;
} program;

const char *nim_fault_name(nim_fault fault) {
    static const char *const names[] = {"", "illegal", "timeout", "crash", "no-start"};
    return names[fault];
}

static void stop(program *p, bool at_once) {
    if (!p->process.warden)
        return;
    if (!at_once && p->process.input >= 0)
        nim_process_write(&p->process, nim_text_string(&p->unsent), p->unsent.length, 0);
    nim_process_stop(&p->process, at_once, &p->obituary);
    p->inbox.length = 0;
    p->exchange.has_ended = true;
}

#define FORFEIT(p, kind, error, ...)                                                               \
    ((p)->exchange.fault = (kind), NIM_FAIL(error, NIM_FORFEIT, __VA_ARGS__))

static nim_status begin_game(void *state, const nim_rules *rules, uint64_t seed, nim_error *error) {
    program *p = state;
    nim_text_clear(&p->greeting);
    nim_text_add(&p->greeting, "rules ");
    nim_rules_format(rules, &p->greeting);
    nim_text_add(&p->greeting, "\nseed ");
    nim_text_add_number(&p->greeting, seed & INT32_MAX); /* an int in any language */
    nim_text_add(&p->greeting, "\n");
    if (p->process.warden)
        nim_text_add(&p->unsent, nim_text_string(&p->greeting));
    return nim_text_status(&p->greeting, error);
}

static void end_game(void *state, bool won) {
    program *p = state;
    if (p->process.warden)
        nim_text_add(&p->unsent, won ? "result win\n" : "result loss\n");
}

static nim_wait await_reply(program *p, nim_reply *reply, double deadline) {
    nim_inbox *inbox = &p->inbox;
    for (bool first = true; !nim_inbox_take(inbox, reply); first = false) {
        if (!first && nim_clock() > deadline) /* blank lines may never stop coming */
            return NIM_LATE;
        nim_wait wait = nim_process_read(&p->process, inbox->bytes, sizeof inbox->bytes,
                                         &inbox->length, deadline);
        if (wait != NIM_READY)
            return wait;
    }
    return NIM_READY;
}

static nim_wait send_unsent(program *p, double deadline) {
    nim_wait wait =
        nim_process_write(&p->process, nim_text_string(&p->unsent), p->unsent.length, deadline);
    nim_text_clear(&p->unsent);
    return wait;
}

static void note_failed_start(program *p, const nim_error *reason) {
    nim_entrant *entrant = p->entrant;
    if (++entrant->failed_starts != STRIKES || entrant->has_answered)
        return;
    nim_error *kept = malloc(sizeof *kept);
    if (kept)
        *kept = *reason;
    entrant->never_starts = kept;
}

static nim_status report_end(program *p, bool started, nim_error *error) {
    stop(p, false);
    nim_error reason = nim_describe_fate(&p->obituary, p->launch.memory_bytes);
    nim_error_prefix(&reason, "it ");
    p->exchange.quit = nim_ended_well(&p->obituary);
    if (started || p->obituary.fate != NIM_EXITED)
        return FORFEIT(p, NIM_CRASH, error, "%s", reason.message);
    nim_error_prefix(&reason, "before reading anything, ");
    note_failed_start(p, &reason);
    return FORFEIT(p, NIM_NO_START, error, "%s", reason.message);
}

/* An answer that comes out when the input ends was sitting in a buffer, or waiting for that end. */
static bool answers_at_last(program *p) {
    nim_reply reply;
    nim_process_end_input(&p->process);
    return await_reply(p, &reply, nim_clock() + GRACE_MS / 1000.0) == NIM_READY ||
           p->inbox.length > 0;
}

static nim_status report_lateness(program *p, bool started, nim_error *error) {
    nim_entrant *entrant = p->entrant;
    p->exchange.was_read = started;
    p->exchange.held_back = started && p->exchange.was_first && answers_at_last(p);
    stop(p, true);
    if (!started)
        return FORFEIT(p, NIM_TIMEOUT, error, "it did not read its input within %" PRIu64 " ms",
                       entrant->terms.start_ms);
    return FORFEIT(p, NIM_TIMEOUT, error, "it gave no answer within %" PRIu64 " ms",
                   entrant->terms.move_ms);
}

static nim_status report(program *p, nim_wait wait, bool started, nim_error *error) {
    if (wait == NIM_READY)
        return NIM_OK;
    if (wait == NIM_LATE)
        return report_lateness(p, started, error);
    if (wait == NIM_GONE)
        return report_end(p, started, error);
    stop(p, true);
    return NIM_FAIL(error, NIM_CANCELLED, "interrupted");
}

static nim_status check_hope(program *p, nim_error *error) {
    nim_entrant *entrant = p->entrant;
    const nim_error *never_starts = entrant->never_starts;
    if (nim_entrant_problem(entrant) || never_starts)
        return FORFEIT(p, NIM_NO_START, error, "%s",
                       (never_starts ? never_starts : &entrant->problem)->message);
    return NIM_OK;
}

static nim_status add_position(program *p, const nim_position *position, nim_error *error) {
    nim_text_add(&p->unsent, "position ");
    nim_position_format(position, &p->unsent);
    nim_text_add(&p->unsent, "\n");
    return nim_text_status(&p->unsent, error);
}

/* The protocol has no handshake, so a program has started when it has read its first position. The
 * greeting goes alone, so that work which the rules call for counts as starting too. */
static nim_status start_and_ask(program *p, const nim_position *position, nim_error *error) {
    NIM_TRY(nim_process_start(&p->process, &p->launch, error));
    double deadline = nim_clock() + (double)p->entrant->terms.start_ms / 1000;
    nim_text_clear(&p->unsent);
    nim_text_add(&p->unsent, nim_text_string(&p->greeting));
    NIM_TRY(report(p, send_unsent(p, deadline), false, error));
    NIM_TRY(report(p, nim_process_drain(&p->process, deadline), false, error));
    NIM_TRY(add_position(p, position, error));
    nim_wait wait = send_unsent(p, deadline);
    if (wait == NIM_READY)
        wait = nim_process_drain(&p->process, deadline);
    return report(p, wait, wait != NIM_LATE, error);
}

static nim_status read_move(program *p, const nim_turn *turn, const nim_reply *reply,
                            nim_move *move, nim_error *error) {
    nim_exchange *exchange = &p->exchange;
    if (nim_read_reply(reply, &p->inbox, turn->rules, turn->position, move, &exchange->is_chatter,
                       error) == NIM_OK)
        return NIM_OK;
    *stpncpy(exchange->line, reply->text, sizeof exchange->line - 1) = '\0';
    exchange->fault = NIM_ILLEGAL;
    if (exchange->is_chatter)
        stop(p, true); /* its next line would be taken for its next answer */
    return NIM_FORFEIT;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    program *p = state;
    nim_entrant *entrant = p->entrant;
    p->exchange = (nim_exchange){.was_first = !p->process.warden};
    NIM_TRY(check_hope(p, error));
    double seconds = (double)entrant->terms.move_ms / 1000, deadline;
    if (p->exchange.was_first) {
        NIM_TRY(start_and_ask(p, turn->position, error));
        deadline = nim_clock() + seconds + warm_up_seconds;
    } else {
        NIM_TRY(add_position(p, turn->position, error));
        deadline = nim_clock() + seconds;
        NIM_TRY(report(p, send_unsent(p, deadline), true, error));
    }
    nim_reply reply;
    NIM_TRY(report(p, await_reply(p, &reply, deadline), true, error));
    if (!entrant->has_answered)
        entrant->has_answered = true;
    return read_move(p, turn, &reply, move, error);
}

static void destroy(void *state) {
    program *p = state;
    stop(p, false);
    nim_text_free(&p->greeting);
    nim_text_free(&p->unsent);
    free(p);
}

static const nim_strategy program_strategy = {
    .name = "program",
    .begin_game = begin_game,
    .choose = choose,
    .end_game = end_game,
    .destroy = destroy,
};

nim_status nim_entrant_open(nim_entrant *entrant, nim_player **player, nim_error *error) {
    if (!nim_entrant_is_program(entrant))
        return nim_player_new(player, entrant->spec, error);
    *player = NULL;
    program *p = calloc(1, sizeof *p);
    if (!p)
        return NIM_OUT_OF_MEMORY(error);
    p->entrant = entrant;
    p->launch = (nim_launch){entrant->command.items,
                             entrant->environment.items,
                             entrant->terms.memory_bytes,
                             GRACE_MS,
                             .cancelled = entrant->terms.cancelled,
                             .folder = entrant->terms.sandbox ? NULL : entrant->home.data,
                             .user = entrant->terms.user};
    return nim_player_adopt(player, nim_entrant_name(entrant), &program_strategy, p, error);
}

nim_exchange nim_player_exchange(const nim_player *player) {
    const program *p = nim_player_state(player, &program_strategy);
    return p ? p->exchange : (nim_exchange){.fault = NIM_ILLEGAL};
}

nim_fault nim_player_fault(const nim_player *player) {
    return nim_player_exchange(player).fault;
}

void nim_player_last_words(nim_player *player, nim_text *text) {
    program *p = nim_player_state(player, &program_strategy);
    if (!p)
        return;
    stop(p, false);
    /* Java announces the options that we gave it. */
    nim_span rest = nim_span_of(p->obituary.tail);
    if (nim_span_skip(&rest, "Picked up JAVA_TOOL_OPTIONS"))
        nim_span_cut(&rest, "\n");
    nim_text_add(text, rest.start);
}
