/* Running the program as a user does. Commands run under sh, in a scratch folder that is removed
 * at exit, with this build's nimsum first on the PATH and $SOURCE naming the source tree. */
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include <jansson.h>

#include "support/check.h"

/* The texts last until the next command. */
typedef struct {
    int exit; /* 128 plus the signal, if one ended it */
    const char *out, *err;
} shell_result;

/* Fails the test if a sanitizer spoke. */
shell_result shell(const char *format, ...) NIM_PRINTF(1);

/* Runs the command, fails the test unless it exits so, and gives what it printed. */
#define assert_exits(code, ...) check_exit(shell(__VA_ARGS__), code, __FILE__, __LINE__)
#define output_of(...) (assert_exits(0, __VA_ARGS__).out)
/* Exit 2, with these words on standard error. */
#define assert_refuses(words, ...) assert_contains(assert_exits(2, __VA_ARGS__).err, words)

shell_result check_exit(shell_result result, int code, const char *file, int line);

/* In the scratch folder. */
void write_file(const char *name, const char *contents);

/* One key's value in the first line of JSON, as compact text: `"win"`, `[3,5,7]`, `null`. */
const char *json_field(const char *lines, const char *key);

#endif
