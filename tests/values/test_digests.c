/* Long runs, against other programs' results. The quickest row is worked out at every width of
 * vector and on one to three threads; NIMSUM_THOROUGH=1 does so for every row. */
#include <inttypes.h>
#include <stdio.h>

#include "support/shell.h"
#include "values/oracle.h"
#include "values/values.h"

static bool thorough(void) {
    return getenv("NIMSUM_THOROUGH") != NULL;
}

static FILE *open_table(const char *name) {
    FILE *file = fopen(text_of("%s/tests/data/%s", SOURCE_DIR, name), "r");
    char heading[200];
    assert_non_null(fgets(heading, sizeof heading, file));
    return file;
}

static nim_values *worked_out(const char *game, nim_size last_heap, const nim_kernel *kernel,
                              unsigned threads) {
    nim_limits limits = nim_default_limits();
    limits.threads = threads;
    limits.seconds = 3000;
    nim_values *values = values_of(text_of(*game == '0' ? "octal=%s" : "game=%s", game), &limits);
    values->loom.kernel = kernel;
    assert_ok(nim_values_extend(values, last_heap, &failure));
    return values;
}

static void check_digest(nim_values *values, nim_size last_heap, const char *digest) {
    nim_text bytes = {0};
    assert_ok(nim_values_save(values, &bytes, &failure));
    assert_exits(0, "rm -f values");
    FILE *file = fopen("values", "w");
    assert_int_equal(fwrite(bytes.data, 1, bytes.length, file), bytes.length);
    fclose(file);
    nim_text_free(&bytes);
    assert_contains(output_of("nimsum values --game $(sed -n '2{s/^[^=]*=//;s/ .*//p;q;}' values) "
                              "--to %" PRIu64 " --checkpoint values --format plain | shasum -a 256",
                              last_heap),
                    digest);
}

TEST(the_digests_match_at_every_width_and_thread_count) {
    if (SLOW_BUILD && !thorough())
        skip();
    FILE *file = open_table("value-digests.tsv");
    size_t rows = 0;
    for (char line[300]; fgets(line, sizeof line, file); rows++) {
        const char *game = strtok(line, "\t");
        nim_size last_heap = strtoull(strtok(NULL, "\t"), NULL, 10);
        const char *digest = strtok(NULL, "\t");
        bool every_way = thorough() || strcmp(game, "0.376") == 0;
        size_t kernels = every_way ? SIZE_MAX : 1;
        for (size_t i = 0; i < kernels && nim_kernel_at(i); i++)
            for (unsigned threads = 1; threads <= (every_way ? 3 : 1); threads++) {
                nim_values *values = worked_out(game, last_heap, nim_kernel_at(i), threads);
                check_digest(values, last_heap, digest);
                nim_values_free(values);
            }
    }
    fclose(file);
    assert_int_equal(rows, 9);
}

TEST(published_values_match) {
    FILE *file = open_table("single-values.tsv");
    size_t checked = 0;
    for (char line[300]; fgets(line, sizeof line, file);) {
        const char *game = strtok(line, "\t");
        nim_size heap = strtoull(strtok(NULL, "\t"), NULL, 10);
        uint64_t value = strtoull(strtok(NULL, "\t"), NULL, 10);
        if (heap > (SLOW_BUILD ? 30000 : 1000000))
            continue;
        nim_values *values = worked_out(game, heap, nim_kernel_at(0), 1);
        assert_int_equal(nim_values_at(values, heap), value);
        nim_values_free(values);
        checked++;
    }
    fclose(file);
    assert_true(checked >= 2);
}
