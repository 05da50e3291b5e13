#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "system/file.h"

static char folder[] = "/tmp/nimsum-test-XXXXXX";

static void remove_folder(void) {
    if (system(text_of("rm -rf %s", folder)) != 0)
        perror(folder);
}

static void enter_folder(void) {
    static bool entered;
    if (entered)
        return;
    entered = true;
    assert_non_null(mkdtemp(folder));
    atexit(remove_folder);
    assert_int_equal(chdir(folder), 0);
    assert_int_equal(system("mkdir work"), 0);
    assert_int_equal(chdir("work"), 0);
    setenv("PATH", text_of("%s:%s", PROGRAM_DIR, getenv("PATH")), 1);
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("PKG_CONFIG_PATH", BUILD_DIR, 1);
}

static const char *read_back(const char *path, nim_text *text) {
    nim_text_clear(text);
    assert_ok(nim_read_file(path, SIZE_MAX, text, &failure));
    return nim_text_string(text);
}

static nim_text command;

/* The exit status cannot be trusted to tell: a pipe hides it, and a sanitizer exits with 1, as does
 * the grade of a flawed strategy. */
static void reject_sanitizer_report(const char *printed) {
    const char *report = strstr(printed, "Sanitizer: ");
    if (report || (report = strstr(printed, ": runtime error: ")))
        fail_msg("%.400s\n%.600s", command.data, report);
}

shell_result shell(const char *format, ...) {
    static nim_text out, err;
    enter_folder();
    nim_text_clear(&command);
    nim_text_add(&command, "{ ");
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(&command, format, arguments);
    va_end(arguments);
    nim_text_add(&command, "\n} </dev/null >../out 2>../err");
    int status = system(command.data);
    shell_result result = {
        .exit = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = read_back("../out", &out),
        .err = read_back("../err", &err),
    };
    reject_sanitizer_report(result.err);
    reject_sanitizer_report(result.out);
    return result;
}

shell_result check_exit(shell_result result, int code, const char *file, int line) {
    if (result.exit != code) {
        print_error("%s\nexit %d, not %d\n%.400s\n%.400s\n", command.data, result.exit, code,
                    result.err, result.out);
        _fail(file, line);
    }
    return result;
}

void write_file(const char *name, const char *contents) {
    enter_folder();
    assert_ok(nim_write_file(name, contents, strlen(contents), &failure));
}

const char *json_field(const char *lines, const char *key) {
    json_t *object = json_loads(lines, JSON_DISABLE_EOF_CHECK, NULL);
    if (!json_object_get(object, key))
        fail_msg("no key '%s' in: %.400s", key, lines);
    char *dumped = json_dumps(json_object_get(object, key), JSON_COMPACT | JSON_ENCODE_ANY);
    const char *value = text_of("%s", dumped);
    free(dumped);
    json_decref(object);
    return value;
}
