#include "simd/instruction_set.hpp"

#include <cstddef>

namespace zigzag {
namespace {

// Highway's own detection lives in its shared library, which takes milliseconds to load.
InstructionSet detect() {
#if defined(ZIGZAG_HIGHWAY) && defined(__GNUC__) && defined(__x86_64__)
  __builtin_cpu_init();  // A caller's static initialiser may run before the compiler's own.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
    return wide ? InstructionSet::avx512 : InstructionSet::vector;
  }
#elif defined(ZIGZAG_HIGHWAY)
  return InstructionSet::vector;  // Every 64-bit ARM has NEON.
#endif
  return InstructionSet::portable;
}

}  // namespace

InstructionSet best_instruction_set() {
  static const InstructionSet best = detect();
  return best;
}

std::string_view name_of(InstructionSet set) {
#ifdef __aarch64__
  constexpr std::array names{"portable", "neon", "avx512"};
#else
  constexpr std::array names{"portable", "avx2", "avx512"};
#endif
  return names.at(static_cast<std::size_t>(set));
}

}  // namespace zigzag
