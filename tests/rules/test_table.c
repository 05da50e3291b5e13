/* The form in which a table keeps a position. */
#include "rules/table.h"
#include "support/check.h"

enum {
    MAX_SIZE = 80
};

TEST(sorting_keeps_each_pile_that_is_large_enough) {
    nim_random random = nim_random_stream(2, 0);
    for (size_t round = 0; round < 3000; round++) {
        nim_size least = round % 3, bound = 1 + nim_random_below(&random, MAX_SIZE);
        nim_position position = {0}, wanted = {0};
        unsigned copies[MAX_SIZE] = {0};
        for (size_t i = 0; i < round % 50; i++) {
            assert_ok(nim_position_add(&position, nim_random_below(&random, bound), &failure));
            copies[position.piles[i]]++;
        }
        for (nim_size size = least; size < bound; size++)
            while (copies[size]--)
                assert_ok(nim_position_add(&wanted, size, &failure));
        nim_position_sort(&position, least);
        assert_true(nim_position_equal(&position, &wanted));
        nim_position_free(&position);
        nim_position_free(&wanted);
    }
}
