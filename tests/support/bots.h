/* For tests that run users' programs. */
#ifndef TESTS_SUPPORT_BOTS_H
#define TESTS_SUPPORT_BOTS_H

#include "support/shell.h"

/* Whether a sandbox can start on this machine. */
bool have_sandbox(void);
/* The option that a run of several programs needs here: "" or "--no-sandbox". */
const char *sandbox_option(void);
/* Skips the test unless the program is installed. */
void need_program(const char *name);

/* Compiles tests/arena/rogue.c to ./rogue, once. */
void build_rogue(void);
/* The JSON grade of `./rogue ARGUMENTS`. */
const char *grade_of_rogue(const char *arguments, const char *options);

#define assert_field(json, key, value) assert_string_equal(json_field(json, key), value)

#endif
