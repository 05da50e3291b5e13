/* A game: its history, its copies, its record and its review. */
#include <string.h>

#include "support/check.h"
#include "system/file.h"

/* `moves` is a list such as "1 1;2 3". */
static nim_game *game_of(const char *rules_text, const char *piles, const char *moves) {
    nim_rules *rules = rules_of(rules_text);
    nim_position start = position_of(piles);
    nim_game *game;
    assert_ok(nim_game_new(&game, rules, &start, 7, &failure));
    nim_position_free(&start);
    nim_rules_free(rules);
    while (*moves) {
        size_t length = strcspn(moves, ";");
        nim_move move = move_of(text_of("%.*s", (int)length, moves));
        assert_ok(nim_game_play(game, &move, &failure));
        moves += length + (moves[length] == ';');
    }
    return game;
}

static nim_game *classroom(const char *moves) {
    return game_of("take=1-3 last=loses", "3 5 7", moves);
}

static const char *piles_of(const nim_game *game) {
    return text_of_position(nim_game_position(game));
}

static const char *record_of(const nim_game *game) {
    nim_text text = {0};
    nim_game_format(game, &text);
    const char *record = text_of("%s", nim_text_string(&text));
    nim_text_free(&text);
    return record;
}

TEST(undo_and_redo_walk_the_history) {
    nim_game *game = classroom("1 1;2 3");
    assert_true(nim_game_undo(game));
    assert_string_equal(piles_of(game), "2 5 7");
    assert_int_equal(nim_game_to_move(game), NIM_SECOND);
    assert_true(nim_game_undo(game));
    assert_false(nim_game_undo(game));
    assert_ok(nim_game_redo(game, &failure));

    nim_move move = move_of("1 3");
    assert_fails(nim_game_play(game, &move, &failure), NIM_BAD_INPUT, "only 2 stones");
    assert_true(nim_game_can_redo(game));
    move = move_of("3 2");
    assert_ok(nim_game_play(game, &move, &failure));
    assert_string_equal(piles_of(game), "2 5 5");
    assert_fails(nim_game_redo(game, &failure), NIM_BAD_INPUT, "no move to redo");
    nim_game_free(game);
}

TEST(the_ending_decides_the_winner) {
    nim_game *normal = game_of("take=any last=wins", "2", "1 2");
    nim_game *misere = game_of("take=any last=loses", "2", "1 2");
    assert_true(nim_game_over(normal));
    assert_int_equal(nim_game_winner(normal), NIM_FIRST);
    assert_int_equal(nim_game_winner(misere), NIM_SECOND);
    nim_game_free(normal);
    nim_game_free(misere);
}

TEST(a_clone_outlives_its_original_and_can_redo) {
    nim_game *game = classroom("1 1;2 3"), *copy;
    assert_ok(nim_game_set_player(game, NIM_SECOND, "hard", &failure));
    nim_game_undo(game);
    assert_ok(nim_game_clone(&copy, game, &failure));
    const char *before = record_of(game);
    nim_move move = move_of("3 3");
    assert_ok(nim_game_play(game, &move, &failure));
    assert_ok(nim_game_set_player(game, NIM_SECOND, "easy", &failure));
    nim_game_free(game);
    assert_string_equal(record_of(copy), before);
    assert_ok(nim_game_redo(copy, &failure));
    assert_string_equal(piles_of(copy), "2 2 7");
    nim_game_free(copy);
}

TEST(assigning_replaces_everything_and_shares_nothing) {
    nim_game *target = classroom("1 1;2 3;3 1"),
             *source = game_of("take=any last=wins", "9", "1 4");
    assert_ok(nim_game_set_player(target, NIM_FIRST, "easy", &failure));
    assert_ok(nim_game_assign(target, source, &failure));
    assert_string_equal(record_of(target), record_of(source));
    nim_game_undo(source);
    nim_game_free(source);
    assert_string_equal(piles_of(target), "5");
    nim_game_free(target);
}

TEST(assigning_a_game_to_itself_is_harmless) {
    nim_game *game = classroom("1 1;2 3");
    const char *before = record_of(game);
    assert_ok(nim_game_assign(game, game, &failure));
    assert_string_equal(record_of(game), before);
    nim_game_free(game);
}

TEST(random_games_survive_a_record_and_undo_to_their_start) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        for (uint64_t seed = 0; seed < 20; seed++) {
            nim_game *game = game_of(preset->rules, preset->start, ""), *read;
            nim_random random = {seed};
            nim_move move;
            while (nim_rules_sample_move(nim_game_rules(game), nim_game_position(game), &random,
                                         &move))
                assert_ok(nim_game_play(game, &move, &failure));
            const char *record = record_of(game);
            assert_ok(nim_game_parse(&read, record, strlen(record), &failure));
            assert_string_equal(record_of(read), record);
            assert_string_equal(piles_of(read), piles_of(game));
            while (nim_game_undo(read)) {
            }
            assert_string_equal(piles_of(read), preset->start);
            nim_game_free(read);
            nim_game_free(game);
        }
    }
}

