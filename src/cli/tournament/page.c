/* The report: fills the holes, written {{like this}}, in embed/report.html. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/show.h"
#include "cli/tournament/finished.h"

extern const char embedded_report_html[], embedded_report_css[], embedded_report_js[];

enum {
    SHADES = 8,          /* report.css has classes s0 to s8 */
    MAX_IN_A_CELL = 999, /* more wins than this are shown as a percentage */
    SMALL_CLASS = 18,
};

typedef struct {
    const cli_tournament *t;
    nim_text *html;
    nim_text words; /* not yet escaped */
    nim_text replays;
} page;

/* Moves `words` to the page, as text. Everything that a user or a bot wrote comes this way. */
static void pour(page *p) {
    nim_text plain = {0};
    if (strchr(nim_text_string(&p->words), '\n'))
        cli_add_log(&plain, p->words.data, "");
    else
        cli_add_plain(&plain, nim_text_string(&p->words));
    for (const char *c = nim_text_string(&plain); *c; c++) {
        static const char special[] = "&<>\"'";
        static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
        const char *found = strchr(special, *c);
        if (found)
            nim_text_add(p->html, entities[found - special]);
        else
            nim_text_add_bytes(p->html, c, 1);
    }
    p->html->failed |= plain.failed || p->words.failed;
    nim_text_free(&plain);
    nim_text_clear(&p->words);
}

static void pour_between(page *p, const char *before, const char *after) {
    nim_text_add(p->html, before);
    pour(p);
    nim_text_add(p->html, after);
}

static void quote(page *p, const char *before, const char *words, const char *after) {
    nim_text_add(&p->words, words);
    pour_between(p, before, after);
}

static void fill_style(page *p) {
    nim_text_add(p->html, embedded_report_css);
}

static void fill_script(page *p) {
    nim_text_add(p->html, embedded_report_js);
}

static void fill_rules(page *p) {
    nim_rules_describe(p->t->plan.rules, &p->words);
    pour(p);
}

static void fill_summary(page *p) {
    cli_describe_tournament(p->t, &p->words);
    pour(p);
}

static void add_verdict(page *p, size_t place) {
    const nim_grade *grade = &p->t->grades[p->t->standings[place].player];
    const char *kind = grade->fault ? "broken" : grade->blunders ? "flawed" : "sound";
    nim_text_printf(p->html, "<span class=\"verdict %s\">%s</span>", kind,
                    nim_grade_qualified_verdict(grade, &p->t->exam));
}

static void fill_standings(page *p) {
    const cli_tournament *t = p->t;
    double least = INFINITY, most = -INFINITY;
    for (size_t i = 0; i < t->scores.players; i++) {
        least = fmin(least, t->standings[i].rating.low);
        most = fmax(most, t->standings[i].rating.high);
    }
    double scale = 100 / (most - least);
    for (size_t i = 0; i < t->scores.players; i++) {
        const nim_standing *row = &t->standings[i];
        const nim_tally *tally = row->tally;
        nim_text_printf(p->html, "<tr><td>%zu<th scope=row><a href=#player-%zu>", row->rank, i);
        quote(p, "", cli_name_in_place(t, i), "</a><td class=words>");
        add_verdict(p, i);
        nim_text_printf(p->html, "<td>%" PRIu64 "<td>%s<td class=%s>%" PRIu64 "<td>%s", tally->wins,
                        cli_percent_of((double)tally->wins / (double)tally->games).text,
                        tally->conduct.forfeits ? "bad" : "faint", tally->conduct.forfeits,
                        cli_percent_of(nim_accuracy(tally)).text);
        nim_text_printf(p->html,
                        "<td><b>%.0f</b> <span class=faint>&plusmn;%.0f</span><td class=range>"
                        "<i style=\"margin-left:%.1f%%;width:%.1f%%\"></i>\n",
                        row->rating.value, ceil(row->rating.high - row->rating.value),
                        (row->rating.low - least) * scale,
                        (row->rating.high - row->rating.low) * scale);
    }
}

static void fill_cross_size(page *p) {
    size_t players = p->t->scores.players;
    nim_text_printf(p->html, "class=%s style=\"--players:%zu\"",
                    players <= SMALL_CLASS ? "small" : "large", players);
}

static void fill_cell_meaning(page *p) {
    uint32_t rounds = p->t->plan.rounds;
    nim_text_printf(p->html, "%s of %" PRIu32 " games",
                    rounds > MAX_IN_A_CELL ? "as a percentage" : "out", rounds);
}

static void fill_cross_table(page *p) {
    const cli_tournament *t = p->t;
    size_t players = t->scores.players;
    nim_text_add(p->html, "<thead><tr><th scope=col>Player");
    for (size_t column = 0; column < players; column++)
        nim_text_printf(p->html, "<th scope=col>%zu", column + 1);
    nim_text_add(p->html, "<tbody>");
    for (size_t row = 0; row < players; row++) {
        nim_text_printf(p->html, "\n<tr><th scope=row><span class=faint>%zu</span> ", row + 1);
        quote(p, "<bdi>", cli_name_in_place(t, row), "</bdi>");
        const uint64_t *wins = &t->scores.wins[t->standings[row].player * players];
        for (size_t column = 0; column < players; column++) {
            double won = (double)wins[t->standings[column].player], share = won / t->plan.rounds;
            if (column == row)
                nim_text_add(p->html, "<td>");
            else
                nim_text_printf(p->html, "<td class=s%.0f>%.0f", SHADES * share,
                                t->plan.rounds > MAX_IN_A_CELL ? 100 * share : won);
        }
    }
}

