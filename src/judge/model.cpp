#include "judge/model.hpp"

#include <array>
#include <cstring>
#include <type_traits>

namespace zigzag::judge {
namespace {

static_assert(alignof(Model) == 1 && std::is_trivially_copyable_v<Model>);
using Switches = std::array<std::byte, sizeof(Model)>;

Switches switches_of(const Model& model) {
  Switches switches;
  std::memcpy(switches.data(), &model, sizeof(Model));
  return switches;
}

}  // namespace

Position Model::position_of(Cell cell, Cell side) const {
  const Cell rows_below = (cell + row_of - 1) / side;
  const Cell along = (cell + column_of - 1) % side;
  const bool is_mirrored = rows == Rows::mirrored ||
                           rows == (side % 2 == 1 ? Rows::mirrored_if_odd : Rows::mirrored_if_even);
  const bool runs_right = rows == Rows::all_rightward ||
                          (rows != Rows::all_leftward && (rows_below % 2 == 0) != is_mirrored);
  const Cell row = (upside_down ? rows_below : side - 1 - rows_below) + row_shift;
  const Cell column = runs_right ? along + rightward_shift : side - 1 - along + leftward_shift;
  return transposed ? Position{column, row} : Position{row, column};
}

std::optional<Model> merged(const Model& first, const Model& second) {
  static const Switches right = switches_of({});
  const Switches added = switches_of(second);
  Switches both = switches_of(first);
  for (std::size_t index = 0; index < both.size(); ++index) {
    if (both[index] == right[index]) {
      both[index] = added[index];
    } else if (added[index] != right[index] && added[index] != both[index]) {
      return std::nullopt;
    }
  }
  Model model;
  std::memcpy(static_cast<void*>(&model), both.data(), sizeof(Model));
  return model;
}

}  // namespace zigzag::judge
