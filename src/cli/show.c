#include "cli/show.h"

#include <inttypes.h>
#include <langinfo.h>
#include <stdio.h>
#include <string.h>

#include "cli/output.h"

enum {
    MAX_PILES_SHOWN = 40,
    MAX_STONES_DRAWN = 30,
};

void cli_show_rules(const nim_rules *rules, nim_text *text) {
    nim_text words = {0};
    nim_rules_describe(rules, &words);
    cli_pour_paragraph(text, &words, 0);
}

static nim_position first_piles(const nim_position *position) {
    size_t count = position->count < MAX_PILES_SHOWN ? position->count : MAX_PILES_SHOWN;
    return (nim_position){.piles = position->piles, .count = count};
}

void cli_show_piles(const nim_position *position, nim_text *text) {
    nim_position shown = first_piles(position);
    nim_position_format(&shown, text);
    if (shown.count < position->count)
        nim_text_printf(text, " ... (%zu piles)", position->count);
}

static int decimal_width(uint64_t number) {
    return snprintf(NULL, 0, "%" PRIu64, number);
}

/* The count comes before the picture, so that a listener can skip the picture. */
void cli_show_board(const nim_position *position, nim_text *text) {
    nim_position shown = first_piles(position);
    nim_size largest = nim_largest_pile(&shown);
    bool unicode = cli_has_terminal() && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    for (size_t i = 0; i < shown.count; i++) {
        nim_text_printf(text, "  Pile %*zu: %*" PRIu64, decimal_width(shown.count), i + 1,
                        decimal_width(largest), shown.piles[i]);
        if (largest <= MAX_STONES_DRAWN && shown.piles[i] > 0) {
            nim_text_printf(text, " %s", cli_in(CLI_STONE));
            for (nim_size stone = 0; stone < shown.piles[i]; stone++)
                nim_text_add(text, unicode ? " \u25CF" : " o");
            nim_text_add(text, cli_in(CLI_PLAIN));
        }
        nim_text_add(text, "\n");
    }
    if (shown.count < position->count)
        nim_text_printf(text, "  and %zu more\n", position->count - shown.count);
}

void cli_show_move(const nim_rules *rules, const nim_move *move, nim_text *text) {
    nim_rules_describe_move(rules, move, text);
    nim_text_add(text, " (");
    nim_move_format(move, text);
    nim_text_add(text, ")");
}

void cli_show_winning_moves(const nim_answer *answer, nim_text *text) {
    for (size_t i = 0; i < answer->winning_moves.count; i++) {
        nim_move move;
        nim_move_list_get(&answer->winning_moves, i, &move);
        nim_text_add(text, i ? " (" : "(");
        nim_move_format(&move, text);
        nim_text_add(text, ")");
    }
    if (answer->more_moves)
        nim_text_add(text, answer->winning_moves.count ? " ..." : "...");
}

static void add_cells(const nim_step *step, const char *const *cells, size_t count,
                      const int *widths, nim_text *text) {
    nim_text_add(text, "  ");
    for (size_t c = 0; c < count; c++) {
        int width = widths[c];
        if (step->columns[c].kind == NIM_COLUMN_TEXT)
            width = c + 1 < count ? -width : 0;
        nim_text_printf(text, "  %*s", width, cells[c]);
    }
}

static void add_table(const nim_step *step, nim_text *text) {
    const char *headings[NIM_MAX_COLUMNS];
    int widths[NIM_MAX_COLUMNS] = {0}, total = -2;
    for (size_t c = 0; c < step->column_count; c++) {
        widths[c] = (int)strlen(headings[c] = step->columns[c].heading);
        for (const nim_row *row = step->rows; row < step->rows + step->row_count; row++)
            if (c < row->cell_count && (int)strlen(row->cells[c]) > widths[c])
                widths[c] = (int)strlen(row->cells[c]);
        total += widths[c] + 2;
    }
    nim_text_printf(text, "\n%s", cli_in(CLI_FAINT));
    add_cells(step, headings, step->column_count, widths, text);
    nim_text_printf(text, "%s\n", cli_in(CLI_PLAIN));
    for (const nim_row *row = step->rows; row < step->rows + step->row_count; row++) {
        if (row->kind == NIM_ROW_SUM) {
            nim_text_add(text, "    ");
            for (int i = 0; i < total; i++)
                nim_text_add(text, "-");
            nim_text_add(text, "\n");
        }
        bool marked = row->kind != NIM_ROW_PLAIN;
        nim_text_add(text, marked ? cli_in(row->kind == NIM_ROW_SUM ? CLI_BOLD : CLI_GOOD) : "");
        add_cells(step, (const char *const *)row->cells, row->cell_count, widths, text);
        nim_text_printf(text, "%s\n", marked ? cli_in(CLI_PLAIN) : "");
    }
}

void cli_show_explanation(const nim_explanation *explanation, nim_text *text) {
    for (size_t i = 0; i < explanation->count; i++) {
        const nim_step *step = &explanation->steps[i];
        nim_text_printf(text, "\n%s%zu. %s%s\n   ", cli_in(CLI_BOLD), i + 1, step->title,
                        cli_in(CLI_PLAIN));
        cli_add_paragraph(text, nim_text_string(&step->text), 3);
        if (step->column_count > 0 && step->row_count > 0)
            add_table(step, text);
    }
}
