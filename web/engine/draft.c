#include "draft.h"

#include "base/error.h"
#include "json.h"

/* Asks about the largest drawn pile, so that stones behave alike all through the game. */
static bool allows(const nim_rules *rules, nim_size take, nim_size left) {
    nim_position sample = {.piles = (nim_size[]){WEB_MAX_DRAWN}, .count = 1};
    nim_move move;
    nim_move_set(&move, 0, take, left);
    return nim_rules_check_move(rules, &sample, &move, NULL) == NIM_OK;
}

web_board web_board_of(const nim_rules *rules, const nim_position *position) {
    web_board board = {rules, position, .takes = true};
    if (!nim_rules_traits(rules).splits)
        return board;
    board.cuts = allows(rules, 0, 1);
    board.takes = !board.cuts;
    for (nim_size take = 1; take <= WEB_MAX_DRAWN && !board.runs; take++) {
        nim_position whole = {.piles = &take, .count = 1};
        nim_move move;
        nim_move_set(&move, 0, take, 0);
        board.runs = allows(rules, take, 1);
        board.takes = board.takes || board.runs || allows(rules, take, 0) ||
                      nim_rules_check_move(rules, &whole, &move, NULL) == NIM_OK;
    }
    return board;
}

/* A take that reaches the end of its pile splits nothing. */
static nim_move move_of(const web_board *board, const nim_move *draft) {
    nim_move move = *draft;
    nim_part *part = &move.parts[0];
    if (move.count && part->take && part->take + part->left == board->position->piles[part->index])
        part->left = 0;
    return move;
}

static nim_status check(const web_board *board, const nim_move *draft, nim_error *error) {
    nim_move move = move_of(board, draft);
    return nim_rules_check_move(board->rules, board->position, &move, error);
}

void web_draft_describe(const web_board *board, const nim_move *draft, nim_text *text) {
    nim_move move = move_of(board, draft);
    nim_rules_describe_move(board->rules, &move, text);
}

/* How many stones of its pile lie before those that `part` takes, or before its cut. */
static nim_size offset_of(const web_board *board, const nim_part *part) {
    nim_size pile = board->position->piles[part->index];
    return board->runs || part->left || part->take > pile ? part->left : pile - part->take;
}

/* Makes `draft` the stones from `first` to `last`, if they may be taken. */
static bool try_run(const web_board *board, size_t index, nim_size first, nim_size last,
                    nim_move *draft) {
    nim_move run;
    nim_move_set(&run, index, last - first + 1, first);
    if (check(board, &run, NULL) != NIM_OK)
        return false;
    *draft = run;
    return true;
}

static bool grow_run(const web_board *board, size_t index, nim_size stone, nim_move *draft) {
    const nim_part *part = &draft->parts[0];
    if (draft->count == 0 || part->index != index || part->take == 0)
        return false;
    nim_size first = part->left, last = first + part->take - 1;
    if (stone < first)
        return try_run(board, index, stone, last, draft);
    return stone > last && try_run(board, index, first, stone, draft);
}

/* Runs that start at the stone come first, so any legal run is picked by its two ends. */
static bool start_run(const web_board *board, size_t index, nim_size stone, nim_move *draft) {
    for (nim_size first = stone + 1; first-- > 0;)
        for (nim_size last = stone; last < board->position->piles[index]; last++)
            if (try_run(board, index, first, last, draft))
                return true;
    return false;
}

nim_status web_draft_stone(const web_board *board, size_t index, nim_size stone, nim_move *draft,
                           nim_error *error) {
    nim_size pile = board->position->piles[index];
    if (stone >= pile || pile > WEB_MAX_DRAWN)
        return NIM_REJECT(error, "there is no such stone");
    if (!board->takes)
        return stone + 1 < pile ? web_draft_gap(board, index, stone + 1, draft, error)
                                : NIM_REJECT(error, "a split leaves stones on both sides");
    if (board->runs) {
        if (grow_run(board, index, stone, draft) || start_run(board, index, stone, draft))
            return NIM_OK;
        return NIM_REJECT(error, "no move takes this stone");
    }
    web_draft_type(board, (nim_part){index, pile - stone, 0}, draft);
    if (check(board, draft, NULL) != NIM_OK)
        nim_move_set(draft, index, pile - stone, 0);
    return check(board, draft, error);
}

nim_status web_draft_gap(const web_board *board, size_t index, nim_size left, nim_move *draft,
                         nim_error *error) {
    nim_move_set(draft, index, 0, left);
    return check(board, draft, error);
}

bool web_draft_joins(const web_board *board, size_t index, nim_size stone, const nim_move *draft) {
    nim_move grown = *draft;
    return draft->count > 0 && web_draft_stone(board, index, stone, &grown, NULL) == NIM_OK &&
           grown.count > draft->count;
}

void web_draft_type(const web_board *board, nim_part part, nim_move *draft) {
    size_t kept = 0;
    for (size_t i = 0; i < draft->count; i++)
        if (draft->parts[i].index != part.index)
            draft->parts[kept++] = draft->parts[i];
    draft->count = kept;
    if (part.take == 0 && part.left == 0)
        return;
    if (draft->count >= nim_rules_traits(board->rules).max_parts)
        draft->count = 0;
    size_t place = draft->count++;
    for (; place > 0 && draft->parts[place - 1].index > part.index; place--)
        draft->parts[place] = draft->parts[place - 1];
    draft->parts[place] = part;
}

void web_draft_write(const web_board *board, const char *key, const nim_move *draft,
                     nim_text *json) {
    if (draft->count == 0) {
        json_null(json, key);
        return;
    }
    json_open(json, key, "{");
    nim_text text = {0};
    nim_move_format(draft, &text);
    json_take(json, "text", &text);

    nim_error fault;
    bool legal = check(board, draft, &fault) == NIM_OK;
    if (legal)
        web_draft_describe(board, draft, &text);
    else
        nim_text_add(&text, fault.message);
    json_bool(json, "legal", legal);
    json_take(json, "words", &text);

    json_open(json, "parts", "[");
    for (const nim_part *part = draft->parts; part < draft->parts + draft->count; part++) {
        json_open(json, NULL, "{");
        json_count(json, "pile", part->index);
        json_exact(json, "take", part->take);
        json_exact(json, "left", part->left);
        json_exact(json, "offset", offset_of(board, part));
        json_close(json, "}");
    }
    json_close(json, "]");
    json_close(json, "}");
}
