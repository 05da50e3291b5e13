#include "support/oracle.h"

#include <stdlib.h>
#include <string.h>

#include "support/check.h"

enum {
    MAX_PILES = 64,
    BUCKETS = 1 << 16,
};

typedef struct {
    size_t count;
    uint16_t piles[MAX_PILES];
} board;

typedef struct memory {
    struct memory *next;
    board key;
    oracle_verdict verdict;
} memory;

typedef struct {
    size_t count;
    oracle_option *items;
} option_list;

typedef void move_lister(oracle *o, const board *b, option_list *list);

struct oracle {
    char *detail; /* the take set, the code or K */
    bool misere, is_staircase;
    move_lister *list_moves;
    option_list asked;
    memory *buckets[BUCKETS];
};

static oracle_verdict judge(oracle *o, const board *b);

static void *checked(void *allocation) {
    if (!allocation)
        abort();
    return allocation;
}

static board after_move(const oracle *o, board b, const nim_move *move) {
    for (const nim_part *part = move->parts; part < move->parts + move->count; part++) {
        b.piles[part->index] -= (uint16_t)(part->take + part->left);
        if (o->is_staircase && part->index > 0)
            b.piles[part->index - 1] += (uint16_t)part->take;
        if (part->left) {
            assert_true(b.count < MAX_PILES);
            b.piles[b.count++] = (uint16_t)part->left;
        }
    }
    return b;
}

static void add_move(oracle *o, const board *b, const nim_move *move, option_list *list) {
    board after = after_move(o, *b, move);
    if ((list->count & (list->count + 1)) == 0)
        list->items = checked(realloc(list->items, (2 * list->count + 1) * sizeof *list->items));
    list->items[list->count++] = (oracle_option){*move, judge(o, &after)};
}

static void add(oracle *o, const board *b, size_t i, unsigned take, unsigned left,
                option_list *list) {
    add_move(o, b, &(nim_move){1, {{i, take, left}}}, list);
}

static bool is_prime(unsigned n) {
    for (unsigned d = 2; d * d <= n; d++)
        if (n % d == 0)
            return false;
    return n > 1;
}

static bool is_square(unsigned long n) {
    unsigned long root = 0;
    while (root * root < n)
        root++;
    return root * root == n;
}

static bool may_take(char *set, unsigned take, unsigned pile) {
    if (strcmp(set, "any") == 0)
        return true;
    if (strcmp(set, "half") == 0)
        return 2 * take <= pile || pile == 1;
    if (strcmp(set, "squares") == 0)
        return is_square(take);
    if (strcmp(set, "primes") == 0)
        return is_prime(take);
    if (strcmp(set, "fibonacci") == 0)
        return is_square(5UL * take * take + 4) || is_square(5UL * take * take - 4);
    if (strcmp(set, "powers-of-2") == 0)
        return __builtin_popcount(take) == 1;
    do {
        unsigned long long least = strtoull(set, &set, 10);
        unsigned long long most = *set == '-' ? strtoull(set + 1, &set, 10) : least;
        if (least <= take && take <= most)
            return true;
    } while (*set++ == ',');
    return false;
}

static void take_moves(oracle *o, const board *b, option_list *list) {
    for (size_t i = 0; i < b->count; i++)
        for (unsigned take = 1; take <= b->piles[i]; take++)
            if (o->is_staircase || may_take(o->detail, take, b->piles[i]))
                add(o, b, i, take, 0, list);
}

static void octal_moves(oracle *o, const board *b, option_list *list) {
    for (size_t i = 0; i < b->count; i++) {
        for (unsigned take = 0; take <= b->piles[i] && take + 1 < strlen(o->detail); take++) {
            int digit = o->detail[take ? take + 1 : 0] - '0';
            unsigned rest = b->piles[i] - take;
            if (digit & (rest ? 2 : 1))
                add(o, b, i, take, 0, list);
            for (unsigned left = 1; digit & 4 && 2 * left <= rest; left++)
                add(o, b, i, take, left, list);
        }
    }
}

static void grundy_moves(oracle *o, const board *b, option_list *list) {
    for (size_t i = 0; i < b->count; i++)
        for (unsigned left = 1; 2 * left < b->piles[i]; left++)
            add(o, b, i, 0, left, list);
}

static void lasker_moves(oracle *o, const board *b, option_list *list) {
    for (size_t i = 0; i < b->count; i++) {
        for (unsigned left = 1; 2 * left <= b->piles[i]; left++)
            add(o, b, i, 0, left, list);
        for (unsigned take = 1; take <= b->piles[i]; take++)
            add(o, b, i, take, 0, list);
    }
}

static void wythoff_moves(oracle *o, const board *b, option_list *list) {
    for (size_t i = 0; i < b->count; i++) {
        for (unsigned take = 1; take <= b->piles[i]; take++) {
            add(o, b, i, take, 0, list);
            if (i == 0 && b->count == 2 && take <= b->piles[1])
                add_move(o, b, &(nim_move){2, {{0, take, 0}, {1, take, 0}}}, list);
        }
    }
}

