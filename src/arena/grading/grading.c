/* Sitting an exam: asking each question, and marking each answer. */
#include "arena/grading/grading.h"

#include "arena/grading/counterexample.h"
#include "arena/grading/diagnosis.h"
#include "arena/roster/dossier.h"
#include "arena/roster/program.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/wide.h"
#include "rules/moving.h"

/* When to stop asking a bot that costs a timeout, or a new process, for each question. */
enum {
    MAX_TIMEOUTS_RUNNING = 3,
    MAX_TIMEOUTS = 10,
    MAX_RESTARTS_RUNNING = 20,
    MAX_RESTARTS = 200,
    MAX_WASTED_SECONDS = 60, /* a last resort: a score should not depend on a busy machine */
};

typedef enum {
    USUAL,
    LOST,
    SAME_SIZE,
} risk;

typedef struct {
    const nim_exam *exam;
    nim_solver *solver;
    const nim_rules *rules;
    nim_player *player;
    nim_grade *grade;
    const nim_progress *progress;
    size_t done;
    nim_evidence evidence;
    unsigned timeouts, timeouts_running, restarts, restarts_running;
    double wasted_seconds;
    bool given_up;
    bool has_hung;      /* it read a position, and gave no answer in time */
    bool guessed;       /* the last move, by a built-in player to whom the solver gave no answer */
    nim_position after; /* the rest is working space */
    nim_answer answer;
    nim_text said;
} sitting;

static nim_status mark_attack(sitting *s, const nim_position *position, const nim_move *move,
                              nim_error *error) {
    nim_grade *grade = s->grade;
    nim_outcome for_opponent = NIM_UNKNOWN;
    if (!s->guessed)
        NIM_TRY(nim_solve_outcome(s->solver, &s->after, &for_opponent, error));
    grade->wins_kept += for_opponent == NIM_LOSS;
    grade->unjudged += for_opponent == NIM_UNKNOWN;
    if (for_opponent == NIM_WIN && grade->blunders++ == 0 && !grade->fault)
        return nim_note_blunder(&grade->counterexample, s->solver, position, move, error);
    return NIM_OK;
}

static nim_wide moves_left(const nim_answer *answer) {
    return (nim_wide)answer->distance.high << 64 | answer->distance.low;
}

static nim_status mark_defence(sitting *s, const nim_position *position, nim_error *error) {
    NIM_TRY(nim_solve(s->solver, position, 0, &s->answer, error));
    if (!s->answer.has_distance)
        return NIM_OK;
    nim_wide longest = moves_left(&s->answer);
    NIM_TRY(nim_solve(s->solver, &s->after, 0, &s->answer, error));
    s->grade->defences += s->answer.has_distance;
    s->grade->longest_defences += s->answer.has_distance && moves_left(&s->answer) + 1 == longest;
    return NIM_OK;
}

static nim_status mark_move(sitting *s, const nim_question *question, const nim_move *move,
                            nim_error *error) {
    s->restarts_running = s->timeouts_running = 0;
    nim_text_clear(&s->said);
    nim_move_format(move, &s->said);
    nim_weigh_answer(&s->evidence, s->rules, &question->position, nim_text_string(&s->said));
    NIM_TRY(nim_move_list_add(&s->evidence.moves, move, error));
    NIM_TRY(nim_position_assign(&s->after, &question->position, error));
    NIM_TRY(nim_make_move(s->rules, &s->after, move, error));
    return question->outcome == NIM_WIN ? mark_attack(s, &question->position, move, error)
                                        : mark_defence(s, &question->position, error);
}

static nim_status mark_forfeit(sitting *s, const nim_position *position, const char *reason,
                               double seconds, nim_error *error) {
    nim_grade *grade = s->grade;
    nim_exchange last = nim_player_exchange(s->player);
    bool deaf = last.fault == NIM_TIMEOUT && !last.was_read;
    grade->causes[NIM_CAUSE_NO_FLUSH] |= last.held_back;
    s->has_hung |= last.fault == NIM_TIMEOUT && last.was_read;
    grade->causes[NIM_CAUSE_CHATTER] |= last.is_chatter;
    grade->causes[NIM_CAUSE_NO_LOOP] |= last.quit;
    nim_weigh_answer(&s->evidence, s->rules, position, last.line);

    s->timeouts += last.fault == NIM_TIMEOUT;
    s->timeouts_running = last.fault == NIM_TIMEOUT ? s->timeouts_running + 1 : 0;
    s->restarts_running = last.has_ended ? s->restarts_running + 1 : 0;
    s->restarts += last.has_ended;
    s->wasted_seconds += last.has_ended ? seconds : 0;
    s->given_up = last.fault == NIM_NO_START || ((deaf || last.held_back) && grade->asked == 1) ||
                  s->timeouts == MAX_TIMEOUTS || s->timeouts_running == MAX_TIMEOUTS_RUNNING ||
                  s->restarts == MAX_RESTARTS || s->restarts_running == MAX_RESTARTS_RUNNING ||
                  s->wasted_seconds > MAX_WASTED_SECONDS;
    if (grade->forfeits++ > 0)
        return NIM_OK;
    grade->fault = last.fault;
    nim_text_add(&grade->reason, reason);
    if (last.has_ended)
        nim_player_last_words(s->player, &grade->log);
    if (last.fault == NIM_NO_START)
        return NIM_OK;
    return nim_note_forfeit(&grade->counterexample, s->solver, position, last.line, reason, error);
}

