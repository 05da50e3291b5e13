/* A bad bot costs only its own game. Each guard meets a small, bounded bot (rogue.c), and only
 * files and a loopback listener that the test has made. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arena/process/host.h"
#include "support/bots.h"

/* Without a sandbox, runaways are caught by adopting them, which neither macOS nor qemu allows. */
static bool can_catch_runaways(bool loose) {
    return (!loose && have_sandbox()) || (nim_host_has_namespaces() && !EMULATOR[0]);
}

/* The rogue goes wrong at 1 1 0 alone, and every other position must still be graded. */
static void check_one_forfeit(const char *fault, const char *options, const char *verdict,
                              const char *reason) {
    const char *grade = grade_of_rogue(fault, text_of("--start 1,1,1 %s", options));
    assert_field(grade, "verdict", text_of("\"%s\"", verdict));
    assert_contains(json_field(grade, "reason"), reason);
    assert_contains(json_field(grade, "counterexample"), "[1,1,0]");
    assert_field(grade, "asked", "7");
    assert_field(grade, "forfeits", "1");
}

TEST(each_fault_is_one_forfeit_with_a_reason) {
    for (int loose = 0; loose < 2; loose++) {
        const char *option = loose ? "--no-sandbox" : "";
        check_one_forfeit("crash", option, "crash", "segmentation fault");
        check_one_forfeit("endless", option, "illegal", "a line of over 4095 bytes");
        check_one_forfeit("flood", option, "illegal", "as well");
        if (!can_catch_runaways(loose))
            continue;
        check_one_forfeit("processes", option, "crash", "too many processes");
        check_one_forfeit("memory", text_of("--bot-memory 32 %s", option), "crash", "32 MB");
    }
}

TEST(a_hang_is_a_timeout) {
    check_one_forfeit("hang", "--move-time 1500", "timeout", "no answer within 1500 ms");
    check_one_forfeit("blank", "--move-time 1500", "timeout", "no answer");
    assert_contains(grade_of_rogue("deaf", "--start-time 50"), "did not read its input");
}

TEST(a_slow_start_is_not_charged_to_the_first_move) {
    assert_field(grade_of_rogue("slow-start", "--start 1 --move-time 1500"), "verdict",
                 "\"perfect\"");
}

TEST(a_bot_that_keeps_timing_out_is_no_longer_asked) {
    const char *silent = grade_of_rogue("always-hang", "--move-time 1");
    assert_field(silent, "asked", "3");
    assert_field(silent, "causes", "[\"no-flush\"]");
    assert_field(grade_of_rogue("no-flush", "--move-time 1"), "asked", "1");
    const char *grade = grade_of_rogue("often-hang", "--move-time 1 --start 1,3,3");
    assert_field(grade, "verdict", "\"timeout\"");
    assert_in_range(strtol(json_field(grade, "forfeits"), NULL, 10), 3, 10);
    assert_contains(grade, "the rest were not asked");
}

TEST(a_hang_in_some_positions_costs_only_those) {
    const char *grade = grade_of_rogue("hang-on-one", "--move-time 1500 --start 2,3");
    assert_field(grade, "forfeits", "2");
    assert_contains(grade, "\"score\":81.81,");
    assert_field(grade, "causes", "[\"stuck\"]");
    assert_contains(json_field(grade, "counterexample"), "\"position\":[1,0]");
    grade = grade_of_rogue("hang-if-lost", "--move-time 1500");
    assert_field(grade, "forfeits", "4");
    assert_contains(grade,
                    "\"score\":74.86,"); /* as if it had failed in all 48 lost ones of the 191 */
}

/* The rogue and its children hold a shared lock on this file while any of them lives. */
static bool family_lives(void) {
    int file = open("alive", O_RDONLY);
    bool locked = flock(file, LOCK_EX | LOCK_NB) != 0;
    close(file);
    return locked;
}

static void wait_until_family_lives(bool wanted) {
    for (int waits = 0; family_lives() != wanted; waits++) {
        assert_true(waits < 3000);
        usleep(10000);
    }
}

