/* A few heaps are drawn as dots. Many are counted into a grid, whose cells are shaded by how full
 * they are; even one heap shades its cell, so rare values stay in sight. */
#include "cli/values/plot.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/wide.h"

enum {
    WIDTH = 960,
    HEIGHT = 540,
    LEFT = 90,
    TOP = 56,
    PLOT_WIDTH = 810,
    PLOT_HEIGHT = 420,
    LONGEST_TITLE = 70,

    MOST_DOTS = 2000,
    COLUMNS = 270,
    MOST_ROWS = 140,
    CHUNK = 1024,
    /* A formula or a period gives more heaps than anyone can visit. */
    MOST_VISITS = 1 << 28,
    SAMPLES = 1 << 14, /* for each column, past that */
};

static const char *const shades[] = {"#9ecae1", "#5aa2cf", "#2171b5", "#08306b"};

typedef struct {
    const nim_values *values;
    nim_size heaps;
    bool sampled;
    uint64_t top;        /* the largest value */
    uint64_t row_values; /* how many share a row; 0 while `top` is sought */
    size_t rows;
    uint64_t counts[COLUMNS][MOST_ROWS], fullest;
} chart;

static void count_value(chart *c, size_t column, uint64_t value) {
    if (value > c->top)
        c->top = value;
    if (c->row_values) {
        uint64_t *cell = &c->counts[column][c->row_values == 1 ? value : value / c->row_values];
        if (++*cell > c->fullest)
            c->fullest = *cell;
    }
}

static void count_all(chart *c) {
    for (size_t column = 0; column < COLUMNS; column++) {
        nim_size heap = (nim_size)((nim_wide)c->heaps * column / COLUMNS);
        nim_size end = (nim_size)((nim_wide)c->heaps * (column + 1) / COLUMNS);
        nim_random random = nim_random_stream(0, column);
        for (size_t i = 0; c->sampled && i < SAMPLES; i++)
            count_value(c, column,
                        nim_values_at(c->values, heap + nim_random_below(&random, end - heap)));
        for (; !c->sampled && heap < end; heap += CHUNK) {
            uint64_t chunk[CHUNK];
            size_t count = end - heap < CHUNK ? (size_t)(end - heap) : CHUNK;
            nim_values_copy(c->values, heap, count, chunk);
            for (size_t i = 0; i < count; i++)
                count_value(c, column, chunk[i]);
        }
    }
}

static double x_of(const chart *c, nim_size heap) {
    return LEFT + ((double)heap + 0.5) / (double)c->heaps * PLOT_WIDTH;
}

static double y_of(const chart *c, uint64_t value) {
    double span = (double)c->rows * (double)c->row_values;
    return TOP + PLOT_HEIGHT * (1 - ((double)value + 0.5) / span);
}

/* 1, 2 or 5 times a power of ten, for at most eight ticks. */
static uint64_t tick_step(uint64_t last) {
    for (uint64_t power = 1;; power *= 10)
        for (uint64_t step = power; step <= 5 * power;
             step = step == power ? 2 * power : step + 3 * power)
            if (last / step < 8)
                return step;
}

static void add_label(nim_text *svg, uint64_t number, uint64_t step) {
    if (step >= 1000000000 && number > 0)
        nim_text_printf(svg, "%.3g", (double)number);
    else if (step >= 1000000 && number > 0)
        nim_text_printf(svg, "%" PRIu64 "M", number / 1000000);
    else
        nim_text_add_number(svg, number);
    nim_text_add(svg, "</text>\n");
}

static void draw_axes(const chart *c, nim_text *svg) {
    for (uint64_t step = tick_step(c->top), value = 0; value <= c->top; value += step) {
        nim_text_printf(svg,
                        "<path d='M%d %.1fh%d' stroke='#e4e4e4'/>"
                        "<text x='%d' y='%.1f' text-anchor='end'>",
                        LEFT, y_of(c, value), PLOT_WIDTH, LEFT - 8, y_of(c, value) + 4);
        add_label(svg, value, step);
    }
    for (uint64_t step = tick_step(c->heaps - 1), heap = 0; heap < c->heaps; heap += step) {
        nim_text_printf(svg,
                        "<path d='M%.1f %dv5' stroke='#555'/>"
                        "<text x='%.1f' y='%d' text-anchor='middle'>",
                        x_of(c, heap), TOP + PLOT_HEIGHT, x_of(c, heap), TOP + PLOT_HEIGHT + 20);
        add_label(svg, heap, step);
    }
    nim_text_printf(svg,
                    "<path d='M%d %dv%dh%d' fill='none' stroke='#555'/>\n"
                    "<text x='%d' y='%d' text-anchor='middle'>heap</text>\n"
                    "<text transform='translate(22 %d) rotate(-90)' text-anchor='middle'>"
                    "nim value</text>\n",
                    LEFT, TOP, PLOT_HEIGHT, PLOT_WIDTH, LEFT + PLOT_WIDTH / 2, HEIGHT - 18,
                    TOP + PLOT_HEIGHT / 2);
}

