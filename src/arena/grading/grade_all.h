/* Grading a whole roster, on many threads. */
#ifndef NIM_ARENA_GRADING_GRADE_ALL_H
#define NIM_ARENA_GRADING_GRADE_ALL_H

#include "arena/grading/grading.h"

/* Makes a grade for each entrant, in order. The calling thread uses `solver`, and the others make
 * their own within `limits`, whose progress callback counts players. Free the grades in any case.
 */
nim_status nim_grade_all(const nim_roster *roster, const nim_exam *exam, nim_solver *solver,
                         const nim_limits *limits, unsigned jobs, nim_grade **grades,
                         nim_error *error);
void nim_grades_free(nim_grade *grades, size_t count);

#endif
