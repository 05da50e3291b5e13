/* Proves quotients again, in the plainest way, through the public interface alone. */
#include <stdio.h>
#include <stdlib.h>

#include "support/oracle.h"
#include "support/quotients.h"

enum {
    MAX_ORDER = 64,
    MAX_HEAP = 24,
    MAX_PAIRS = 4000,
};

/* A position's element, and the set of its options' elements. */
typedef struct {
    nim_element value;
    uint64_t options;
} pair;

static uint64_t times_set(const nim_quotient *q, nim_element x, uint64_t set) {
    uint64_t product = 0;
    for (; set; set &= set - 1)
        product |= UINT64_C(1) << nim_quotient_multiply(q, x, (nim_element)__builtin_ctzll(set));
    return product;
}

static pair pair_of_heap(const nim_quotient *q, oracle *o, nim_size heap) {
    size_t count;
    const oracle_option *options = oracle_options(o, &(nim_position){&heap, 1}, &count);
    pair made = {nim_quotient_value(q, heap), 0};
    for (size_t i = 0; i < count; i++) {
        nim_part part = options[i].move.parts[0];
        nim_element rest = nim_quotient_value(q, heap - part.take - part.left);
        made.options |= times_set(q, rest, UINT64_C(1) << nim_quotient_value(q, part.left));
    }
    return made;
}

/* Every position has one of finitely many pairs. If each pair obeys the rule of misère play, the
 * quotient is right by induction. A pair with more options than another of its value can break
 * only the half of the rule that holds for all options, which is checked heap by heap. */
static void assert_always_right(const nim_quotient *q, oracle *o, nim_size last_heap) {
    nim_element order = nim_quotient_summarise(q).order;
    uint64_t losing = 0;
    for (nim_element x = 0; x < order; x++)
        losing |= (uint64_t)nim_quotient_is_losing(q, x) << x;
    assert_false(losing & 1);

    static pair pairs[MAX_PAIRS];
    size_t count = 1;
    pairs[0] = (pair){0, 0};
    for (nim_size heap = 1; heap <= last_heap; heap++) {
        pair added = pair_of_heap(q, o, heap);
        if (added.options == 0) {
            assert_int_equal(added.value, 0);
            continue;
        }
        for (nim_element x = 0; x < order; x++)
            if (losing >> nim_quotient_multiply(q, x, added.value) & 1)
                assert_false(times_set(q, x, added.options) & losing);
        for (size_t i = 0; i < count; i++) {
            pair sum = {nim_quotient_multiply(q, pairs[i].value, added.value),
                        times_set(q, pairs[i].value, added.options) |
                            times_set(q, added.value, pairs[i].options)};
            assert_true(losing >> sum.value & 1 || sum.options & losing);
            size_t j = 1;
            while (j < count && (pairs[j].value != sum.value || pairs[j].options & ~sum.options))
                j++;
            assert_true(j < MAX_PAIRS);
            if (j == count)
                pairs[count++] = sum;
        }
    }
}

static void assert_reduced_monoid(const nim_quotient *q) {
    nim_element order = nim_quotient_summarise(q).order;
    uint64_t contexts[MAX_ORDER] = {0};
    for (nim_element x = 0; x < order; x++) {
        assert_int_equal(nim_quotient_multiply(q, x, 0), x);
        for (nim_element y = 0; y < order; y++) {
            nim_element xy = nim_quotient_multiply(q, x, y), z = (7 * x + 3 * y) % order;
            assert_int_equal(xy, nim_quotient_multiply(q, y, x));
            assert_int_equal(nim_quotient_multiply(q, xy, z),
                             nim_quotient_multiply(q, x, nim_quotient_multiply(q, y, z)));
            contexts[x] |= (uint64_t)nim_quotient_is_losing(q, xy) << y;
        }
        for (nim_element y = 0; y < x; y++)
            assert_int_not_equal(contexts[x], contexts[y]);
    }
}

TEST(random_quotients_are_right_for_every_position_and_none_is_smaller) {
    nim_random random = {5};
    int wild = 0;
    for (int game = 0; game < 120; game++) {
        char code[8];
        snprintf(code, sizeof code, "%s", random_octal_code(&random));
        nim_size heap = MAX_HEAP;
        nim_quotient *q = quotient_within(code, heap, 100000);
        while (!nim_quotient_covers(q, heap) || nim_quotient_summarise(q).order > MAX_ORDER) {
            heap = nim_quotient_summarise(q).last_heap - 1;
            nim_quotient_free(q);
            q = quotient_of(code, heap);
        }
        oracle *o = oracle_new(misere_rules(code));
        assert_reduced_monoid(q);
        assert_always_right(q, o, heap);
        wild += nim_quotient_summarise(q).losing_count > 2;
        oracle_free(o);
        nim_quotient_free(q);
    }
    assert_true(wild >= 40);
}