static nim_status ask(sitting *s, size_t number, nim_error *error) {
    const nim_question *question = &s->exam->questions[number];
    nim_grade *grade = s->grade;
    nim_turn turn = {s->rules, &question->position, s->solver,
                     nim_random_stream(s->exam->seed, number)};
    nim_move move;
    nim_error reason;
    double began = nim_clock();
    nim_status status = nim_player_choose(s->player, &turn, &move, &reason);
    double seconds = nim_clock() - began;
    grade->asked++;
    grade->losses_asked += question->outcome == NIM_LOSS;
    s->guessed = turn.unsure;
    if (status == NIM_FORFEIT)
        return mark_forfeit(s, &question->position, reason.message, seconds, error);
    if (status != NIM_OK)
        return NIM_FAIL(error, status, "%s", reason.message);
    if (!nim_player_exchange(s->player).was_first) {
        grade->timed_moves++;
        grade->seconds += seconds;
        if (seconds > grade->slowest_seconds)
            grade->slowest_seconds = seconds;
    }
    return mark_move(s, question, &move, error);
}

static nim_status ask_if_known(sitting *s, size_t number, nim_error *error) {
    if (s->exam->questions[number].outcome != NIM_UNKNOWN)
        NIM_TRY(ask(s, number, error));
    return s->progress ? nim_report(s->progress, "positions", ++s->done, s->exam->count, error)
                       : NIM_OK;
}

/* Few timeouts are allowed. So after the first, those that may well cost another are asked last:
 * lost positions, where a search for a winning move never ends, and then any of the same size. */
static risk risk_of(const nim_question *question, const nim_question *timed_out) {
    if (question->stones == timed_out->stones)
        return SAME_SIZE;
    return question->outcome == NIM_LOSS ? LOST : USUAL;
}

static nim_status ask_all(sitting *s, nim_error *error) {
    const nim_exam *exam = s->exam;
    size_t next = 0;
    while (next < exam->count && !s->given_up && s->timeouts == 0)
        NIM_TRY(ask_if_known(s, next++, error));
    /* The largest first, since endgames hold most of the special cases. */
    for (risk now = USUAL; now <= SAME_SIZE; now++)
        for (size_t i = exam->count; i-- > next && !s->given_up;)
            if (risk_of(&exam->questions[i], &exam->questions[next - 1]) == now)
                NIM_TRY(ask_if_known(s, i, error));
    return NIM_OK;
}

static nim_status sit(sitting *s, nim_entrant *entrant, nim_error *error) {
    nim_grade *grade = s->grade;
    NIM_TRY(nim_entrant_open(entrant, &s->player, error));
    NIM_TRY(nim_player_begin_game(s->player, s->rules, s->exam->seed, error));
    NIM_TRY(ask_all(s, error));
    if (s->has_hung && !grade->causes[NIM_CAUSE_NO_FLUSH])
        grade->causes[s->timeouts == grade->asked ? NIM_CAUSE_NO_FLUSH : NIM_CAUSE_STUCK] = true;
    grade->wins_judged = s->exam->winning - grade->unjudged;
    if (grade->log.length == 0)
        nim_player_last_words(s->player, &grade->log);
    grade->log_is_compilers = grade->log.length == 0; /* a warning may be the only clue */
    if (grade->log_is_compilers)
        nim_text_add(&grade->log, nim_entrant_build_log(entrant));
    if (grade->log.failed || grade->reason.failed || s->said.failed)
        return NIM_OUT_OF_MEMORY(error);
    return nim_diagnose(grade, &s->evidence, s->exam, s->rules, entrant->terms.sandbox, error);
}

nim_status nim_grade_entrant(nim_entrant *entrant, const nim_exam *exam, nim_solver *solver,
                             const nim_progress *progress, nim_grade *grade, nim_error *error) {
    sitting s = {exam, solver, nim_solver_rules(solver), .grade = grade, .progress = progress};
    nim_grade_free(grade);
    nim_status status = sit(&s, entrant, error);
    nim_player_free(s.player);
    nim_move_list_free(&s.evidence.moves);
    nim_position_free(&s.after);
    nim_answer_free(&s.answer);
    nim_text_free(&s.said);
    return status;
}

void nim_grade_free(nim_grade *grade) {
    nim_counterexample_free(&grade->counterexample);
    nim_text_free(&grade->reason);
    nim_text_free(&grade->log);
    *grade = (nim_grade){0};
}