static void check_nothing_outlives(int signal_number, const char *option) {
    const char *command =
        text_of("TMPDIR=$PWD/temporary exec nimsum grade 'cmd:./rogue linger alive' idle.c "
                "--move-time 50000 %s >/dev/null 2>&1",
                option);
    pid_t run = fork();
    if (run == 0) {
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    wait_until_family_lives(true);
    kill(run, signal_number);
    int status;
    waitpid(run, &status, 0);
    if (signal_number == SIGINT) {
        assert_int_equal(WEXITSTATUS(status), 130);
        assert_false(family_lives());
    }
    wait_until_family_lives(false);
    assert_exits(0, "for i in $(seq 300); do rmdir temporary && exec mkdir temporary; sleep 0.1; "
                    "done; false");
}

TEST(no_process_or_file_outlives_the_run) {
    if (!can_catch_runaways(false))
        skip();
    build_rogue();
    write_file("idle.c", "int main(void) { return 0; }");
    assert_exits(0, "mkdir temporary && touch alive");
    for (int loose = 0; loose < 2 && can_catch_runaways(loose); loose++) {
        const char *option = loose ? "--no-sandbox" : sandbox_option();
        assert_field(grade_of_rogue("daemon alive", option), "verdict", "\"perfect\"");
        assert_false(family_lives());
        check_nothing_outlives(SIGINT, option);
        check_nothing_outlives(SIGKILL, option);
    }
}

static void need_sandbox(void) {
    if (!have_sandbox())
        skip();
}

/* Each test of the sandbox also shows that its bot would succeed without one. */
TEST(a_bot_has_no_network) {
    need_sandbox();
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size) | listen(listener, 4) |
                         getsockname(listener, (struct sockaddr *)&address, &size),
                     0);
    int port = ntohs(address.sin_port);
    assert_field(grade_of_rogue(text_of("pry %d", port), ""), "log", "\"\"");
    assert_contains(grade_of_rogue(text_of("pry %d", port), "--no-sandbox"), "connected;");
    close(listener);
}

TEST(a_bot_can_neither_read_nor_change_other_files) {
    need_sandbox();
    assert_exits(0, "mkdir class && echo answer | tee class/ada.py grades.csv >table");
    const char *prying = "pry @class/ada.py @$PWD/grades.csv @table @rogue";
    const char *log = json_field(grade_of_rogue(prying, "--share table"), "log");
    assert_lacks(log, "read class/ada.py");
    assert_lacks(log, "read /");
    assert_contains(log, "read table;read rogue;\\n");
    assert_string_equal(output_of("cat class/ada.py grades.csv table"), "answer\nanswer\nanswer\n");
    assert_contains(grade_of_rogue(prying, "--no-sandbox"), "read class/ada.py;wrote class/ada.py");
    assert_lacks(output_of("SECRET=1 nimsum grade 'cmd:./rogue pry' --move-time 20000"), "secret");
}

TEST(scratch_space_is_private_and_bounded) {
    need_sandbox();
    assert_field(grade_of_rogue("scratch", ""), "log", "\"bounded\\n\"");
    assert_exits(1, "test -e scratch-0");
}

TEST(the_compiler_cannot_read_other_files) {
    need_sandbox();
    assert_exits(0, "mkdir work && echo '#error answer 42' >work/ada.c");
    write_file("work/bob.c", "#include \"ada.c\"\n");
    const char *report = assert_exits(1, "nimsum grade work/bob.c").out;
    assert_lacks(report, "answer 42");
    assert_contains(report, "--share");
    assert_contains(assert_exits(1, "nimsum grade work/bob.c --no-sandbox").out, "answer 42");
}

TEST(without_a_sandbox_one_bot_runs_and_several_are_refused) {
    build_rogue();
    assert_exits(0, "mkdir broken && cp rogue twin");
    write_file("broken/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n");
    const char *nimsum = "chmod +x broken/bwrap; PATH=$PWD/broken:$PATH nimsum";
    assert_contains(assert_exits(0, "%s grade ./rogue perfect --move-time 20000", nimsum).err,
                    "runs without one");
    assert_exits(0, "%s play --first ./rogue --second ./rogue", nimsum);
    assert_refuses("add --no-sandbox", "%s grade ./rogue ./twin", nimsum);
    assert_string_equal(
        assert_exits(0, "%s grade ./rogue ./twin --no-sandbox --move-time 20000", nimsum).err, "");
}

TEST(root_can_run_bots_as_another_user) {
    build_rogue();
    if (geteuid() != 0) {
        assert_refuses("only root", "nimsum grade ./rogue --user nobody");
        return;
    }
    assert_exits(0, "chmod 755 .. . rogue && echo answer >private && chmod 600 private");
    assert_field(grade_of_rogue("pry @private", "--no-sandbox --user nobody"), "log", "\"\"");
    assert_contains(grade_of_rogue("pry @private", "--no-sandbox"), "wrote private");
    assert_contains(grade_of_rogue("pry @/dev/stderr", "--no-sandbox --user nobody"),
                    "wrote /dev/stderr");
    assert_refuses("cannot read private",
                   "nimsum grade ./rogue --no-sandbox --user nobody --share private");
    assert_exits(0, "mkdir -p own/bin && cp /bin/sh own/bin/mysh && chmod 700 own");
    assert_refuses("own/bin/mysh", "PATH=$PWD/own/bin:$PATH nimsum grade cmd:mysh --user nobody");
}
