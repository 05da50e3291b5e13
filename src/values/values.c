/* Runs a game's generator step by step, within the limits, and watches for a period. */
#include "values/values.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/limits.h"
#include "rules/grundy.h"
#include "rules/octal.h"

enum {
    FIRST_SEARCH = 32,
    /* A hunt spends one part in so many of its effort, and the rest only if heaps are cheap. */
    TRIAL_SHARE = 8,
    CHEAP_HEAP = 750, /* in effort */
};

static const nim_generator *generator_for(const nim_rules *rules) {
    if (nim_is_octal(rules) || nim_is_grundy(rules))
        return &nim_split_generator;
    return nim_is_take_set(rules) ? &nim_take_generator : &nim_move_generator;
}

bool nim_rules_have_values(const nim_rules *rules) {
    nim_traits traits = nim_rules_traits(rules);
    return traits.max_parts == 1 && !traits.descends && !traits.ordered;
}

bool nim_values_are_quick(const nim_rules *rules) {
    return generator_for(rules) != &nim_move_generator || nim_closed_form_of(rules).value;
}

nim_status nim_values_new(nim_values **values, const nim_rules *rules, const nim_limits *limits,
                          nim_error *error) {
    *values = NULL;
    if (!nim_rules_have_values(rules))
        return NIM_REJECT(error, "in this game the piles act on each other, so a heap has no nim "
                                 "value of its own; 'nimsum solve' answers whole positions");
    nim_values *made = calloc(1, sizeof *made);
    if (!made || nim_rules_clone(&made->rules, rules, error) != NIM_OK) {
        free(made);
        return NIM_OUT_OF_MEMORY(error);
    }
    made->limits = limits ? *limits : nim_default_limits();
    made->form = nim_closed_form_of(rules);
    made->loom = (nim_loom){
        .rules = made->rules,
        .threads = made->limits.threads,
        .kernel = nim_kernel_at(0),
        .sequence = {.width = 1, .max_bytes = made->limits.memory_bytes},
    };
    if (!made->form.value) {
        made->generator = generator_for(rules);
        made->rule = made->generator->proof_rule(rules);
    }
    *values = made;
    return NIM_OK;
}

static void drop_state(nim_values *values) {
    if (values->loom.state)
        values->generator->release(values->loom.state);
    values->loom.state = NULL;
}

void nim_values_free(nim_values *values) {
    if (!values)
        return;
    drop_state(values);
    free(values->loom.sequence.data);
    nim_rules_free(values->rules);
    free(values);
}

static void search(nim_values *values) {
    const nim_sequence *sequence = &values->loom.sequence;
    if (values->period || values->searched == sequence->count)
        return;
    values->searched = sequence->count;
    if (nim_prove_period(sequence, values->rule, &values->period, &values->preperiod))
        drop_state(values);
}

/* A search reads the whole sequence, so searches grow further apart. */
static size_t next_search(const nim_values *values) {
    return values->searched + values->searched / 4 + FIRST_SEARCH;
}

static nim_status step(nim_values *values, nim_size last_heap, nim_error *error) {
    size_t due = next_search(values);
    size_t count = last_heap < due ? (size_t)last_heap + 1 : due;
    nim_status status = values->generator->advance(&values->loom, count, error);
    if (status != NIM_OK)
        drop_state(values);
    if (values->loom.sequence.count >= due)
        search(values);
    return status;
}

static nim_status extend(nim_values *values, nim_size last_heap, uint64_t effort,
                         nim_error *error) {
    if (last_heap > NIM_MAX_STONES)
        last_heap = NIM_MAX_STONES;
    if (last_heap > values->asked)
        values->asked = last_heap;
    double deadline = nim_clock() + (double)values->limits.seconds;
    values->out_of_time = false;
    while (nim_values_known(values) <= last_heap) {
        size_t count = values->loom.sequence.count;
        values->out_of_time = values->loom.effort > effort || nim_clock() > deadline;
        if (values->out_of_time)
            return NIM_FAIL(error, NIM_LIMIT,
                            "time ran out at heap %zu, with no period proved; --time-limit allows "
                            "more",
                            count ? count - 1 : 0);
        NIM_TRY(nim_report(&values->limits.progress, "heaps", count ? count - 1 : 0,
                           last_heap < NIM_MAX_STONES ? last_heap : 0, error));
        NIM_TRY(step(values, last_heap, error));
    }
    return NIM_OK;
}

