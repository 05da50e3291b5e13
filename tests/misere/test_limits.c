/* Stopping a quotient, going on with it, and sharing out the work. */
#include <math.h>

#include "misere/engine.h"
#include "support/quotients.h"

static void assert_same(const nim_quotient *a, const nim_quotient *b) {
    nim_quotient_summary found = nim_quotient_summarise(a);
    assert_int_equal(found.order, nim_quotient_summarise(b).order);
    for (nim_size heap = 0; heap <= found.last_heap; heap++)
        assert_int_equal(nim_quotient_value(a, heap), nim_quotient_value(b, heap));
    for (nim_element x = 0; x < found.order; x++)
        assert_int_equal(nim_quotient_is_losing(a, x), nim_quotient_is_losing(b, x));
}

/* What is left after a stop must be the partial quotient for its last heap. */
static void assert_verified(const nim_quotient *q, const char *game) {
    nim_quotient *fresh = quotient_of(game, nim_quotient_summarise(q).last_heap);
    assert_same(q, fresh);
    nim_quotient_free(fresh);
}

static bool count_down(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)done, (void)total;
    return --*(int *)context > 0;
}

TEST(a_cancelled_quotient_is_verified_and_can_go_on) {
    nim_quotient *q = quotient_of("0.07", 0);
    int reports, stops = 0;
    nim_limits limits = patient_limits;
    limits.progress = (nim_progress){count_down, &reports};
    for (nim_status status = NIM_CANCELLED; status != NIM_OK; stops++) {
        reports = 1 + stops;
        status = nim_quotient_extend(q, 33, &limits, &failure);
        assert_true(status == NIM_OK || status == NIM_CANCELLED);
        assert_verified(q, "0.07");
    }
    assert_true(stops > 3);
    assert_int_equal(nim_quotient_summarise(q).order, 638);
    nim_quotient_free(q);
}

/* Asks for a report at every step, so that some come while a heap is on trial. */
static bool look_at_quotient(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)total;
    nim_quotient *q = context;
    assert_int_equal(nim_quotient_summarise(q).last_heap, done);
    assert_false(nim_quotient_covers(q, done + 1));
    q->budget.last_step = q->budget.steps + 1;
    return true;
}

TEST(a_progress_report_sees_only_verified_heaps) {
    nim_quotient *q = quotient_of("0.07", 0);
    nim_limits limits = patient_limits;
    limits.progress = (nim_progress){look_at_quotient, q};
    assert_ok(nim_quotient_extend(q, 20, &limits, &failure));
    nim_quotient_free(q);
}

TEST(heaps_that_have_no_move_can_be_cancelled_too) {
    nim_rules *rules = rules_of("take=1000000000 last=loses");
    nim_quotient *q;
    assert_ok(nim_quotient_new(&q, rules, &failure));
    int reports = 2;
    nim_limits limits = patient_limits;
    limits.progress = (nim_progress){count_down, &reports};
    assert_int_equal(nim_quotient_extend(q, 1000000, &limits, &failure), NIM_CANCELLED);
    nim_quotient_free(q);
    nim_rules_free(rules);
}

TEST(limits_name_their_flag_and_keep_the_heaps_so_far) {
    nim_quotient *q = quotient_of("grundy", 0);
    nim_limits limits = patient_limits;
    limits.memory_bytes = 2 << 20;
    assert_fails(nim_quotient_extend(q, 100, &limits, &failure), NIM_LIMIT, "--memory-limit");
    nim_quotient_summary found = nim_quotient_summarise(q);
    assert_int_equal(found.last_heap, 28);
    assert_true(found.candidate_order > 48 && found.candidate_copies > 0);
    assert_false(nim_quotient_covers(q, 29));
    assert_int_equal(nim_quotient_value(q, 29), NIM_NO_ELEMENT);

    limits = patient_limits;
    limits.seconds = 0;
    assert_fails(nim_quotient_extend(q, 100, &limits, &failure), NIM_LIMIT, "--time-limit");
    assert_ok(nim_quotient_extend(q, 28, &limits, &failure));
    assert_verified(q, "grundy");
    nim_quotient_free(q);
}

/* The candidates grow large enough for their passes to be shared. */
TEST(threads_change_nothing) {
    nim_quotient *q[2];
    for (unsigned i = 0; i < 2; i++) {
        nim_limits limits = patient_limits;
        limits.threads = 1 + 2 * i;
        q[i] = quotient_of("0.6", 16);
        nim_budget_open(&q[i]->budget, &limits, INFINITY, 70000000);
        assert_false(nim_quotient_advance(q[i], 17));
    }
    const nim_candidate *alone = &q[0]->trial, *shared = &q[1]->trial;
    assert_true(alone->order > 30000);
    assert_int_equal(alone->order, shared->order);
    assert_memory_equal(alone->losing, shared->losing, alone->order);
    assert_memory_equal(alone->reps, shared->reps, alone->order * sizeof *alone->reps);
    nim_quotient_free(q[0]);
    nim_quotient_free(q[1]);
}

TEST(only_games_of_separate_piles_have_a_quotient) {
    static const char *const games[] = {"wythoff", "moore:2", "staircase"};
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        nim_rules *rules = rules_of(misere_rules(games[i]));
        nim_quotient *q;
        assert_fails(nim_quotient_new(&q, rules, &failure), NIM_BAD_INPUT, "each pile");
        assert_null(q);
        nim_rules_free(rules);
    }
}
