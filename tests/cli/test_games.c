/* Every named game through the commands. */
#include "support/shell.h"

TEST(every_game_is_listed) {
    const char *out = output_of("echo; nimsum games; nimsum games --json");
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        assert_contains(out, text_of("\n%s ", preset->name));
        assert_contains(out, text_of("\n{\"name\":\"%s\",", preset->name));
        assert_contains(out, preset->rules);
    }
    assert_contains(out, "Any octal code");
    assert_contains(out, "powers-of-2");
}

/* `perfect` plays both sides, so the game lasts exactly its distance. */
TEST(every_game_is_played_saved_and_reviewed) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        static const char *const endings[] = {"--normal", "--misere"};
        for (size_t j = 0; j < NIM_LENGTH(endings); j++) {
            const char *rules = text_of("--game %s %s", preset->name, endings[j]);
            const char *distance =
                text_of("%s\n", json_field(output_of("nimsum solve --json %s", rules), "distance"));
            assert_string_equal(output_of("rm -f record; nimsum %s --first perfect --second "
                                          "perfect --save record >/dev/null && "
                                          "nimsum review record >/dev/null && grep -c ^move record",
                                          rules),
                                distance);
        }
    }
}

TEST(a_person_can_move_on_several_piles) {
    const char *out = output_of("printf '1 1, 2 2\\n2 3, 1 3\\n' | nimsum --game wythoff 3 3");
    assert_contains(out, "the same number from each");
    assert_contains(out, "You win!");
}

TEST(an_answer_out_of_reach_is_unknown) {
    shell_result result = assert_exits(3, "nimsum solve --json --take squares 1000000000000");
    assert_string_equal(json_field(result.out, "outcome"), "\"unknown\"");
    assert_contains(json_field(result.out, "reason"), "--heap-limit");
}

/* Taking the whole pile, a square, would lose on the spot. */
TEST(perfect_says_when_it_cannot_be_and_avoids_a_known_loss) {
    shell_result result = assert_exits(
        0, "nimsum --take squares --misere 1000000000000 --first perfect --second greedy");
    assert_contains(result.err, "perfect cannot be sure");
    assert_contains(result.out, "perfect: take 1 stone from pile 1");
}

TEST(rules_that_cannot_be_are_refused) {
    assert_refuses("unknown game", "nimsum games --game chess");
    assert_refuses("unknown game", "nimsum strategies --game chess");
    assert_refuses("two piles", "nimsum solve --game wythoff 1 2 3");
    assert_refuses("from 1 to 16", "nimsum solve --game moore:0");
    assert_refuses("from 1 to 16", "nimsum solve --game moore:17");
    assert_refuses("0 to 7", "nimsum solve --game 0.78");
    assert_refuses("moves of its own", "nimsum solve --game kayles --take 1-3");
    assert_refuses("gather in one pile", "nimsum --game staircase 9223372036854775807 1");
}
