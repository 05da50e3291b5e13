#include "support/quotients.h"

#include <math.h>

#include "misere/engine.h"

const nim_limits patient_limits = {
    .heaps = 1000000, .seconds = 1000, .memory_bytes = 1 << 30, .threads = 1};

const char *misere_rules(const char *game) {
    return text_of_setup((nim_setup){.game = game, .ending = NIM_LAST_LOSES});
}

nim_quotient *quotient_of(const char *game, nim_size heap) {
    nim_rules *rules = rules_of(misere_rules(game));
    nim_quotient *q;
    assert_ok(nim_quotient_new(&q, rules, &failure));
    assert_ok(nim_quotient_extend(q, heap, &patient_limits, &failure));
    nim_rules_free(rules);
    return q;
}

nim_quotient *quotient_within(const char *game, nim_size heap, uint64_t steps) {
    nim_quotient *q = quotient_of(game, 0);
    nim_budget_open(&q->budget, &patient_limits, INFINITY, steps);
    assert_true(nim_quotient_advance(q, heap) || q->budget.paused);
    return q;
}

const char *random_octal_code(nim_random *random) {
    unsigned lead = nim_random_below(random, 6) ? 0 : 4;
    int length = 2 + (int)nim_random_below(random, 3);
    return text_of("%u.%0*o", lead, length, (unsigned)nim_random_below(random, 1U << 3 * length));
}
