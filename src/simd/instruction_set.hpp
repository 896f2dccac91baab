#pragma once

#include <array>
#include <string_view>

namespace zigzag {

/// The code paths of the tuned kernels, slowest first. A processor that runs one runs those before.
/// `vector` is AVX2 on x86-64, and NEON on ARM. `avx512` includes VBMI and VBMI2.
enum class InstructionSet { portable, vector, avx512 };

inline constexpr std::array instruction_sets{InstructionSet::portable, InstructionSet::vector,
                                             InstructionSet::avx512};

/// The fastest that this build holds and this processor runs.
[[nodiscard]] InstructionSet best_instruction_set();

[[nodiscard]] std::string_view name_of(InstructionSet set);

}  // namespace zigzag
