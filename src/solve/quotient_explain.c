/* The quotient method, as it would go on a board. */
#include <inttypes.h>

#include "solve/quotient.h"
#include "solve/steps.h"

enum {
    MAX_LOSING_SHOWN = 30
};

static void add_element(nim_explanation *e, const nim_quotient *q, nim_element x,
                        void (*add)(nim_explanation *, const char *, ...)) {
    nim_text name = {0};
    nim_quotient_format_element(q, x, &name);
    add(e, "%s", nim_text_string(&name));
    e->failed |= name.failed;
    nim_text_free(&name);
}

static void add_theory(const nim_quotient *q, nim_explanation *e) {
    nim_quotient_summary summary = nim_quotient_summarise(q);
    nim_add_step(e, NIM_TOPIC_THEORY, "Use the misère quotient",
                 "Nim values need not decide misère play in this game. Its quotient does: each "
                 "pile stands for an element of a monoid, and a position for their product. ");
    if (summary.complete)
        nim_add_text(e,
                     "The monoid has order %" PRIu32 ", and from size %" PRIu64
                     " on the piles' elements are proved to repeat every %" PRIu64 " stones.",
                     summary.order, summary.preperiod, summary.period);
    else
        nim_add_text(e, "For piles up to %" PRIu64 " the monoid has order %" PRIu32 ".",
                     summary.last_heap, summary.order);
    nim_add_text(e, " 'nimsum quotient' prints its relations.");
}

static void add_elements(const nim_quotient *q, const nim_position *position, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_VALUES, "Multiply the piles' elements",
                 "The relations bring the product to its simplest form.");
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, "stones", NIM_COLUMN_NUMBER);
    nim_add_column(e, "element", NIM_COLUMN_TEXT);
    for (size_t i = 0; i < nim_piles_shown(position); i++) {
        nim_add_pile_row(e, i, NIM_ROW_PLAIN);
        nim_add_number(e, position->piles[i]);
        add_element(e, q, nim_quotient_value(q, position->piles[i]), nim_add_cell);
    }
    if (nim_add_hidden_piles_row(e, position))
        nim_add_cell(e, "likewise");
    nim_add_row(e, NIM_ROW_SUM, "product");
    nim_add_cell(e, "%s", "");
    add_element(e, q, nim_product_of(q, position), nim_add_cell);
}

static void add_portion(const nim_quotient *q, const nim_answer *answer, nim_explanation *e) {
    uint32_t count = nim_quotient_summarise(q).losing_count;
    nim_add_step(e, NIM_TOPIC_ENDING, "Look it up in the P-portion",
                 "A position is lost exactly when its product is in the P-portion");
    if (count > MAX_LOSING_SHOWN)
        nim_add_text(e, ", a set of %" PRIu32 " elements", count);
    const char *joint = ": ";
    for (size_t i = 0; count <= MAX_LOSING_SHOWN && i < q->verified.order; i++) {
        nim_element x = nim_quotient_element(q, i);
        if (nim_quotient_is_losing(q, x)) {
            nim_add_text(e, "%s", joint);
            add_element(e, q, x, nim_add_text);
            joint = ", ";
        }
    }
    nim_add_text(e, ". This product is %s.", answer->outcome == NIM_LOSS ? "there" : "not there");
}

static nim_element product_after(const nim_quotient *q, const nim_position *position,
                                 const nim_part *part) {
    nim_element product = nim_quotient_value(q, part->left);
    for (size_t i = 0; i < position->count; i++) {
        nim_size pile = position->piles[i] - (i == part->index ? part->take + part->left : 0);
        product = nim_quotient_multiply(q, product, nim_quotient_value(q, pile));
    }
    return product;
}

static void add_moves(const nim_quotient *q, const nim_position *position, const nim_answer *answer,
                      nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_MOVES, "Find the winning moves",
                 "A move wins if it leaves a product in the P-portion.%s",
                 answer->more_moves ? " These are the first such moves." : "");
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, "leaves", NIM_COLUMN_TEXT);
    nim_add_column(e, "move", NIM_COLUMN_TEXT);
    for (size_t i = 0; i < answer->winning_moves.count; i++) {
        nim_move move;
        nim_move_list_get(&answer->winning_moves, i, &move);
        nim_add_pile_row(e, move.parts[0].index, NIM_ROW_WINNING);
        add_element(e, q, product_after(q, position, move.parts), nim_add_cell);
        nim_add_move(e, q->rules, &move);
    }
}

void nim_explain_by_quotient(const nim_quotient *q, const nim_position *position,
                             const nim_answer *answer, nim_explanation *e) {
    add_theory(q, e);
    add_elements(q, position, e);
    add_portion(q, answer, e);
    if (answer->winning_moves.count > 0)
        add_moves(q, position, answer, e);
}