/* Every way to add piles from `first` on to the move. */
static void extend(oracle *o, const board *b, size_t first, nim_move *move, option_list *list) {
    if (move->count == strtoul(o->detail, NULL, 10))
        return;
    for (size_t i = first; i < b->count; i++) {
        for (unsigned take = 1; take <= b->piles[i]; take++) {
            move->parts[move->count++] = (nim_part){i, take, 0};
            add_move(o, b, move, list);
            extend(o, b, i + 1, move, list);
            move->count--;
        }
    }
}

static void moore_moves(oracle *o, const board *b, option_list *list) {
    extend(o, b, 0, &(nim_move){0}, list);
}

static oracle_verdict sum_up(const oracle *o, const option_list *list) {
    oracle_verdict verdict = {.wins = list->count == 0 && o->misere};
    unsigned fastest_win = UINT32_MAX, slowest_loss = 0;
    bool *has_value = checked(calloc(list->count + 1, sizeof *has_value));
    for (size_t i = 0; i < list->count; i++) {
        oracle_verdict after = list->items[i].after;
        verdict.wins |= !after.wins;
        if (!after.wins && after.distance + 1 < fastest_win)
            fastest_win = after.distance + 1;
        if (after.distance + 1 > slowest_loss)
            slowest_loss = after.distance + 1;
        if (after.nim_value < list->count)
            has_value[after.nim_value] = true;
    }
    verdict.distance = verdict.wins && list->count ? fastest_win : slowest_loss;
    while (has_value[verdict.nim_value])
        verdict.nim_value++;
    free(has_value);
    return verdict;
}

/* Except on a staircase, neither the order of the piles nor an empty one matters. */
static board key_for(const oracle *o, const board *b) {
    if (o->is_staircase)
        return *b;
    board key = {0};
    for (size_t i = 0; i < b->count; i++) {
        if (b->piles[i] == 0)
            continue;
        size_t place = key.count++;
        for (; place > 0 && key.piles[place - 1] > b->piles[i]; place--)
            key.piles[place] = key.piles[place - 1];
        key.piles[place] = b->piles[i];
    }
    return key;
}

static oracle_verdict judge(oracle *o, const board *b) {
    board key = key_for(o, b);
    uint32_t hash = 0;
    for (size_t i = 0; i < key.count; i++)
        hash = (hash + key.piles[i] + 1) * 2654435761U;
    memory **bucket = &o->buckets[hash >> 16];
    for (const memory *m = *bucket; m; m = m->next)
        if (m->key.count == key.count &&
            memcmp(m->key.piles, key.piles, key.count * sizeof *key.piles) == 0)
            return m->verdict;

    option_list list = {0};
    o->list_moves(o, &key, &list);
    memory *m = checked(malloc(sizeof *m));
    *m = (memory){*bucket, key, sum_up(o, &list)};
    *bucket = m;
    free(list.items);
    return m->verdict;
}

oracle *oracle_new(const char *rules) {
    static const struct {
        const char *prefix;
        move_lister *list_moves;
    } games[] = {
        {"take=", take_moves},          {"octal=", octal_moves}, {"game=grundy", grundy_moves},
        {"game=lasker", lasker_moves},  {"moore=", moore_moves}, {"game=wythoff", wythoff_moves},
        {"game=staircase", take_moves},
    };
    oracle *o = checked(calloc(1, sizeof *o));
    o->misere = strstr(rules, "last=loses") != NULL;
    o->is_staircase = strstr(rules, "staircase") != NULL;
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        size_t length = strlen(games[i].prefix);
        if (strncmp(rules, games[i].prefix, length) == 0) {
            o->detail = checked(strndup(rules + length, strcspn(rules + length, " ")));
            o->list_moves = games[i].list_moves;
            return o;
        }
    }
    fail_msg("the oracle does not know the rules '%s'", rules);
    return o;
}

void oracle_free(oracle *o) {
    for (size_t i = 0; i < BUCKETS; i++) {
        for (memory *m = o->buckets[i], *next; m; m = next) {
            next = m->next;
            free(m);
        }
    }
    free(o->asked.items);
    free(o->detail);
    free(o);
}

static board board_of(const nim_position *position) {
    board b = {.count = position->count};
    assert_true(b.count <= MAX_PILES);
    for (size_t i = 0; i < b.count; i++) {
        assert_true(position->piles[i] <= UINT16_MAX);
        b.piles[i] = (uint16_t)position->piles[i];
    }
    return b;
}

oracle_verdict oracle_judge(oracle *o, const nim_position *position) {
    board b = board_of(position);
    return judge(o, &b);
}

const oracle_option *oracle_options(oracle *o, const nim_position *position, size_t *count) {
    board b = board_of(position);
    o->asked.count = 0;
    o->list_moves(o, &b, &o->asked);
    *count = o->asked.count;
    return o->asked.items;
}
