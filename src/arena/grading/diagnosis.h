/* From a bot's answers to the common mistakes that would explain them. */
#ifndef NIM_ARENA_GRADING_DIAGNOSIS_H
#define NIM_ARENA_GRADING_DIAGNOSIS_H

#include "arena/grading/grading.h"

/* What a bot may have meant by "2 1". */
typedef enum {
    NIM_AS_WRITTEN,
    NIM_FROM_0,
    NIM_SWAPPED,
    NIM_READINGS,
} nim_reading;

/* Starts as {0}. */
typedef struct {
    uint64_t impossible[NIM_READINGS]; /* no such pile, or not so many stones in it */
    uint64_t forbidden[NIM_READINGS];  /* possible, but against the rules */
    nim_move_list moves;               /* the legal ones, in the exam's order */
} nim_evidence;

/* Notes an answer, legal or not. */
void nim_weigh_answer(nim_evidence *evidence, const nim_rules *rules, const nim_position *position,
                      const char *answer);

/* Sets grade->causes, once all else in the grade is known. */
nim_status nim_diagnose(nim_grade *grade, const nim_evidence *evidence, const nim_exam *exam,
                        const nim_rules *rules, bool sandboxed, nim_error *error);

#endif
