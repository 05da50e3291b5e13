#include "values/kernel.h"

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