/* A word, as the exponent of each letter. */
typedef struct {
    uint8_t powers[26];
} word;

static word read_word(const char **text) {
    word read = {0};
    char *at = (char *)*text + (**text == '1');
    while (*at >= 'a' && *at <= 'z') {
        int letter = *at++ - 'a';
        read.powers[letter] = *at == '^' ? (uint8_t)strtoul(at + 1, &at, 10) : 1;
    }
    *text = at + (*at == '=');
    return read;
}

static nim_element element_of(const nim_quotient *q, word w) {
    nim_element x = 0;
    for (size_t letter = 0; letter < sizeof w.powers; letter++)
        for (int i = 0; i < w.powers[letter]; i++)
            x = nim_quotient_multiply(q, x, nim_quotient_generator(q, letter));
    return x;
}

static bool holds(word whole, word part) {
    for (size_t letter = 0; letter < sizeof whole.powers; letter++)
        if (whole.powers[letter] < part.powers[letter])
            return false;
    return true;
}

/* Whether the last letter in which they differ occurs less often in `a`. */
static bool is_earlier(word a, word b) {
    for (size_t letter = sizeof a.powers; letter-- > 0;)
        if (a.powers[letter] != b.powers[letter])
            return a.powers[letter] < b.powers[letter];
    return false;
}

/* True relations that rewrite downwards, and leave as many words as there are elements. */
static void assert_presents(const nim_quotient *q) {
    static word sides[MAX_PAIRS], words[MAX_PAIRS];
    nim_quotient_summary found = nim_quotient_summarise(q);
    size_t relations = 0, count = 1;
    nim_text text = {0};
    for (nim_relation r = {0}; nim_quotient_next_relation(q, &r); nim_text_clear(&text)) {
        nim_quotient_format_relation(q, r, &text);
        const char *at = text.data;
        word left = sides[relations++] = read_word(&at), right = read_word(&at);
        assert_string_equal(at, "");
        assert_int_equal(element_of(q, left), element_of(q, right));
        assert_true(is_earlier(right, left));
    }
    words[0] = (word){0};
    for (size_t letter = 0; letter < found.generator_count; letter++) {
        for (size_t i = 0; i < count; i++) {
            word longer = words[i];
            longer.powers[letter]++;
            size_t r = 0;
            while (r < relations && !holds(longer, sides[r]))
                r++;
            if (r == relations)
                words[count++] = longer;
            assert_true(count <= found.order);
        }
    }
    assert_int_equal(count, found.order);
    for (size_t i = 0; i < found.order; i++, nim_text_clear(&text)) {
        nim_quotient_format_element(q, nim_quotient_element(q, i), &text);
        words[i] = read_word(&(const char *){text.data});
        assert_int_equal(element_of(q, words[i]), nim_quotient_element(q, i));
        assert_true(i == 0 || is_earlier(words[i - 1], words[i]));
    }
    nim_text_free(&text);
}

static void assert_every_generator_is_needed(const nim_quotient *q) {
    nim_quotient_summary found = nim_quotient_summarise(q);
    assert_true(found.order <= MAX_PAIRS);
    for (size_t left_out = 0; left_out < found.generator_count; left_out++) {
        nim_element made[MAX_PAIRS] = {0};
        bool is_made[MAX_PAIRS] = {true};
        for (size_t i = 0, count = 1; i < count; i++) {
            for (size_t letter = 0; letter < found.generator_count; letter++) {
                nim_element x =
                    nim_quotient_multiply(q, made[i], nim_quotient_generator(q, letter));
                if (letter == left_out || is_made[x])
                    continue;
                is_made[x] = true;
                made[count++] = x;
            }
        }
        assert_false(is_made[nim_quotient_generator(q, left_out)]);
    }
}

TEST(the_relations_present_the_monoid) {
    static const struct {
        const char *game;
        nim_size heap;
    } rows[] = {{"0.0", 9},    {"0.123", 99},  {"0.77", 99}, {"0.07", 33}, {"0.26", 25},
                {"0.264", 13}, {"grundy", 28}, {"nim", 20},  {"0.6", 16}};
    for (size_t i = 0; i < NIM_LENGTH(rows); i++) {
        nim_quotient *q = quotient_of(rows[i].game, rows[i].heap);
        assert_presents(q);
        assert_every_generator_is_needed(q);
        nim_quotient_free(q);
    }
}

TEST(so_they_do_in_random_games_with_no_generator_to_spare) {
    nim_random random = {6};
    for (int game = 0; game < 150; game++) {
        nim_quotient *q = quotient_within(random_octal_code(&random), 40, 300000);
        assert_presents(q);
        assert_every_generator_is_needed(q);
        nim_quotient_free(q);
    }
}
