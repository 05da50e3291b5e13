#include "support/bots.h"

#include <stdlib.h>

/* bwrap is asked directly. If the product were asked, a fault in its sandbox would skip the very
 * tests that should find it. */
bool have_sandbox(void) {
    static int status = -1;
    if (status < 0)
        status = system("bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / "
                        "--proc /proc --dev /dev true 2>/dev/null");
    return status == 0;
}

const char *sandbox_option(void) {
    return have_sandbox() ? "" : "--no-sandbox";
}

void need_program(const char *name) {
    if (shell("command -v %s", name).exit != 0)
        skip();
}

void build_rogue(void) {
    assert_exits(0, "[ -x rogue ] || cc -o rogue \"$SOURCE/tests/arena/rogue.c\"");
}

const char *grade_of_rogue(const char *arguments, const char *options) {
    build_rogue();
    /* Unless the options say otherwise, a busy machine is no fault of the bot's. */
    shell_result result =
        shell("nimsum grade \"cmd:./rogue %s\" --json --move-time 20000 %s", arguments, options);
    return check_exit(result, result.exit == 1, __FILE__, __LINE__).out;
}
