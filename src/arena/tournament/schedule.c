#include "arena/tournament/schedule.h"

enum {
    BANDS = 6, /* more would share the work out better, and start each bot more often */
    FIRST_ROUNDS = 32,
    HEAT_GAMES = 1 << 14,
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t pairs_among(uint64_t players) {
    return players * (players - 1) / 2;
}

uint64_t nim_schedule_games(nim_schedule schedule) {
    return pairs_among(schedule.players) * schedule.rounds;
}

size_t nim_schedule_band(nim_schedule schedule) {
    return (size_t)least((schedule.players + BANDS - 1) / BANDS, NIM_MAX_BAND);
}

static nim_band band_from(nim_schedule schedule, size_t begin) {
    return (nim_band){begin, (size_t)least(begin + nim_schedule_band(schedule), schedule.players)};
}

/* Heats double in length, so slow bots are saved early and quick ones are seldom restarted. */
static uint32_t rounds_from(nim_schedule schedule, uint32_t first) {
    size_t band = nim_schedule_band(schedule);
    uint64_t most = HEAT_GAMES / (band * band) / 2 * 2;
    return (uint32_t)least(least(first ? first : FIRST_ROUNDS, most), schedule.rounds - first);
}

bool nim_schedule_next(nim_schedule schedule, nim_heat *heat) {
    heat->first_game += heat->games;
    heat->games = 0;
    if (heat->first_game == nim_schedule_games(schedule))
        return false;
    while (heat->games == 0) {
        if (heat->rounds == 0 || heat->hosts.end == schedule.players) {
            heat->first_round += heat->rounds;
            heat->rounds = rounds_from(schedule, heat->first_round);
            heat->hosts = heat->guests = band_from(schedule, 0);
        } else if (heat->guests.end == schedule.players) {
            heat->hosts = heat->guests = band_from(schedule, heat->hosts.end);
        } else {
            heat->guests = band_from(schedule, heat->guests.end);
        }
        uint64_t hosts = heat->hosts.end - heat->hosts.begin;
        uint64_t pairings = heat->hosts.begin == heat->guests.begin
                                ? pairs_among(hosts)
                                : hosts * (heat->guests.end - heat->guests.begin);
        heat->games = pairings * heat->rounds;
    }
    return true;
}
