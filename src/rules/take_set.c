#include "rules/take_set.h"

#include <inttypes.h>

#include "base/error.h"
#include "rules/numbers.h"
#include "rules/one_pile.h"

/* How many ranges start at or below `take`. */
static size_t ranges_up_to(const nim_rules *rules, nim_size take) {
    size_t low = 0, high = nim_take_set_range_count(rules);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (nim_take_set_range(rules, middle).least <= take)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

nim_size nim_take_set_largest(const nim_rules *rules, nim_size most) {
    if (nim_take_set_kind(rules) == NIM_SET_SQUARES) {
        nim_size root = nim_square_root(most);
        return root * root;
    }
    if (nim_take_set_kind(rules) == NIM_SET_PRIMES) {
        while (most && !nim_is_prime(most))
            most--;
        return most;
    }
    size_t count = ranges_up_to(rules, most);
    nim_size top = count ? nim_take_set_range(rules, count - 1).most : 0;
    return top < most ? top : most;
}

bool nim_take_set_has(const nim_rules *rules, nim_size take) {
    if (nim_take_set_kind(rules) == NIM_SET_PRIMES)
        return nim_is_prime(take);
    return take && nim_take_set_largest(rules, take) == take;
}

nim_size nim_take_set_next(const nim_rules *rules, nim_size take) {
    if (nim_take_set_kind(rules) == NIM_SET_SQUARES) {
        nim_size root = nim_square_root(take) + 1;
        take = root * root;
    } else if (nim_take_set_kind(rules) == NIM_SET_PRIMES) {
        while (!nim_is_prime(++take)) {
        }
    } else {
        size_t count = ranges_up_to(rules, take);
        if (count && take < nim_take_set_range(rules, count - 1).most)
            return take + 1;
        return count < nim_take_set_range_count(rules) ? nim_take_set_range(rules, count).least : 0;
    }
    return take <= NIM_MAX_STONES ? take : 0;
}

static void describe(const nim_rules *rules, nim_text *text) {
    nim_text_add(text, "Take ");
    nim_take_set_describe(rules, text);
    nim_text_add(text, " from one pile");
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    (void)position;
    nim_size take = move->parts[0].take;
    if (nim_take_set_has(rules, take))
        return NIM_OK;
    nim_text allowed = {0};
    nim_take_set_describe(rules, &allowed);
    nim_error_set(error, "you cannot take %" PRIu64 ": a move takes %s", take,
                  allowed.failed ? "another number" : allowed.data);
    nim_text_free(&allowed);
    return NIM_BAD_INPUT;
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    part->take = nim_take_set_next(rules, part->take);
    return part->take && part->take <= pile;
}

/* Primes are not counted: every number has a ticket, and at worst one in 44 is prime. */
static nim_wide tickets(const nim_rules *rules, nim_size pile) {
    if (nim_take_set_kind(rules) == NIM_SET_SQUARES)
        return nim_square_root(pile);
    if (nim_take_set_kind(rules) == NIM_SET_PRIMES)
        return pile < 2 ? 0 : pile;
    nim_size total = 0;
    for (size_t i = ranges_up_to(rules, pile); i-- > 0;) {
        nim_range range = nim_take_set_range(rules, i);
        total += (range.most < pile ? range.most : pile) - range.least + 1;
    }
    return total;
}

static bool draw(const nim_rules *rules, nim_size pile, nim_wide ticket, nim_part *part) {
    (void)pile;
    nim_size nth = (nim_size)ticket + 1;
    if (nim_take_set_kind(rules) == NIM_SET_SQUARES) {
        part->take = nth * nth;
        return true;
    }
    if (nim_take_set_kind(rules) == NIM_SET_PRIMES)
        return nim_is_prime(part->take = nth);
    for (size_t i = 0;; i++) {
        nim_range range = nim_take_set_range(rules, i);
        part->take = range.least + nth - 1;
        if (part->take <= range.most)
            return true;
        nth = part->take - range.most;
    }
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    part->take = nim_take_set_largest(rules, pile);
    return part->take > 0;
}

static const nim_pile_moves pile_moves = {next, tickets, draw, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_take_set_family = {
    .prefix = "take=",
    .traits = {.max_parts = 1},
    .parse = nim_take_set_parse,
    .format = nim_take_set_format,
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
