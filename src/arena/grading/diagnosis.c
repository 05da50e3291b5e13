#include "arena/grading/diagnosis.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "rules/moving.h"

enum {
    ENOUGH_WINS = 5, /* fewer could be luck */
};

static const struct {
    const char *name, *advice;
} causes[NIM_CAUSES] = {
    {"opposite-ending", "It plays the opposite ending perfectly. Check whether the last move wins "
                        "or loses: the rules line says which."},
    {"take-limit", "It ignores the take limit: it takes stones that are there, but not a number "
                   "that the rules allow."},
    {"piles-from-0", "It numbers piles from 0. They are numbered from 1, so add 1 to the index."},
    {"swapped-numbers",
     "It gives the number of stones first. A move is the pile, then the stones."},
    {"no-flush", "It is silent, and may have forgotten to flush. End each answer with a new line, "
                 "then fflush(stdout) in C, or print(..., flush=True) in Python. If it does that, "
                 "look for a loop that never ends, or a wait for more input than one line."},
    {"chatter",
     "It prints something besides its moves. Answer each position with one line of whole "
     "numbers, such as 2 1, with no brackets or decimal points. Send all else to standard error."},
    {"hidden-file",
     "It cannot find a file or a module. Check its spelling, and that it is installed. "
     "If it is one of yours, the sandbox hides it: name it or its folder with --share."},
    {"no-loop",
     "It exits while there are positions left. Check that the file is not empty, and that "
     "its main loop is run. One process answers them all, so keep reading lines until the input "
     "ends."},
    {"stuck", "It answers some positions, but not others. Look for a loop that never ends in the "
              "counterexample, or a search that takes too long."},
    {"no-return",
     "A function returned None. Return a move in every position, even where none wins."},
};

const char *nim_cause_name(nim_cause cause) {
    return causes[cause].name;
}

const char *nim_cause_advice(nim_cause cause) {
    return causes[cause].advice;
}

/* False if the answer is not made of pairs or triples of numbers. */
static bool read_as(nim_reading reading, const char *answer, nim_move *move) {
    move->count = 0;
    for (nim_span rest = nim_span_of(answer); !nim_span_empty(rest); move->count++) {
        nim_span part = nim_span_cut(&rest, ",");
        uint64_t numbers[3] = {0};
        for (size_t i = 0; i < 2 || (i == 2 && !nim_span_empty(nim_span_trim(part))); i++)
            if (nim_span_number(nim_span_word(&part), "", NIM_MAX_STONES, &numbers[i], NULL))
                return false;
        if (move->count == NIM_MAX_PARTS)
            return false;
        bool swapped = reading == NIM_SWAPPED;
        move->parts[move->count] = (nim_part){(size_t)numbers[swapped] - (reading != NIM_FROM_0),
                                              numbers[!swapped], numbers[2]};
    }
    return move->count > 0;
}

static bool is_possible(const nim_position *position, const nim_move *move, bool splits) {
    for (const nim_part *part = move->parts; part < move->parts + move->count; part++)
        if (part->index >= position->count || part->take + part->left == 0 ||
            part->take + part->left > position->piles[part->index] || (part->left && !splits))
            return false;
    return true;
}

void nim_weigh_answer(nim_evidence *evidence, const nim_rules *rules, const nim_position *position,
                      const char *answer) {
    nim_move move;
    for (nim_reading r = NIM_AS_WRITTEN; r < NIM_READINGS && read_as(r, answer, &move); r++) {
        if (!is_possible(position, &move, nim_rules_traits(rules).splits))
            evidence->impossible[r]++;
        else if (move.count == 1 && !move.parts[0].left)
            evidence->forbidden[r] += nim_rules_check_move(rules, position, &move, NULL) != NIM_OK;
    }
}

