#pragma once

// Include before Highway. On x86-64 it then compiles a file for AVX2 and for AVX-512, whatever the
// compiler's flags, and uses no feature that best_instruction_set() does not check for. On ARM it
// compiles the file once, for NEON.

#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_IS_DEBUG_BUILD 0  // Its assertions would need its shared library.

#ifdef __aarch64__
#define HWY_COMPILE_ONLY_STATIC
#define HWY_BASELINE_TARGETS HWY_NEON
#define ZIGZAG_VECTOR_PASS 1
#define ZIGZAG_VECTOR_NAMESPACE N_NEON
#define ZIGZAG_AVX512_NAMESPACE N_NEON  // Never chosen.
#else
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_AVX3 | HWY_EMU128 | HWY_SCALAR))
#define HWY_BASELINE_TARGETS HWY_BASELINE_SCALAR
/// True in the passes over a file that compile its vector code.
#define ZIGZAG_VECTOR_PASS (HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3)
#define ZIGZAG_VECTOR_NAMESPACE N_AVX2
#define ZIGZAG_AVX512_NAMESPACE N_AVX3
#endif
