#include "values/kernel.h"

#include <string.h>

#include "base/array.h"

extern const nim_kernel nim_kernel_64, nim_kernel_32, nim_kernel_16;

static const nim_kernel *const kernels[] = {
#ifdef __x86_64__
    &nim_kernel_64,
    &nim_kernel_32,
#endif
    &nim_kernel_16,
};

const nim_kernel *nim_kernel_at(size_t index) {
    for (size_t i = 0; i < NIM_LENGTH(kernels); i++)
        if (kernels[i]->runs_here() && index-- == 0)
            return kernels[i];
    return NULL;
}

void nim_set_options(const nim_kernel *kernel, nim_block *block, nim_heap_bits *found,
                     size_t values) {
    block->near_words = (values + 63) / 64;
    if (block->near_words < block->words)
        memset(block->options, 0, NIM_BLOCK_HEAPS * block->bound / 8);
    for (size_t word = 0; word < block->near_words; word++)
        kernel->transpose(found + word * 64, block, word);
    for (size_t i = 0; i < NIM_BLOCK_HEAPS; i++)
        block->sure_below[i] = (uint16_t)values;
}
