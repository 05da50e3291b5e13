/* The programs in examples/ do what their comments say. */
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"

static const char *run_example(const char *name) {
    return output_of("%s '%s/examples/%s'", EMULATOR, BUILD_DIR, name);
}

TEST(a_strategy_is_swapped_in_the_middle_of_a_game) {
    const char *out = run_example("swap_strategies");
    assert_contains(out, "take-one  take 1 stone from pile 1, leaving 2 5 7\n");
    assert_contains(out, "leaving 1 2 4\n-- perfect takes over from take-one\nperfect ");
    assert_contains(out, "\nperfect wins\n");
}

TEST(ids_rise_while_the_count_goes_both_ways) {
    assert_string_equal(run_example("player_ids"), "random joins with id 1: 1 alive\n"
                                                   "random joins with id 2: 2 alive\n"
                                                   "id 1 leaves: 1 alive\n"
                                                   "perfect joins with id 3: 2 alive\n"
                                                   "id 2 leaves: 1 alive\n"
                                                   "id 3 leaves: 0 alive\n");
}

static long kilobytes_after(const char *out, long cycles) {
    const char *label = text_of("%8ld cycles of play and undo:", cycles);
    assert_contains(out, label);
    return strtol(strstr(out, label) + strlen(label), NULL, 10);
}

TEST(a_copy_stays_intact_and_ten_million_cycles_take_no_more_memory) {
    const char *out = run_example("safe_copies");
    assert_contains(out, "moves:   original 3 5 5, copy 3 5 7\n"
                         "after copy = copy:          original 3 5 5, copy 3 5 7\n"
                         "after copy = original:      original 3 5 5, copy 3 5 5\n");
    /* A leak of one byte in each cycle would be ten times this margin. */
    assert_in_range(kilobytes_after(out, 10000000), 1, kilobytes_after(out, 1000) + 1000);
}
