/* Exams and marks, against a plain walk of each game. */
#include <string.h>

#include "arena/grading/grading.h"
#include "support/check.h"

static const char *const starts[][2] = {
    {"classroom", "3 2 4"}, {"nim", "3 0 4"},       {"kayles", "3 4"},     {"dawson-chess", "4 7"},
    {"officers", "3 6"},    {"grundy", "5 7"},      {"lasker", "2 4"},     {"wythoff", "5 7"},
    {"moore:2", "2 1 3"},   {"staircase", "1 2 2"}, {"treblecross", "11"}, {"dawson-kayles", "9"},
};

static nim_solver *solver_for(nim_setup setup) {
    nim_rules *rules;
    nim_solver *solver;
    assert_ok(nim_rules_new(&rules, &setup, NULL, &failure));
    assert_ok(nim_solver_new(&solver, rules, NULL, &failure));
    nim_rules_free(rules);
    return solver;
}

static nim_exam exam_for(nim_solver *solver, const char *piles, size_t most, uint64_t seed) {
    nim_exam exam = {0};
    nim_position start = position_of(piles);
    assert_ok(nim_exam_set(&exam, solver, &start, most, seed, &failure));
    nim_position_free(&start);
    return exam;
}

static size_t place_in(const nim_exam *exam, const nim_position *position) {
    for (size_t i = 0; i < exam->count; i++)
        if (nim_position_equal(&exam->questions[i].position, position))
            return i;
    fail_msg("the exam lacks %s", text_of_position(position));
    return 0;
}

/* Whether the player to move wins. It ticks off each question that it meets. */
static bool walk(const nim_rules *rules, nim_position *position, const nim_exam *exam, bool *met) {
    if (!nim_rules_can_move(rules, position))
        return nim_rules_misere(rules);
    size_t place = place_in(exam, position);
    bool wins = false;
    if (met[place])
        return exam->questions[place].outcome == NIM_WIN;
    for (nim_move move = {0}; nim_rules_next_move(rules, position, &move);) {
        assert_ok(nim_rules_apply(rules, position, &move, &failure));
        wins |= !walk(rules, position, exam, met);
        nim_rules_revert(rules, position, &move);
    }
    met[place] = true;
    assert_int_equal(exam->questions[place].outcome, wins ? NIM_WIN : NIM_LOSS);
    return wins;
}

static nim_grade grade_of(const char *player, const nim_exam *exam, nim_solver *solver) {
    nim_roster roster = {0};
    nim_terms terms = nim_default_terms();
    nim_grade grade = {0};
    assert_ok(nim_roster_add(&roster, player, &failure));
    assert_ok(nim_roster_prepare(&roster, &terms, 1, NULL, &failure));
    assert_ok(nim_grade_entrant(roster.entrants[0], exam, solver, NULL, &grade, &failure));
    nim_roster_free(&roster);
    return grade;
}

static void check_marks(const nim_exam *exam, nim_solver *solver) {
    const nim_rules *rules = nim_solver_rules(solver);
    nim_grade best = grade_of("perfect", exam, solver), greedy = grade_of("greedy", exam, solver);
    assert_string_equal(nim_grade_qualified_verdict(&best, exam), "perfect");
    assert_true(nim_grade_score(&best, exam) == 1);
    assert_int_equal(best.longest_defences, exam->count - exam->winning);

    size_t blunders = 0;
    nim_position after = {0};
    for (const nim_question *q = exam->questions; q < exam->questions + exam->count; q++) {
        nim_move move;
        assert_true(nim_rules_largest_move(rules, &q->position, &move));
        assert_ok(nim_position_assign(&after, &q->position, &failure));
        assert_ok(nim_rules_apply(rules, &after, &move, &failure));
        bool opponent_wins = nim_rules_can_move(rules, &after)
                                 ? exam->questions[place_in(exam, &after)].outcome == NIM_WIN
                                 : nim_rules_misere(rules);
        if (q->outcome == NIM_WIN && opponent_wins && blunders++ == 0)
            assert_true(nim_position_equal(&greedy.counterexample.position, &q->position));
    }
    assert_int_equal(greedy.blunders, blunders);
    nim_position_free(&after);
    nim_grade_free(&best);
    nim_grade_free(&greedy);
}

