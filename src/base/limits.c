#include "base/limits.h"

#include <time.h>

#include "base/error.h"

nim_limits nim_default_limits(void) {
    return (nim_limits){
        .search_positions = 500000,
        .heaps = 30000000,
        .seconds = 20,
        .memory_bytes = UINT64_C(1024) << 20,
        .threads = 1,
    };
}

double nim_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

nim_status nim_report(const nim_progress *progress, const char *work, uint64_t done, uint64_t total,
                      nim_error *error) {
    if (progress->report && !progress->report(progress->context, work, done, total))
        return NIM_FAIL(error, NIM_CANCELLED, "cancelled");
    return NIM_OK;
}