TEST(a_record_of_format_1_opens) {
    nim_text text = {0};
    nim_game *game;
    assert_ok(nim_read_file(SOURCE_DIR "/tests/data/record-1.txt", 1000, &text, &failure));
    assert_ok(nim_game_parse(&game, text.data, text.length, &failure));
    assert_string_equal(piles_of(game), "2 2 4");
    assert_string_equal(nim_game_player(game, NIM_SECOND), "mcts:playouts=500");
    assert_int_equal(nim_game_seed(game), 81723);
    assert_true(nim_rules_misere(nim_game_rules(game)));
    nim_game_free(game);
    nim_text_free(&text);
}

TEST(a_record_may_have_been_through_an_editor) {
    const char *record = "\xEF\xBB\xBFNimsum Record 1\r\n\r\n# from the lab\r\n"
                         "rules take=1-3 last=loses\r\nstart 3, 5, 7\r\nfirst human\r\n"
                         "second  human \r\nseed 7\r\n  MOVE 1\t1\r\nend";
    nim_game *read, *game = classroom("1 1");
    assert_ok(nim_game_parse(&read, record, strlen(record), &failure));
    assert_string_equal(record_of(read), record_of(game));
    nim_game_free(read);
    nim_game_free(game);
}

TEST(a_record_cut_short_anywhere_is_refused) {
    nim_game *game = classroom("1 1;2 3"), *read;
    const char *record = record_of(game);
    for (size_t length = 0; length + 1 < strlen(record); length++) {
        assert_int_equal(nim_game_parse(&read, record, length, NULL), NIM_BAD_INPUT);
        assert_null(read);
    }
    nim_game_free(game);
}

TEST(damage_to_a_record_is_named_with_its_line) {
    static const char *const cases[][3] = {
        {"record 1", "record 2", "line 1: the record has version 2"},
        {"nimsum", "chess", "not a record"},
        {"loses", "draws", "line 2: "},
        {"3 5 7", "3 -5 7", "line 3: "},
        {"first human", "first", "name"},
        {"seed", "weed", "line 6: expected a 'seed' line"},
        {"move 2 3", "move 2 4", "line 8: a move takes at most 3"},
        {"move 2 3", "mvoe 2 3", "line 8: expected 'move' or 'end'"},
        {"end", "end\nmove 1 1", "more after"},
    };
    nim_game *game = classroom("1 1;2 3"), *read;
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        const char *record = record_of(game), *at = strstr(record, cases[i][0]);
        const char *damaged =
            text_of("%.*s%s%s", (int)(at - record), record, cases[i][1], at + strlen(cases[i][0]));
        assert_fails(nim_game_parse(&read, damaged, strlen(damaged), &failure), NIM_BAD_INPUT,
                     cases[i][2]);
    }
    nim_game_free(game);
}

TEST(a_name_cannot_add_lines_to_a_record) {
    nim_game *game = classroom("");
    assert_fails(nim_game_set_player(game, NIM_FIRST, "a\nend", &failure), NIM_BAD_INPUT, "line");
    assert_fails(nim_game_set_player(game, NIM_FIRST, "  ", &failure), NIM_BAD_INPUT, "line");
    nim_game_free(game);
}

static void note_remark(void *context, const nim_remark *remark) {
    nim_text_printf(context, "%zu. %s: %s", remark->number, text_of_position(remark->position),
                    nim_outcome_name(remark->result));
    if (remark->blunder)
        nim_text_printf(context, ", seat %d missed %s", (int)remark->seat,
                        text_of_moves(&remark->answer->winning_moves));
    nim_text_add(context, "\n");
}

TEST(a_review_marks_only_the_moves_that_threw_a_win_away) {
    nim_game *game = game_of("take=any last=wins", "2 3 6", "3 5;1 2;3 1;2 2;2 1");
    nim_solver *solver = solver_of("take=any last=wins"), *other = solver_of("take=1 last=wins");
    nim_text notes = {0};
    assert_ok(nim_game_review(game, solver, 9, note_remark, &notes, &failure));
    assert_string_equal(notes.data, "1. 2 3 6: win\n"
                                    "2. 2 3 1: loss\n"
                                    "3. 0 3 1: loss, seat 0 missed 2 2\n"
                                    "4. 0 3 0: loss, seat 1 missed 2 3\n"
                                    "5. 0 1 0: win\n");
    assert_fails(nim_game_review(game, other, 9, note_remark, &notes, &failure), NIM_BAD_INPUT,
                 "other rules");
    nim_text_free(&notes);
    nim_solver_free(other);
    nim_solver_free(solver);
    nim_game_free(game);
}
