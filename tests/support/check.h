/* cmocka, and short ways to make the library's objects. Each fails the test if it cannot. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <nimsum/nimsum.h>

#include "base/array.h"

/* Defines a test. Each enlists itself, and main.c runs them in order. */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void enlist_##name(void) {                                 \
        enlist_test(#name, name);                                                                  \
    }                                                                                              \
    static void name(__attribute__((unused)) void **state)

void enlist_test(const char *name, CMUnitTestFunction function);

/* Whether the code runs under a sanitizer or an emulator, many times slower and in far more address
 * space. The longest tests then try fewer cases. */
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#define SLOW_BUILD true
#else
#define SLOW_BUILD (EMULATOR[0] != '\0')
#endif

/* Pass `&failure` as the last argument of the call inside assert_ok or assert_fails, which
 * empties it first, so that an earlier message cannot pass for this one. */
extern nim_error failure;

#define assert_ok(call) check_status(call, NIM_OK, "", __FILE__, __LINE__)
#define assert_fails(call, status, words)                                                          \
    check_status((failure.message[0] = 0, call), status, words, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
/* cmocka's assert_float_equal would let NaN and infinity pass. */
#define assert_near(value, wanted, margin) check_near(value, wanted, margin, __FILE__, __LINE__)

void check_status(nim_status got, nim_status wanted, const char *words, const char *file, int line);
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
void check_near(double value, double wanted, double margin, const char *file, int line);

/* From the canonical text: "take=1-3 last=loses". */
nim_rules *rules_of(const char *text);
nim_solver *solver_of(const char *rules);
nim_solver *solver_with_limits(const char *rules, const nim_limits *limits);
nim_position position_of(const char *text);
nim_move move_of(const char *text);

/* These give text that lasts through 15 more calls, json_field's among them. */
const char *text_of_setup(nim_setup setup); /* the rules' canonical text */
const char *text_of_position(const nim_position *position);
const char *text_of_move(const nim_move *move);
/* "1 1; 2 1". */
const char *text_of_moves(const nim_move_list *moves);
const char *text_of(const char *format, ...) NIM_PRINTF(1);

/* Steps through every position that fits within `top`, pile by pile. Start from a copy of `top`;
 * it is false after the empty position. */
bool next_smaller(nim_position *position, const nim_position *top);

#endif