TEST(an_exam_has_each_reachable_position_once_in_every_game_and_ending) {
    for (size_t i = 0; i < 2 * NIM_LENGTH(starts); i++) {
        nim_solver *solver = solver_for(
            (nim_setup){starts[i / 2][0], .ending = i % 2 ? NIM_LAST_LOSES : NIM_LAST_WINS});
        bool met[1000] = {0};
        nim_exam exam = exam_for(solver, starts[i / 2][1], NIM_LENGTH(met), 1);
        nim_position start = position_of(starts[i / 2][1]);
        assert_false(exam.sampled);
        walk(nim_solver_rules(solver), &start, &exam, met);
        assert_null(memchr(met, false, exam.count));
        check_marks(&exam, solver);
        nim_position_free(&start);
        nim_exam_free(&exam);
        nim_solver_free(solver);
    }
}

/* Near its limits, what a solver knows depends on what it was asked before. */
TEST(a_guess_that_the_solver_forced_is_no_blunder) {
    nim_solver *strong = solver_for((nim_setup){"grundy"});
    nim_exam exam = exam_for(strong, "16", 5000, 1);
    for (uint64_t heaps = 5; heaps < 16; heaps++) {
        nim_limits limits = nim_default_limits();
        limits.heaps = heaps;
        limits.search_positions = 0;
        nim_solver *weak;
        assert_ok(nim_solver_new(&weak, nim_solver_rules(strong), &limits, &failure));
        nim_grade grade = grade_of("perfect", &exam, weak);
        assert_int_equal(grade.blunders, 0);
        assert_true(grade.unjudged > 0);
        nim_grade_free(&grade);
        nim_solver_free(weak);
    }
    nim_exam_free(&exam);
    nim_solver_free(strong);
}

TEST(a_sample_holds_only_positions_that_can_arise) {
    static const struct {
        nim_setup setup;
        const char *start;
    } cases[] = {
        {{.take = "4,6"}, "60 47"}, {{.take = "half"}, "40 30"}, {{"officers"}, "14"},
        {{"dawson-kayles"}, "21"},  {{"wythoff"}, "30 40"},      {{"staircase"}, "0 9 9"},
        {{"moore:2"}, "10 10 10"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        nim_solver *solver = solver_for(cases[i].setup);
        nim_exam all = exam_for(solver, cases[i].start, 100000, 1);
        nim_exam exact = exam_for(solver, cases[i].start, all.count, 1);
        nim_exam sample = exam_for(solver, cases[i].start, all.count / 2, i);
        assert_true(!all.sampled && !exact.sampled && sample.sampled);
        assert_in_range(sample.count, all.count / 4, all.count / 2);
        for (size_t q = 0; q < sample.count; q++)
            place_in(&all, &sample.questions[q].position);
        nim_exam_free(&all);
        nim_exam_free(&exact);
        nim_exam_free(&sample);
        nim_solver_free(solver);
    }
}

TEST(a_sample_of_huge_piles_follows_its_seed_and_reaches_the_endgame) {
    const char *start = "1000000000000000000 9223372036854775807";
    nim_solver *solver = solver_for((nim_setup){0});
    nim_exam a = exam_for(solver, start, 2000, 7), b = exam_for(solver, start, 2000, 7),
             other = exam_for(solver, start, 2000, 8);
    assert_int_equal(a.count, 2000);
    assert_int_equal(a.questions[0].position.piles[0] + a.questions[0].position.piles[1], 1);
    assert_string_equal(text_of_position(&a.questions[1999].position), start);
    for (size_t i = 0; i < a.count; i++)
        assert_true(nim_position_equal(&a.questions[i].position, &b.questions[i].position));
    assert_false(nim_position_equal(&a.questions[1000].position, &other.questions[1000].position));
    nim_exam_free(&a);
    nim_exam_free(&b);
    nim_exam_free(&other);
    nim_solver_free(solver);
}

TEST(an_unknown_position_never_counts) {
    nim_solver *solver = solver_for((nim_setup){0});
    nim_exam exam = exam_for(solver, "5", 100, 1);
    for (size_t i = 1; i < 3; i++) /* where greedy would blunder */
        exam.questions[i].outcome = NIM_UNKNOWN;
    exam.unknown = 2;
    exam.winning -= 2;
    nim_grade grade = grade_of("greedy", &exam, solver);
    assert_int_equal(grade.asked, 3);
    assert_true(nim_grade_score(&grade, &exam) == 1);
    assert_string_equal(nim_grade_qualified_verdict(&grade, &exam),
                        "perfect where the solver knows");
    nim_grade_free(&grade);
    nim_exam_free(&exam);
    nim_solver_free(solver);
}
