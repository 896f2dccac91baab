#pragma once

// Hints that standard C++ has no words for. None changes what the code does.

#ifdef __GNUC__
/// Code that is inlined into a kernel is compiled for that kernel's instruction set.
#define ZIGZAG_INLINE [[gnu::always_inline]] inline
#define ZIGZAG_FLATTEN [[gnu::flatten]]
#define ZIGZAG_PREFETCH(address) __builtin_prefetch(address)
#define ZIGZAG_UNROLL _Pragma("GCC unroll 32")
#else
#define ZIGZAG_INLINE inline
#define ZIGZAG_FLATTEN
#define ZIGZAG_PREFETCH(address) static_cast<void>(address)
#define ZIGZAG_UNROLL
#endif
