/* Monte Carlo tree search (UCT). Each playout walks down the tree by the most promising moves, adds
 * one position, plays on at random, and credits the result to the moves that it walked.
 *
 * Two additions suit Nim, where random play says little. Lines that reach the same position share
 * its node, and a node whose outcome is proved passes that on to its parents (MCTS-Solver). */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/table.h"
#include "strategies/builtin.h"
#include "strategies/thinking.h"

enum {
    MAX_CANDIDATES = 64,
    MAX_ROLLOUT = 100, /* a longer random game is decided by a coin */
    MAX_EDGES = 1 << 21,
};

typedef struct {
    uint32_t first_edge, edge_count; /* no edges until a playout passes through */
    uint32_t visits;
    bool complete;      /* the edges are all its moves, and not a sample */
    nim_outcome proved; /* for the player to move */
} node;

typedef struct {
    uint32_t child;        /* the node's index plus 1, once the move has been tried */
    uint32_t visits, wins; /* for the player who makes the move */
} edge;

typedef struct {
    uint64_t playouts;

    nim_turn *turn;
    nim_position position;
    nim_table index; /* each position's node, plus 1 */
    node *nodes;
    edge *edges;
    nim_move_list moves; /* one for each edge */
    uint32_t *path;      /* the edges that this playout has walked */
    size_t node_count, node_capacity, edge_capacity, path_capacity;
} mcts;

static nim_status find_node(mcts *m, uint32_t *number, nim_error *error) {
    uint32_t *entry;
    NIM_TRY(nim_table_entry(&m->index, m->turn->rules, &m->position, &entry, error));
    if (*entry == 0) {
        if (!NIM_RESERVE(m->nodes, m->node_capacity, m->node_count + 1))
            return NIM_OUT_OF_MEMORY(error);
        node *made = &m->nodes[m->node_count++];
        *made = (node){0};
        if (!nim_rules_can_move(m->turn->rules, &m->position))
            made->proved = nim_rules_misere(m->turn->rules) ? NIM_WIN : NIM_LOSS;
        *entry = (uint32_t)m->node_count;
    }
    *number = *entry;
    return NIM_OK;
}

static nim_status expand(mcts *m, node *parent, nim_error *error) {
    size_t first = m->moves.count;
    NIM_TRY(nim_list_candidates(m->turn->rules, &m->position, &m->turn->random, MAX_CANDIDATES,
                                &m->moves, &parent->complete, error));
    if (!NIM_RESERVE(m->edges, m->edge_capacity, m->moves.count))
        return NIM_OUT_OF_MEMORY(error);
    for (size_t i = first; i < m->moves.count; i++)
        m->edges[i] = (edge){0};
    parent->first_edge = (uint32_t)first;
    parent->edge_count = (uint32_t)(m->moves.count - first);
    return NIM_OK;
}

/* What is proved of a move, for the player who must answer it. */
static nim_outcome proved_after(const mcts *m, const edge *e) {
    return e->child ? m->nodes[e->child - 1].proved : NIM_UNKNOWN;
}

/* The edge with the best upper confidence bound. On the way it sees whether the node is proved. */
static uint32_t select_edge(mcts *m, node *parent) {
    uint32_t best = parent->first_edge;
    float best_bound = -1, doubt = 2 * logf((float)parent->visits + 1);
    for (uint32_t i = best; i < parent->first_edge + parent->edge_count; i++) {
        const edge *e = &m->edges[i];
        nim_outcome reply = proved_after(m, e);
        if (reply == NIM_LOSS) {
            parent->proved = NIM_WIN;
            return i;
        }
        if (reply == NIM_WIN)
            continue;
        float n = (float)e->visits;
        float bound = e->visits ? (float)e->wins / n + sqrtf(doubt / n) : INFINITY;
        if (bound > best_bound) {
            best_bound = bound;
            best = i;
        }
    }
    if (best_bound < 0 && parent->complete)
        parent->proved = NIM_LOSS;
    return best;
}

/* Plays on at random, and says whether the player to move won. */
static nim_status roll_out(mcts *m, bool *won, nim_error *error) {
    const nim_rules *rules = m->turn->rules;
    *won = nim_rules_misere(rules);
    for (int moves = 0; moves < MAX_ROLLOUT; moves++) {
        nim_move move;
        if (!nim_rules_sample_move(rules, &m->position, &m->turn->random, &move))
            return NIM_OK;
        NIM_TRY(nim_rules_apply(rules, &m->position, &move, error));
        *won = !*won;
    }
    *won = nim_random_below(&m->turn->random, 2);
    return NIM_OK;
}

static nim_status walk(mcts *m, uint32_t chosen, size_t depth, nim_error *error) {
    if (!NIM_RESERVE(m->path, m->path_capacity, depth + 1))
        return NIM_OUT_OF_MEMORY(error);
    m->path[depth] = chosen;
    nim_move move;
    nim_move_list_get(&m->moves, chosen, &move);
    NIM_TRY(nim_rules_apply(m->turn->rules, &m->position, &move, error));
    /* A node's moves name piles by number, so all who share it must put them in one order. */
    nim_position_normalise(m->turn->rules, &m->position);
    return m->edges[chosen].child ? NIM_OK : find_node(m, &m->edges[chosen].child, error);
}

static nim_status play_out(mcts *m, nim_error *error) {
    NIM_TRY(nim_position_assign(&m->position, m->turn->position, error));
    size_t depth = 0;
    node *here = &m->nodes[0];
    while (here->proved == NIM_UNKNOWN && (here->visits++ > 0 || depth == 0)) {
        if (here->edge_count == 0) {
            if (m->moves.count > MAX_EDGES)
                break;
            NIM_TRY(expand(m, here, error));
        }
        uint32_t chosen = select_edge(m, here);
        if (here->proved != NIM_UNKNOWN)
            break;
        NIM_TRY(walk(m, chosen, depth++, error));
        here = &m->nodes[m->edges[chosen].child - 1];
    }
    bool won = here->proved == NIM_WIN;
    if (here->proved == NIM_UNKNOWN)
        NIM_TRY(roll_out(m, &won, error));
    while (depth-- > 0) {
        won = !won;
        m->edges[m->path[depth]].visits++;
        m->edges[m->path[depth]].wins += won;
    }
    return NIM_OK;
}

/* A proved win first and a proved loss last; otherwise the move that was tried most. */
static uint64_t merit(const mcts *m, const edge *e) {
    nim_outcome reply = proved_after(m, e);
    uint64_t rank = reply == NIM_LOSS ? 2 : reply == NIM_UNKNOWN;
    return rank << 32 | e->visits;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    if (turn->position->count > NIM_MAX_PILES_TO_THINK)
        return nim_random_strategy.choose(NULL, turn, move, error);
    mcts *m = state;
    m->turn = turn;
    m->node_count = m->moves.count = 0;
    nim_table_clear(&m->index);
    uint32_t root;
    NIM_TRY(nim_position_assign(&m->position, turn->position, error));
    NIM_TRY(find_node(m, &root, error));

    uint64_t playouts = nim_scale_budget(m->playouts, turn->position);
    for (turn->effort = 0; turn->effort < playouts && !m->nodes[0].proved; turn->effort++)
        NIM_TRY(play_out(m, error));

    uint32_t best = 0;
    for (uint32_t i = 1; i < m->nodes[0].edge_count; i++)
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
