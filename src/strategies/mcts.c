/* Monte Carlo tree search (UCT). Each playout walks down the tree by the most promising moves, adds
 * one position, plays on at random, and credits the result to the moves that it walked.
 *
 * Two additions suit Nim, where random play says little. Lines that reach the same position share
 * its node, and a node whose outcome is proved passes that on to its parents (MCTS-Solver). */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/moving.h"
#include "rules/table.h"
#include "strategies/builtin.h"
#include "strategies/thinking.h"

enum {
    MAX_CANDIDATES = 64,
    MAX_ROLLOUT = 100,   /* a longer random game is decided by a coin */
    MAX_EDGES = 1 << 21, /* the search stops at either of these */
    MAX_STORED_PILES = 1 << 23,
};

typedef struct {
    uint32_t first_pile, pile_count; /* its position, so that a walk need make no moves */
    uint32_t first_edge, visits;
    float curiosity; /* worked out a visit ahead, so that the walk never waits for it */
    uint8_t edge_count,
        tried;      /* no edges until a playout passes through; they are tried in order */
    bool complete;  /* the edges are all its moves, and not a sample */
    uint8_t proved; /* a nim_outcome, for the player to move */
} node;

typedef struct {
    uint32_t child;        /* once the move has been tried */
    uint32_t visits, wins; /* for the player who makes the move */
    float mean, doubt;     /* wins / visits, and 1 / sqrt(visits) */
} edge;

typedef struct {
    uint64_t playouts;

    nim_turn *turn;
    nim_position position; /* working space */
    nim_table index;       /* each position's node, plus 1 */
    node *nodes;
    nim_position piles; /* the nodes' positions, end to end */
    edge *edges;
    nim_move_list moves; /* one for each edge */
    uint32_t *path;      /* the edges that this playout has walked */
    size_t node_count, node_capacity, edge_capacity, path_capacity;
} mcts;

static nim_position position_at(const mcts *m, const node *n) {
    return (nim_position){.piles = m->piles.piles + n->first_pile, .count = n->pile_count};
}

/* The node of m->position, which is added if it is new. */
static nim_status find_node(mcts *m, uint32_t *number, nim_error *error) {
    uint32_t *entry;
    NIM_TRY(nim_table_entry(&m->index, m->turn->rules, &m->position, &entry, error));
    if (*entry == 0) {
        if (!NIM_RESERVE(m->nodes, m->node_capacity, m->node_count + 1))
            return NIM_OUT_OF_MEMORY(error);
        node *made = &m->nodes[m->node_count++];
        *made = (node){(uint32_t)m->piles.count, (uint32_t)m->position.count};
        for (size_t i = 0; i < m->position.count; i++)
            NIM_TRY(nim_position_add(&m->piles, m->position.piles[i], error));
        if (!nim_rules_can_move(m->turn->rules, &m->position))
            made->proved = nim_rules_misere(m->turn->rules) ? NIM_WIN : NIM_LOSS;
        *entry = (uint32_t)m->node_count;
    }
    *number = *entry - 1;
    return NIM_OK;
}

static nim_status expand(mcts *m, node *parent, nim_error *error) {
    size_t first = m->moves.count;
    nim_position position = position_at(m, parent);
    NIM_TRY(nim_list_candidates(m->turn->rules, &position, &m->turn->random, MAX_CANDIDATES,
                                &m->moves, &parent->complete, error));
    if (!NIM_RESERVE(m->edges, m->edge_capacity, m->moves.count))
        return NIM_OUT_OF_MEMORY(error);
    parent->first_edge = (uint32_t)first;
    parent->edge_count = (uint8_t)(m->moves.count - first);
    return NIM_OK;
}

/* Gives the parent's next edge its child. This may move the nodes. */
static nim_status try_edge(mcts *m, node *parent, nim_error *error) {
    uint32_t next = parent->first_edge + parent->tried++;
    nim_position position = position_at(m, parent);
    nim_move move;
    nim_move_list_get(&m->moves, next, &move);
    NIM_TRY(nim_position_assign(&m->position, &position, error));
    NIM_TRY(nim_make_move(m->turn->rules, &m->position, &move, error));
    m->edges[next] = (edge){0};
    return find_node(m, &m->edges[next].child, error);
}

/* UCB's sqrt(2 ln visits). The logarithm is a straight line between powers of two, which is close
 * enough, and unlike the C library's is the same on every machine. */
static float curiosity(uint32_t visits) {
    int whole = 31 - __builtin_clz(visits);
    float log2 = (float)(whole - 1) + (float)visits / (float)(UINT32_C(1) << whole);
    return sqrtf(2 * (float)M_LN2 * log2);
}

/* An edge not yet tried, or else the one with the best upper confidence bound that is not proved
 * to lose. On the way it sees whether the node is proved. */
