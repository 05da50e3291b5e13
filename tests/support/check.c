#include "support/check.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

nim_error failure;

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("%s '%s' in:\n%s\n", wanted ? "expected" : "did not expect", part, text);
    _fail(file, line);
}

void check_status(nim_status got, nim_status wanted, const char *words, const char *file,
                  int line) {
    if (got != wanted) {
        print_error("status %d, not %d: %s\n", got, wanted, got ? failure.message : "");
        _fail(file, line);
    }
    check_contains(failure.message, words, true, file, line);
}

void check_near(double value, double wanted, double margin, const char *file, int line) {
    if (fabs(value - wanted) <= margin)
        return;
    print_error("%g is not within %g of %g\n", value, margin, wanted);
    _fail(file, line);
}

nim_rules *rules_of(const char *text) {
    nim_rules *rules;
    assert_ok(nim_rules_parse(&rules, text, &failure));
    return rules;
}

nim_solver *solver_with_limits(const char *rules_text, const nim_limits *limits) {
    nim_rules *rules = rules_of(rules_text);
    nim_solver *solver;
    assert_ok(nim_solver_new(&solver, rules, limits, &failure));
    nim_rules_free(rules);
    return solver;
}

nim_solver *solver_of(const char *rules_text) {
    return solver_with_limits(rules_text, NULL);
}

nim_position position_of(const char *text) {
    nim_position position = {0};
    assert_ok(nim_position_parse(&position, text, &failure));
    return position;
}

nim_move move_of(const char *text) {
    nim_move move;
    assert_ok(nim_move_parse(&move, text, &failure));
    return move;
}

static nim_text *scratch(void) {
    static nim_text texts[16];
    static size_t used;
    nim_text *text = &texts[used++ % NIM_LENGTH(texts)];
    nim_text_clear(text);
    return text;
}

const char *text_of_setup(nim_setup setup) {
    nim_rules *rules;
    nim_text *text = scratch();
    assert_ok(nim_rules_new(&rules, &setup, NULL, &failure));
    nim_rules_format(rules, text);
    nim_rules_free(rules);
    return nim_text_string(text);
}

const char *text_of_position(const nim_position *position) {
    nim_text *text = scratch();
    nim_position_format(position, text);
    return nim_text_string(text);
}

const char *text_of_move(const nim_move *move) {
    nim_text *text = scratch();
    nim_move_format(move, text);
    return nim_text_string(text);
}

const char *text_of_moves(const nim_move_list *moves) {
    nim_text *text = scratch();
    for (size_t i = 0; i < moves->count; i++) {
        nim_move move;
        nim_move_list_get(moves, i, &move);
        nim_text_add(text, i ? "; " : "");
        nim_move_format(&move, text);
    }
    return nim_text_string(text);
}

const char *text_of(const char *format, ...) {
    nim_text *text = scratch();
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(text, format, arguments);
    va_end(arguments);
    return nim_text_string(text);
}

bool next_smaller(nim_position *position, const nim_position *top) {
    for (size_t i = 0; i < top->count; i++) {
        if (position->piles[i]-- > 0)
            return true;
        position->piles[i] = top->piles[i];
    }
    return false;
}
