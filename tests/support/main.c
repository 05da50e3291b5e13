/* Runs a test program's tests: all, or those that match the pattern in its argument. */
#include "support/check.h"

static struct CMUnitTest tests[200];
static size_t count;

void enlist_test(const char *name, CMUnitTestFunction function) {
    assert_true(count < NIM_LENGTH(tests));
    tests[count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests("tests", tests, count, NULL, NULL);
}
