#include <math.h>

#include "arena/tournament/rating.h"
#include "support/check.h"

enum {
    MOST = 40
};

static nim_rating ratings[MOST];

TEST(odds_of_ten_to_one_are_400_points) {
    assert_ok(nim_rate((uint64_t[]){0, 1000000, 100000, 0}, 2, ratings, &failure));
    assert_near(ratings[0].value, 1700, 0.11);
    assert_near(ratings[1].value, 1300, 0.11);
}

TEST(an_even_match_has_the_binomial_interval) {
    assert_ok(nim_rate((uint64_t[]){0, 500, 500, 0}, 2, ratings, &failure));
    /* The log odds have a deviation of 2 / sqrt(1000), and each player is half of them. */
    double margin = 1.96 * 400 / log(10) / sqrt(1000);
    assert_near(ratings[0].value, 1500, 0.01);
    assert_near(ratings[0].low, 1500 - margin, 0.11);
    assert_near(ratings[1].high, 1500 + margin, 0.11);
}

TEST(winning_or_losing_everything_is_finite_and_in_order) {
    static uint64_t wins[MOST * MOST];
    for (size_t n = 2; n <= MOST; n += 19) {
        for (uint64_t games = 2; games <= 2000000000; games *= 1000) {
            for (size_t i = 0; i < n * n; i++)
                wins[i] = i / n < i % n ? games : 0;
            assert_ok(nim_rate(wins, n, ratings, &failure));
            for (size_t i = 0; i < n; i++) {
                assert_true(isfinite(ratings[i].low) && isfinite(ratings[i].high));
                assert_true(ratings[i].low < ratings[i].value &&
                            ratings[i].value < ratings[i].high);
                assert_true(i == 0 || ratings[i].value < ratings[i - 1].value);
                assert_near(ratings[i].value + ratings[n - 1 - i].value, 3000, 0.25);
            }
        }
    }
}

TEST(about_95_intervals_in_100_hold_the_true_rating) {
    static const double truth[] = {1250, 1400, 1500, 1550, 1800};
    const size_t n = NIM_LENGTH(truth);
    nim_random random = {1};
    unsigned held = 0;
    for (int trial = 0; trial < 400; trial++) {
        uint64_t wins[MOST] = {0};
        for (size_t a = 0; a < n; a++) {
            for (size_t b = 0; b < a; b++) {
                double chance = 1 / (1 + pow(10, (truth[b] - truth[a]) / 400));
                for (int game = 0; game < 40; game++)
                    wins[(double)nim_random_below(&random, 1000000) < chance * 1e6 ? a * n + b
                                                                                   : b * n + a]++;
            }
        }
        assert_ok(nim_rate(wins, n, ratings, &failure));
        for (size_t i = 0; i < n; i++)
            held += ratings[i].low <= truth[i] && truth[i] <= ratings[i].high;
    }
    assert_in_range(held, 1860, 1940);
}
