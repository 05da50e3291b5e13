/* Grading a strategy against the solver, position by position. */
#ifndef NIM_ARENA_GRADING_GRADING_H
#define NIM_ARENA_GRADING_GRADING_H

#include "arena/grading/exam.h"
#include "arena/roster/entrant.h"

/* A common mistake that the evidence points to. */
typedef enum {
    NIM_CAUSE_OPPOSITE_ENDING,
    NIM_CAUSE_TAKE_LIMIT,
    NIM_CAUSE_PILES_FROM_0,
    NIM_CAUSE_SWAPPED_NUMBERS,
    NIM_CAUSE_NO_FLUSH,
    NIM_CAUSE_CHATTER,
    NIM_CAUSE_HIDDEN_FILE,
    NIM_CAUSE_NO_LOOP,
    NIM_CAUSE_STUCK,
    NIM_CAUSE_NO_RETURN,
    NIM_CAUSES,
} nim_cause;

/* "opposite-ending" and so on, and a sentence or two for the bot's author. */
const char *nim_cause_name(nim_cause cause);
const char *nim_cause_advice(nim_cause cause);

/* The position with the fewest stones in which the verdict was earned. */
typedef struct {
    nim_position position; /* no piles if there is no counterexample */
    nim_text move;         /* as the bot gave it; empty if it gave none */
    nim_answer answer;     /* the solver's, with the first few winning moves */
    nim_text why;          /* a sentence */
} nim_counterexample;

/* Starts as {0}. Its texts quote the bot, so escape them. */
typedef struct {
    nim_fault fault;       /* the kind of its first forfeit */
    uint64_t asked;        /* the known positions, unless it kept crashing or timing out */
    uint64_t losses_asked; /* the lost ones among those */
    uint64_t forfeits;     /* positions without a legal answer */
    uint64_t wins_kept;    /* winning positions in which it made a winning move */
    uint64_t blunders;     /* winning positions in which it made a legal move that loses */
    uint64_t unjudged;     /* legal moves that the solver could not judge */
    uint64_t wins_judged;  /* the exam's winning positions, less those with such a move */
    uint64_t defences;     /* legal moves in lost positions, where the distances are known */
    uint64_t longest_defences;
    uint64_t timed_moves;
    double seconds, slowest_seconds; /* over the timed moves */
    bool causes[NIM_CAUSES];
    nim_counterexample counterexample;
    nim_text reason; /* for the first forfeit */
    nim_text log;    /* the compiler's errors, or the end of the bot's standard error */
    bool log_is_compilers;
} nim_grade;

/* Threads may share the exam, each with a solver of its own. `progress` may be NULL. */
nim_status nim_grade_entrant(nim_entrant *entrant, const nim_exam *exam, nim_solver *solver,
                             const nim_progress *progress, nim_grade *grade, nim_error *error);
void nim_grade_free(nim_grade *grade);

/* "perfect", "flawed", or the name of its fault; NULL if the solver could judge nothing. */
const char *nim_grade_verdict(const nim_grade *grade);
/* The verdict for a person: "perfect on a sample" where that is all we know; never NULL. */
const char *nim_grade_qualified_verdict(const nim_grade *grade, const nim_exam *exam);
bool nim_grade_is_flawed(const nim_grade *grade);
/* From 0 to 1: the share of winning positions that it won, times the share of legal answers. */
double nim_grade_score(const nim_grade *grade, const nim_exam *exam);
/* Appends "flawed: blunders in 48 of 143 winning positions", or "perfect on a sample: ...". */
void nim_grade_summary(const nim_grade *grade, const nim_exam *exam, nim_text *text);

#endif
