/* What a grade comes to: a word, a score and a line. */
#include <inttypes.h>

#include "arena/grading/grading.h"
#include "base/text.h"

bool nim_grade_is_flawed(const nim_grade *grade) {
    return grade->fault || grade->blunders;
}

const char *nim_grade_verdict(const nim_grade *grade) {
    if (nim_grade_is_flawed(grade))
        return grade->fault ? nim_fault_name(grade->fault) : "flawed";
    return grade->asked > grade->unjudged ? "perfect" : NULL;
}

const char *nim_grade_qualified_verdict(const nim_grade *grade, const nim_exam *exam) {
    const char *verdict = nim_grade_verdict(grade);
    if (!verdict || nim_grade_is_flawed(grade))
        return verdict ? verdict : "unknown";
    if (exam->sampled)
        return "perfect on a sample";
    return exam->unknown || grade->unjudged ? "perfect where the solver knows" : verdict;
}

double nim_grade_score(const nim_grade *grade, const nim_exam *exam) {
    if (!nim_grade_verdict(grade))
        return 0;
    /* A position that was not asked counts against it once: as not won, or else as not answered. */
    uint64_t losses_skipped = exam->count - exam->unknown - exam->winning - grade->losses_asked;
    double legal =
        (double)(grade->asked - grade->forfeits) / (double)(grade->asked + losses_skipped);
    return exam->winning > grade->unjudged
               ? legal * (double)grade->wins_kept / (double)grade->wins_judged
               : legal;
}

void nim_grade_summary(const nim_grade *grade, const nim_exam *exam, nim_text *text) {
    nim_text_printf(text, "%s: ", nim_grade_qualified_verdict(grade, exam));
    if (!nim_grade_verdict(grade)) {
        nim_text_add(text, "the solver could judge none of its moves");
    } else if (grade->fault == NIM_NO_START) {
        nim_text_add(text, nim_text_string(&grade->reason));
    } else if (grade->fault) {
        nim_text_printf(text, "no legal answer in %" PRIu64 " of ", grade->forfeits);
        nim_text_add_count(text, grade->asked, "position");
        if (grade->asked < exam->count - exam->unknown)
            nim_text_add(text, "; the rest were not asked");
    } else {
        if (grade->blunders)
            nim_text_printf(text, "blunders in %" PRIu64 " of ", grade->blunders);
        else
            nim_text_add(text, "no blunder in ");
        nim_text_add_count(text, grade->wins_judged, "winning position");
    }
}