static uint32_t select_edge(const mcts *m, node *parent) {
    uint32_t best = parent->first_edge, untried = best + parent->tried;
    float best_bound = -1, weight = parent->curiosity;
    parent->curiosity = curiosity(parent->visits + 1);
    unsigned replies = 0;
    for (uint32_t i = best; i < untried; i++) {
        const edge *e = &m->edges[i];
        static const float penalty[] = {[NIM_UNKNOWN] = 0, [NIM_WIN] = INFINITY, [NIM_LOSS] = 0};
        uint8_t reply = m->nodes[e->child].proved;
        float bonus = weight * e->doubt, bound = e->mean + bonus - penalty[reply];
        replies |= 1U << reply;
        best = bound > best_bound ? i : best;
        best_bound = bound > best_bound ? bound : best_bound;
    }
    if (replies & 1U << NIM_LOSS)
        parent->proved = NIM_WIN;
    else if (parent->tried < parent->edge_count)
        return untried;
    else if (replies == 1U << NIM_WIN && parent->complete)
        parent->proved = NIM_LOSS;
    return best;
}

/* Plays on at random, and says whether the player to move won. */
static nim_status roll_out(mcts *m, const node *leaf, bool *won, nim_error *error) {
    const nim_rules *rules = m->turn->rules;
    nim_position position = position_at(m, leaf);
    NIM_TRY(nim_position_assign(&m->position, &position, error));
    *won = nim_rules_misere(rules);
    for (int moves = 0; moves < MAX_ROLLOUT; moves++) {
        nim_move move;
        if (!nim_rules_sample_move(rules, &m->position, &m->turn->random, &move))
            return NIM_OK;
        NIM_TRY(nim_make_move(rules, &m->position, &move, error));
        *won = !*won;
    }
    *won = nim_random_below(&m->turn->random, 2);
    return NIM_OK;
}

static void credit(edge *e, bool won) {
    e->wins += won;
    float share = 1 / (float)++e->visits;
    e->mean = (float)e->wins * share;
    e->doubt = sqrtf(share);
}

static nim_status play_out(mcts *m, nim_error *error) {
    size_t depth = 0;
    node *here = &m->nodes[0];
    while (here->proved == NIM_UNKNOWN && (here->visits++ > 0 || depth == 0)) {
        if (here->edge_count == 0)
            NIM_TRY(expand(m, here, error));
        uint32_t chosen = select_edge(m, here);
        if (here->proved != NIM_UNKNOWN)
            break;
        if (chosen == here->first_edge + here->tried)
            NIM_TRY(try_edge(m, here, error));
        if (!NIM_RESERVE(m->path, m->path_capacity, depth + 1))
            return NIM_OUT_OF_MEMORY(error);
        m->path[depth++] = chosen;
        here = &m->nodes[m->edges[chosen].child];
    }
    bool won = here->proved == NIM_WIN;
    if (here->proved == NIM_UNKNOWN)
        NIM_TRY(roll_out(m, here, &won, error));
    while (depth-- > 0)
        credit(&m->edges[m->path[depth]], won = !won);
    return NIM_OK;
}

static bool is_done(const mcts *m) {
    return m->nodes[0].proved != NIM_UNKNOWN || m->moves.count > MAX_EDGES ||
           m->piles.count > MAX_STORED_PILES;
}

/* A proved win first and a proved loss last; otherwise the move that was tried most. */
static uint64_t merit(const mcts *m, const edge *e) {
    nim_outcome reply = m->nodes[e->child].proved;
    uint64_t rank = reply == NIM_LOSS ? 2 : reply == NIM_UNKNOWN;
    return rank << 32 | e->visits;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    if (!nim_is_worth_thinking(turn))
        return nim_random_strategy.choose(NULL, turn, move, error);
    mcts *m = state;
    m->turn = turn;
    m->node_count = m->piles.count = m->moves.count = 0;
    nim_table_clear(&m->index);
    uint32_t root;
    NIM_TRY(nim_position_assign(&m->position, turn->position, error));
    NIM_TRY(find_node(m, &root, error));

    uint64_t playouts = nim_scale_budget(m->playouts, turn->position);
    for (turn->effort = 0; turn->effort < playouts && !is_done(m); turn->effort++)
        NIM_TRY(play_out(m, error));

    uint32_t best = 0;
    for (uint32_t i = 1; i < m->nodes[0].tried; i++)
        if (merit(m, &m->edges[i]) > merit(m, &m->edges[best]))
            best = i;
    nim_move_list_get(&m->moves, best, move);
    return NIM_OK;
}

static nim_status create(void **state, const uint64_t *options, nim_error *error) {
    mcts *m = *state = malloc(sizeof *m);
    if (!m)
        return NIM_OUT_OF_MEMORY(error);
    *m = (mcts){.playouts = options[0]};
    return NIM_OK;
}

static void destroy(void *state) {
    mcts *m = state;
    nim_position_free(&m->position);
    nim_position_free(&m->piles);
    nim_table_free(&m->index);
    nim_move_list_free(&m->moves);
    free(m->nodes);
    free(m->edges);
    free(m->path);
    free(m);
}

const nim_strategy nim_mcts_strategy = {
    .name = "mcts",
    .summary = "Monte Carlo tree search: plays many games at random, and favours what won.",
    .tradeoff = "More playouts are slower and surer. Exact in small games, weak in large ones.",
    .options = {{"playouts", "the most games to simulate for one move", 5000, 1, 100000000}},
    .create = create,
    .choose = choose,
    .destroy = destroy,
};