nim_status nim_values_extend(nim_values *values, nim_size last_heap, nim_error *error) {
    return extend(values, last_heap, UINT64_MAX, error);
}

nim_status nim_values_try(nim_values *values, nim_size last_heap, uint64_t effort,
                          nim_error *error) {
    nim_status status = extend(values, last_heap, effort, error);
    if (status == NIM_OK || status == NIM_LIMIT)
        search(values);
    return values->period ? NIM_OK : status;
}

nim_status nim_values_hunt(nim_values *values, nim_size last_heap, uint64_t effort,
                           nim_error *error) {
    nim_status status = nim_values_try(values, last_heap, effort / TRIAL_SHARE, error);
    bool cheap = values->loom.effort / CHEAP_HEAP < values->loom.sequence.count;
    return status == NIM_LIMIT && cheap ? nim_values_try(values, last_heap, effort, error) : status;
}

nim_status nim_values_find_period(nim_values *values, nim_size last_heap, nim_error *error) {
    return nim_values_try(values, last_heap, UINT64_MAX, error);
}

bool nim_values_may_repeat(const nim_values *values, nim_size last_heap) {
    if (values->form.value)
        return values->form.period != 0;
    return values->rule.factor != 0 && values->rule.margin <= last_heap;
}

void nim_values_adopt(nim_values *values, nim_sequence sequence) {
    drop_state(values);
    free(values->loom.sequence.data);
    values->loom.sequence = sequence;
    search(values);
}

nim_size nim_values_known(const nim_values *values) {
    return values->form.value || values->period ? NIM_MAX_STONES + 1 : values->loom.sequence.count;
}

/* The heap in the sequence that stands for this one. */
static size_t fold(const nim_values *values, nim_size heap) {
    if (heap < values->loom.sequence.count)
        return (size_t)heap;
    return values->preperiod + (size_t)((heap - values->preperiod) % values->period);
}

uint64_t nim_values_at(const nim_values *values, nim_size heap) {
    if (heap >= nim_values_known(values))
        return NIM_NO_VALUE;
    if (values->form.value)
        return values->form.value(&values->form, heap);
    return nim_sequence_at(&values->loom.sequence, fold(values, heap));
}

void nim_values_copy(const nim_values *values, nim_size first_heap, size_t count, uint64_t *out) {
    nim_size known = nim_values_known(values);
    while (count > 0 && (first_heap >= known || count > known - first_heap))
        out[--count] = NIM_NO_VALUE;
    if (values->form.value) {
        for (size_t i = 0; i < count; i++)
            out[i] = values->form.value(&values->form, first_heap + i);
        return;
    }
    const nim_sequence *sequence = &values->loom.sequence;
    for (size_t done = 0, run; done < count; done += run) {
        size_t from = fold(values, first_heap + done);
        run = sequence->count - from < count - done ? sequence->count - from : count - done;
        nim_sequence_read(sequence, from, run, out + done);
    }
}

nim_period nim_values_period(const nim_values *values) {
    if (values->form.value)
        return nim_closed_form_period(&values->form, values->asked);
    const nim_sequence *sequence = &values->loom.sequence;
    nim_size count = values->period
                         ? nim_proof_length(values->rule, values->period, values->preperiod)
                         : sequence->count;
    return (nim_period){
        .proved = values->period != 0,
        .period = values->period,
        .preperiod = values->preperiod,
        .last_heap = count ? count - 1 : 0,
        .max_value = sequence->max_value,
        .max_heap = sequence->max_heap,
    };
}
