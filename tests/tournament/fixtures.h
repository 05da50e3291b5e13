/* What the tournament's tests share. */
#ifndef TESTS_TOURNAMENT_FIXTURES_H
#define TESTS_TOURNAMENT_FIXTURES_H

#include <stdio.h>
#include <string.h>

#include "support/shell.h"

/* These bots are our own, so a sandbox would only slow them. Unless a test sets the time for a
 * move, a busy machine is no fault of theirs. */
#define TOURNAMENT "nimsum tournament --no-sandbox --move-time 20000 "

/* A bot that takes one stone from the first pile that has any. `quirk` is run before each answer,
 * with the piles in $a, $b and $c, and the number of positions that its process has seen in $n. */
static inline void write_bot(const char *name, const char *quirk) {
    char script[2000];
    snprintf(script, sizeof script,
             "#!/bin/sh\n"
             "n=0\n"
             "while read -r word a b c; do\n"
             "  [ \"$word\" = position ] || continue\n"
             "  n=$((n + 1))\n"
             "  %s\n"
             "  if [ $a != 0 ]; then echo 1 1; elif [ $b != 0 ]; then echo 2 1; else echo 3 1; fi\n"
             "done\n",
             quirk);
    write_file("draft", script);
    assert_exits(0, "chmod +x draft");
    assert_int_equal(rename("draft", name), 0);
}

/* One value from a player's row of the standings, as json_field gives it. */
static inline const char *standing(const char *json, const char *name, const char *key) {
    const char *row = strstr(json, text_of("{\"name\":\"%s\",", name));
    if (!row)
        fail_msg("no row for %s in: %.400s", name, json);
    return json_field(row, key);
}

#endif
