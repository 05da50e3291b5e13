#include <inttypes.h>

#include "base/wide.h"
#include "solve/method.h"

const char *nim_outcome_name(nim_outcome outcome) {
    return outcome == NIM_WIN ? "win" : outcome == NIM_LOSS ? "loss" : "unknown";
}

void nim_distance_format(nim_distance distance, nim_text *text) {
    if (distance.high == 0) {
        nim_text_add_number(text, distance.low);
        return;
    }
    const uint64_t nineteen_digits = UINT64_C(10000000000000000000);
    nim_wide moves = (nim_wide)distance.high << 64 | distance.low;
    nim_text_printf(text, "%" PRIu64 "%019" PRIu64, (uint64_t)(moves / nineteen_digits),
                    (uint64_t)(moves % nineteen_digits));
}

bool nim_sink_offer(nim_move_sink *sink, const nim_move *move) {
    nim_answer *answer = sink->answer;
    if (answer->best_move.count == 0)
        answer->best_move = *move;
    if (answer->winning_moves.count == sink->max_moves) {
        answer->more_moves = true;
        return false;
    }
    if (sink->status == NIM_OK)
        sink->status = nim_move_list_add(&answer->winning_moves, move, NULL);
    return sink->status == NIM_OK;
}

bool nim_sink_offer_part(nim_move_sink *sink, size_t index, nim_size take, nim_size left) {
    nim_move move;
    nim_move_set(&move, index, take, left);
    return nim_sink_offer(sink, &move);
}

void nim_answer_free(nim_answer *answer) {
    if (answer)
        nim_move_list_free(&answer->winning_moves);
}