/* Another reading must make sense of nine in ten of the answers that are nonsense as written. */
static void diagnose_numbers(const nim_evidence *evidence, const nim_rules *rules, bool *found) {
    nim_reading best = NIM_AS_WRITTEN;
    for (nim_reading r = NIM_FROM_0; r < NIM_READINGS; r++)
        if (evidence->impossible[r] * 10 < evidence->impossible[best])
            best = r;
    found[NIM_CAUSE_PILES_FROM_0] = best == NIM_FROM_0;
    found[NIM_CAUSE_SWAPPED_NUMBERS] = best == NIM_SWAPPED;
    found[NIM_CAUSE_TAKE_LIMIT] =
        evidence->forbidden[best] > evidence->impossible[best] && !nim_rules_traits(rules).splits;
}

static nim_status new_opposite_solver(nim_solver **solver, const nim_rules *rules,
                                      nim_error *error) {
    nim_text own = {0}, other = {0};
    nim_rules_format(rules, &own);
    const char *text = nim_text_string(&own), *ending = strstr(text, "last=");
    nim_text_printf(&other, "%.*slast=%s", ending ? (int)(ending - text) : 0, text,
                    nim_rules_misere(rules) ? "wins" : "loses");
    nim_rules *opposite = NULL;
    nim_limits limits = nim_default_limits();
    limits.seconds = 1;
    nim_status status = own.failed || other.failed ? NIM_OUT_OF_MEMORY(error)
                                                   : nim_rules_parse(&opposite, other.data, error);
    if (status == NIM_OK)
        status = nim_solver_new(solver, opposite, &limits, error);
    nim_rules_free(opposite);
    nim_text_free(&own);
    nim_text_free(&other);
    return status;
}

/* Marks the same moves again, up to the first blunder or the first position that is too hard. */
static nim_status is_perfect_for(nim_solver *solver, const nim_exam *exam,
                                 const nim_move_list *moves, nim_position *position, bool *perfect,
                                 nim_error *error) {
    size_t wins = 0, answered = 0;
    for (size_t i = 0; i < exam->count && answered < moves->count; i++) {
        if (exam->questions[i].outcome == NIM_UNKNOWN)
            continue;
        nim_move move;
        nim_outcome before, after;
        nim_move_list_get(moves, answered++, &move);
        NIM_TRY(nim_position_assign(position, &exam->questions[i].position, error));
        NIM_TRY(nim_solve_outcome(solver, position, &before, error));
        NIM_TRY(nim_make_move(nim_solver_rules(solver), position, &move, error));
        NIM_TRY(nim_solve_outcome(solver, position, &after, error));
        if (before == NIM_WIN && after == NIM_WIN)
            return NIM_OK;
        if (before == NIM_UNKNOWN || after == NIM_UNKNOWN)
            break;
        wins += before == NIM_WIN;
    }
    *perfect = wins >= ENOUGH_WINS;
    return NIM_OK;
}

static bool misses_a_file(const char *log) {
    static const char *const complaints[] = {"No such file", "no such file", "No module named",
                                             "Cannot find module", "ClassNotFoundException"};
    for (size_t i = 0; i < NIM_LENGTH(complaints); i++)
        if (strstr(log, complaints[i]))
            return true;
    return false;
}

nim_status nim_diagnose(nim_grade *grade, const nim_evidence *evidence, const nim_exam *exam,
                        const nim_rules *rules, bool sandboxed, nim_error *error) {
    if (grade->fault) {
        const char *log = nim_text_string(&grade->log);
        diagnose_numbers(evidence, rules, grade->causes);
        grade->causes[NIM_CAUSE_HIDDEN_FILE] = sandboxed && misses_a_file(log);
        grade->causes[NIM_CAUSE_NO_RETURN] =
            strstr(log, "iterable, not NoneType") || strstr(log, "non-iterable NoneType");
    }
    if (grade->fault || !grade->blunders)
        return NIM_OK;
    nim_solver *opposite;
    NIM_TRY(new_opposite_solver(&opposite, rules, error));
    nim_position position = {0};
    nim_status status = is_perfect_for(opposite, exam, &evidence->moves, &position,
                                       &grade->causes[NIM_CAUSE_OPPOSITE_ENDING], error);
    nim_position_free(&position);
    nim_solver_free(opposite);
    return status;
}