static void fill_exam(page *p) {
    const cli_tournament *t = p->t;
    nim_text_printf(&p->words, "%s %zu positions that can arise from ",
                    t->exam.sampled ? "a sample of" : "all", t->exam.count);
    cli_show_piles(&t->exam_start, &p->words);
    pour(p);
}

static void add_counterexample(page *p, const nim_grade *grade) {
    const nim_counterexample *example = &grade->counterexample;
    nim_move move;
    cli_show_piles(&example->position, &p->words);
    pour_between(p, "<dt>Position<dd class=piles>", "");
    if (!grade->fault && nim_move_parse(&move, example->move.data, NULL) == NIM_OK)
        cli_show_move(p->t->plan.rules, &move, &p->words);
    else
        nim_text_add(&p->words, example->move.length ? example->move.data : "none");
    pour_between(p, "<dt>Its move<dd>", "");
    if (example->answer.outcome == NIM_WIN) {
        cli_show_winning_moves(&example->answer, &p->words);
        pour_between(p, "<dt>Winning moves<dd>", "");
    }
    quote(p, "<dt>Why<dd>", nim_text_string(&example->why), "");
}

static void add_card(page *p, size_t place) {
    const cli_tournament *t = p->t;
    const nim_tally *tally = t->standings[place].tally;
    const nim_grade *grade = &t->grades[t->standings[place].player];
    bool open = t->scores.players <= SMALL_CLASS && (nim_grade_is_flawed(grade) || tally->fault);
    nim_text_printf(p->html, "<details id=player-%zu%s><summary>", place, open ? " open" : "");
    quote(p, "<bdi>", cli_name_in_place(t, place), "</bdi> ");
    add_verdict(p, place);
    if (grade->counterexample.position.count) {
        cli_show_piles(&grade->counterexample.position, &p->words);
        pour_between(p, " <span class=faint>at ", "</span>");
    }
    nim_grade_summary(grade, &t->exam, &p->words);
    pour_between(p, "</summary><dl><dt>Grade<dd>", "");
    if (grade->counterexample.position.count)
        add_counterexample(p, grade);
    for (nim_cause cause = 0; cause < NIM_CAUSES; cause++)
        if (grade->causes[cause])
            quote(p, "<dt>Likely cause<dd>", nim_cause_advice(cause), "");
    if (tally->fault)
        quote(p, "<dt>First forfeit<dd>", tally->reason.message, "");
    if (nim_is_retired(&tally->conduct, t->plan.max_timeouts))
        nim_text_add(p->html, "<dt>Retired<dd>It kept failing, so it forfeited its later games.");
    if (grade->log.length) {
        nim_text_add(p->html, grade->log_is_compilers ? "<dt>Compiler" : "<dt>Standard error");
        quote(p, "<dd><pre tabindex=0>\n", grade->log.data, "</pre>");
    }
    nim_text_add(p->html, "</dl></details>\n");
}

static void fill_cards(page *p) {
    for (size_t place = 0; place < p->t->scores.players; place++)
        add_card(p, place);
}

/* Inside a script element entities mean nothing, and only a '<' can end it. In JSON that can stand
 * only in a string, where it has an escape. */
static void fill_replays(page *p) {
    for (nim_span rest = nim_span_of(nim_text_string(&p->replays)); !nim_span_empty(rest);) {
        nim_span safe = nim_span_cut(&rest, "<");
        nim_text_add_bytes(p->html, safe.start, nim_span_length(safe));
        nim_text_add(p->html, *safe.end ? "\\u003c" : "");
    }
}

static const struct {
    const char *name;
    void (*fill)(page *p);
} holes[] = {
    {"style", fill_style},
    {"rules", fill_rules},
    {"summary", fill_summary},
    {"standings", fill_standings},
    {"cross size", fill_cross_size},
    {"cell meaning", fill_cell_meaning},
    {"cross table", fill_cross_table},
    {"exam", fill_exam},
    {"cards", fill_cards},
    {"replays", fill_replays},
    {"script", fill_script},
};

nim_status cli_tournament_page(const cli_tournament *t, nim_text *html, nim_error *error) {
    page p = {t, html};
    nim_status status = cli_tournament_replays(t, &p.replays, error);
    const char *rest = embedded_report_html;
    for (const char *hole; status == NIM_OK && (hole = strstr(rest, "{{"));) {
        nim_span name = {hole + 2, strstr(hole, "}}")};
        nim_text_add_bytes(html, rest, (size_t)(hole - rest));
        for (size_t i = 0; i < NIM_LENGTH(holes); i++)
            if (nim_span_is(name, holes[i].name))
                holes[i].fill(&p);
        rest = name.end + 2;
    }
    nim_text_add(html, rest);
    nim_text_free(&p.replays);
    nim_text_free(&p.words);
    return status;
}