static void draw_dots(const chart *c, nim_text *svg) {
    nim_text_printf(svg, "<path stroke='%s' stroke-width='%d' stroke-linecap='round' d='",
                    shades[2], c->heaps <= 200 ? 6 : 3);
    for (nim_size heap = 0; heap < c->heaps; heap++)
        nim_text_printf(svg, "M%.1f %.1fh.01", x_of(c, heap),
                        y_of(c, nim_values_at(c->values, heap)));
    nim_text_add(svg, "'/>\n");
}

/* From 1, on a scale of logarithms; 0 for an empty cell. */
static size_t shade_of(const chart *c, size_t column, size_t row) {
    if (column == COLUMNS || c->counts[column][row] == 0)
        return 0;
    double share = log((double)c->counts[column][row]) / log((double)c->fullest + 1);
    size_t count = NIM_LENGTH(shades);
    return 1 + (size_t)(share * (double)count);
}

/* One path for each shade, and one stroke for each run of cells in a row. */
static void draw_grid(const chart *c, nim_text *svg) {
    double row_height = (double)PLOT_HEIGHT / (double)c->rows;
    nim_text_printf(svg,
                    "<g transform='translate(%d %.3f) scale(%d %.4f)' stroke-width='%.3f' "
                    "shape-rendering='crispEdges'>\n",
                    LEFT, TOP + PLOT_HEIGHT - row_height / 2, PLOT_WIDTH / COLUMNS, -row_height,
                    fmin(1, 10 / row_height));
    for (size_t shade = 1; shade <= NIM_LENGTH(shades); shade++) {
        nim_text_printf(svg, "<path stroke='%s' d='M0 0", shades[shade - 1]);
        for (size_t row = 0; row < c->rows; row++)
            for (size_t start = 0, end, pen = 0; start < COLUMNS; start = end + 1) {
                for (end = start; shade_of(c, end, row) == shade;)
                    end++;
                if (end == start)
                    continue;
                if (pen)
                    nim_text_printf(svg, "m%zu 0h%zu", start - pen, end - start);
                else
                    nim_text_printf(svg, "M%zu %zuh%zu", start, row, end - start);
                pen = end;
            }
        nim_text_add(svg, "'/>\n");
    }
    nim_text_add(svg, "</g>\n");
}

/* The canonical text of rules has no character that XML treats specially. Its last word, the
 * ending, is left out, since that does not change the values. */
static void draw_title(const chart *c, const nim_rules *rules, nim_text *svg) {
    nim_text name = {0};
    nim_rules_format(rules, &name);
    const char *text = nim_text_string(&name), *ending = strrchr(text, ' ');
    size_t length = ending ? (size_t)(ending - text) : 0;
    int shown = length > LONGEST_TITLE ? LONGEST_TITLE : (int)length;
    const char *more = length > LONGEST_TITLE ? "..." : "";
    nim_text_printf(svg,
                    "<title>Nim values of %.*s%s</title>\n"
                    "<rect width='100%%' height='100%%' fill='white'/>\n"
                    "<text x='%d' y='24' font-size='17'>Nim values of %.*s%s</text>\n"
                    "<text x='%d' y='44' fill='#555'>Heaps 0 to %" PRIu64 "%s.%s</text>\n",
                    shown, text, more, LEFT, shown, text, more, LEFT, c->heaps - 1,
                    c->sampled ? ", sampled" : "",
                    c->heaps > MOST_DOTS ? " A darker cell holds more heaps." : "");
    svg->failed |= name.failed;
    nim_text_free(&name);
}

void cli_plot_values(const nim_rules *rules, const nim_values *values, nim_size last_heap,
                     nim_text *svg) {
    chart *c = calloc(1, sizeof *c);
    if (!c) {
        svg->failed = true;
        return;
    }
    c->values = values;
    c->heaps = last_heap + 1;
    c->sampled = c->heaps > MOST_VISITS && nim_values_known(values) > NIM_MAX_STONES;
    count_all(c);
    c->row_values = c->top / MOST_ROWS + 1;
    c->rows = (size_t)(c->top / c->row_values) + 1;

    nim_text_printf(svg,
                    CLI_PLOT_OPENING
                    "width='%d' height='%d' "
                    "viewBox='0 0 %d %d' role='img' font-family='sans-serif' font-size='13'>\n",
                    WIDTH, HEIGHT, WIDTH, HEIGHT);
    draw_title(c, rules, svg);
    draw_axes(c, svg);
    if (c->heaps <= MOST_DOTS) {
        draw_dots(c, svg);
    } else {
        count_all(c);
        draw_grid(c, svg);
    }
    nim_text_add(svg, "</svg>\n");
    free(c);
}
