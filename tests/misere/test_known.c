/* Figures from Aaron Siegel's MisereSolver. */
#include "base/span.h"
#include "support/quotients.h"

TEST(whole_quotients) {
    static const struct {
        unsigned order, losing, period, preperiod;
        const char *games;
    } rows[] = {
        {2, 1, 1, 1, "4.1 4.5 4.15 4.51 4.55 0.151 0.155 0.515 0.551 0.554"},
        {2, 1, 1, 3, "0.01"},
        {2, 1, 1, 4, "0.001 0.011 0.111"},
        {2, 1, 2, 0,
         "0.3 0.7 0.103 0.107 0.301 0.303 0.304 0.306 0.307 0.501 0.503 0.504 "
         "0.506 0.507 0.701 0.703 0.704 0.706 0.707"},
        {2, 1, 2, 1, "0.2 0.05 0.21 0.24 0.25 4.2 4.01 4.04 4.05 4.21 4.24 0.052"},
        {2, 1, 4, 0, "0.03 0.13 0.031"},
        {2, 1, 4, 1, "0.12 0.021"},
        {2, 1, 6, 0, "0.003 0.013 0.113"},
        {2, 1, 6, 1, "0.102"},
        {6, 2, 2, 2, "4.31 4.34 4.35 0.352"},
        {6, 2, 2, 3, "0.313"},
        {6, 2, 2, 4, "0.201 0.203 0.211 0.213 0.353"},
        {6, 2, 3, 0, "0.33"},
        {6, 2, 3, 1, "0.22 0.32 0.221 0.231 0.321"},
        {6, 2, 3, 4, "0.331"},
        {6, 2, 4, 0, "0.333"},
        {6, 2, 4, 1, "4.32 4.37 0.223 0.233 0.323"},
        {6, 2, 4, 2, "0.731"},
        {6, 2, 4, 3, "4.02 4.23"},
        {6, 2, 4, 4, "0.131"},
        {6, 2, 4, 6, "0.52 0.521 0.523"},
        {6, 2, 5, 0, "0.033 0.133"},
        {6, 2, 5, 1, "0.023 0.122"},
        {8, 2, 2, 8, "0.75 4.75 0.752 0.753"},
        {8, 2, 4, 11, "4.56"},
        {8, 2, 6, 16, "0.512 0.513 0.553"},
        {10, 2, 3, 2, "4.72 4.73"},
        {10, 2, 4, 8, "0.772 0.773"},
        {10, 2, 5, 7, "0.533 0.572 0.573"},
        {10, 2, 7, 6, "4.12 4.13"},
        {10, 2, 28, 2, "0.373"},
        {10, 2, 28, 3, "0.603 0.612 0.622 0.623 0.633"},
        {12, 3, 2, 5, "0.312"},
        {12, 3, 8, 7, "0.341"},
        {14, 4, 2, 22, "0.717"},
        {14, 4, 6, 3, "0.712 0.713"},
        {16, 3, 9, 21, "0.53 0.531"},
        {20, 5, 5, 5, "0.123"},
        {24, 5, 4, 16, "0.72 0.721 0.723"},
        {30, 5, 10, 12, "0.144"},
        {36, 9, 10, 3, "0.317"},
        {36, 9, 10, 4, "0.241 0.243 0.251 0.253"},
        {40, 9, 12, 71, "0.77"},
        {40, 9, 12, 72, "4.4 4.41 4.43 4.61 4.62"},
        {40, 9, 24, 142, "0.074 0.076 0.077"},
        {40, 9, 24, 143, "0.44 0.46 0.441 0.443 0.461 0.463"},
        {40, 9, 36, 214, "0.044"},
        {42, 12, 10, 66, "0.15"},
        {172, 7, 442, 3256, "0.644"},
        {506, 58, 24, 66, "0.4107"},
    };
    for (size_t i = 0; i < NIM_LENGTH(rows); i++) {
        for (nim_span rest = nim_span_of(rows[i].games); !nim_span_empty(rest);) {
            nim_span game = nim_span_word(&rest);
            nim_quotient *q = quotient_of(text_of("%.*s", NIM_QUOTE(game)), NIM_MAX_STONES);
            nim_quotient_summary found = nim_quotient_summarise(q);
            if (!found.complete || found.order != rows[i].order ||
                found.losing_count != rows[i].losing || found.period != rows[i].period ||
                found.preperiod != rows[i].preperiod)
                fail_msg("wrong quotient for %.*s", NIM_QUOTE(game));
            nim_quotient_free(q);
        }
    }
}

static void assert_size(nim_quotient *q, unsigned heap, unsigned order, unsigned losing) {
    assert_ok(nim_quotient_extend(q, heap, &patient_limits, &failure));
    nim_quotient_summary found = nim_quotient_summarise(q);
    assert_false(found.complete);
    assert_int_equal(found.last_heap, heap);
    assert_int_equal(found.order, order);
    assert_int_equal(found.losing_count, losing);
}

TEST(partial_quotients) {
    static const struct {
        const char *game;
        struct {
            unsigned heap, order, losing;
        } sizes[12];
    } rows[] = {
        {"0.07",
         {{2, 2, 1},
          {4, 6, 2},
          {10, 12, 3},
          {14, 24, 5},
          {25, 144, 23},
          {27, 176, 28},
          {30, 360, 65},
          {31, 520, 89},
          {32, 552, 93},
          {33, 638, 109}}},
        {"grundy", {{3, 2, 1}, {5, 6, 2}, {13, 12, 3}, {18, 24, 5}, {20, 48, 7}}},
        {"0.6",
         {{2, 2, 1}, {3, 6, 2}, {7, 12, 3}, {11, 24, 5}, {12, 48, 7}, {15, 96, 12}, {16, 304, 38}}},
        {"0.26",
         {{2, 2, 1},
          {3, 6, 2},
          {9, 8, 2},
          {11, 12, 3},
          {13, 18, 4},
          {15, 24, 6},
          {17, 32, 7},
          {19, 40, 10},
          {21, 50, 11},
          {23, 60, 15},
          {25, 72, 16}}},
        {"0.14", {{1, 2, 1}, {6, 6, 2}, {12, 10, 2}, {14, 28, 5}, {17, 88, 13}, {20, 96, 15}}},
    };
    for (size_t i = 0; i < NIM_LENGTH(rows); i++) {
        nim_quotient *q = quotient_of(rows[i].game, 0);
        for (size_t j = 0; rows[i].sizes[j].heap; j++)
            assert_size(q, rows[i].sizes[j].heap, rows[i].sizes[j].order, rows[i].sizes[j].losing);
        nim_quotient_free(q);
    }
}

TEST(heaps_whose_powers_have_a_period_above_two) {
    nim_quotient *q = quotient_of("0.264", 0);
    assert_size(q, 13, 176, 28);
    nim_quotient_free(q);
    q = quotient_of("0.347", 0);
    assert_size(q, 24, 1066, 141);
    nim_quotient_free(q);
}
