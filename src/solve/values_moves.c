#include "solve/values_moves.h"

#include "base/error.h"
#include "rules/grundy.h"
#include "rules/octal.h"

typedef struct {
    const nim_values *values;
    const nim_position *takes;
    size_t index;
    nim_size pile;
    uint64_t target;
    nim_move_sink *sink;
} quest;

static bool offer(const quest *q, nim_size take, nim_size left) {
    nim_move move;
    nim_move_set(&move, q->index, take, left);
    return nim_sink_offer(q->sink, &move);
}

static bool offer_takes(const quest *q, nim_size least, nim_size most) {
    for (nim_size take = least; take <= most; take++)
        if (!offer(q, take, 0))
            return false;
    return true;
}

/* With takes from a to b, the heaps of one value come in stretches of a, one to each period. The
 * takes cannot reach two of them. */
static bool offer_from_run(const quest *q, nim_range run) {
    nim_size period = run.least + run.most;
    if (q->pile < run.least || q->target > (period - 1) / run.least)
        return true;
    nim_size first = q->target * run.least, top = q->pile - run.least;
    if (top < first)
        return true;
    nim_size length = period - first < run.least ? period - first : run.least;
    nim_size start = top - (top - first) % period;
    nim_size end = top - start < length ? top : start + length - 1;
    return offer_takes(q, q->pile - end, q->pile - start < run.most ? q->pile - start : run.most);
}

nim_status nim_list_takes(const nim_rules *rules, nim_size pile, nim_position *takes,
                          nim_error *error) {
    if (!nim_is_take_set(rules) || nim_take_set_range_count(rules) > 0)
        return NIM_OK;
    for (nim_size last = takes->count ? takes->piles[takes->count - 1] : 0; last <= pile;)
        NIM_TRY(nim_position_add(takes, last = nim_take_set_next(rules, last), error));
    return NIM_OK;
}

static bool offer_from_list(const quest *q) {
    for (const nim_size *take = q->takes->piles; *take <= q->pile; take++)
        if (nim_values_at(q->values, q->pile - *take) == q->target && !offer(q, *take, 0))
            return false;
    return true;
}

static bool offer_from_set(const quest *q) {
    const nim_rules *rules = q->values->rules;
    for (nim_size take = 0; (take = nim_take_set_next(rules, take)) && take <= q->pile;)
        if (nim_values_at(q->values, q->pile - take) == q->target && !offer(q, take, 0))
            return false;
    return true;
}

/* Once both parts are past the preperiod the splits repeat, so a whole period without a winning
 * one is the end of them. */
static bool offer_splits(const quest *q, nim_size take, bool unequal) {
    const nim_values *values = q->values;
    nim_size stones = q->pile - take, last_found = 0;
    nim_size repeats_from = values->preperiod;
    for (nim_size left = 1; 2 * left + unequal <= stones; left++) {
        nim_size barren_from = last_found > repeats_from ? last_found : repeats_from;
        if (values->period && left > barren_from + values->period)
            break;
        if ((nim_values_at(values, left) ^ nim_values_at(values, stones - left)) != q->target)
            continue;
        if (!offer(q, take, left))
            return false;
        last_found = left;
    }
    return true;
}

static bool offer_from_code(const quest *q) {
    const nim_rules *rules = q->values->rules;
    for (nim_size take = 0; take <= nim_octal_length(rules) && take <= q->pile; take++) {
        unsigned digit = nim_octal_digit(rules, take);
        if (digit & (take == q->pile ? NIM_OCTAL_NO_PILE : NIM_OCTAL_ONE_PILE) &&
            nim_values_at(q->values, q->pile - take) == q->target && !offer(q, take, 0))
            return false;
        if (digit & NIM_OCTAL_TWO_PILES && !offer_splits(q, take, false))
            return false;
    }
    return true;
}

bool nim_offer_moves_to_value(const nim_values *values, const nim_position *takes, size_t index,
                              nim_size pile, uint64_t target, nim_move_sink *sink) {
    const quest q = {values, takes, index, pile, target, sink};
    if (target == nim_values_at(values, pile))
        return true;
    if (values->form.run.least)
        return offer_from_run(&q, values->form.run);
    if (nim_is_take_set(values->rules))
        return takes->count ? offer_from_list(&q) : offer_from_set(&q);
    return nim_is_grundy(values->rules) ? offer_splits(&q, 0, true) : offer_from_code(&q);
}
