/* Debian builds clang's 128-bit arithmetic with a stack guard, which its WASI libc lacks. */
#include <stdint.h>

#ifdef __wasm__
/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler gives these names. */
__attribute__((weak)) uintptr_t __stack_chk_guard = 0x6e696d00;

__attribute__((weak)) void __stack_chk_fail(void) {
    __builtin_trap();
}
/* NOLINTEND(bugprone-reserved-identifier) */
#endif
