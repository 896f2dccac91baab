#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <limits>
#include <span>

#include "board/limits.hpp"
#include "python/bindings.hpp"
#include "solve/tuned.hpp"

namespace zigzag::python {
namespace {

/// The items of a list or a tuple, and none of anything else.
std::span<PyObject* const> items_of(PyObject* sequence) {
  if (!PyList_CheckExact(sequence) && !PyTuple_CheckExact(sequence)) {
    return {};
  }
  return {PySequence_Fast_ITEMS(sequence),
          static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
}

/// False unless the lists make a square of plain ints that a C++ int holds.
bool copy_lists(nb::handle lists, Matrix& matrix) {
  // Python keeps one object for each small int, so most cells need no conversion.
  const nb::int_ minus_one(-1);
  const std::span<PyObject* const> rows = items_of(lists.ptr());
  matrix.resize(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::span<PyObject* const> items = items_of(rows[row]);
    if (items.size() != rows.size()) {
      return false;
    }
    matrix[row].resize(items.size());
    int* cell = matrix[row].data();
    for (PyObject* const item : items) {
      long value = -1;
      if (int overflow = 0; item != minus_one.ptr()) {
        value = PyLong_CheckExact(item) ? PyLong_AsLongAndOverflow(item, &overflow) : -1;
        if (value < 0 || value > std::numeric_limits<int>::max()) {
          return false;
        }
      }
      *cell++ = static_cast<int>(value);
    }
  }
  return !rows.empty();
}

std::optional<int> solve_lists(nb::handle lists) {
  // A small matrix keeps its rows from call to call, which saves most of the time.
  thread_local Matrix small;
  Matrix large;
  Matrix& matrix = std::ssize(items_of(lists.ptr())) <= max_problem_side ? small : large;
  return copy_lists(lists, matrix) ? std::optional(snakes_and_ladders(matrix)) : std::nullopt;
}

template <class Value>
void solve_array(const nb::ndarray<const Value, nb::ndim<3>, nb::c_contig, nb::device::cpu>& boards,
                 const nb::ndarray<int, nb::ndim<1>, nb::c_contig, nb::device::cpu>& rolls,
                 std::size_t first_index) {
  const nb::gil_scoped_release unlocked;
  const auto side = static_cast<int>(std::min<std::size_t>(boards.shape(1), max_side + 1));
  solve_batch<Value>({boards.data(), boards.size()}, side, {rolls.data(), rolls.size()},
                     best_instruction_set(), first_index);
}

}  // namespace

void bind_matrices(nb::module_& module) {
  using namespace nb::literals;
  module.def("solve_lists", solve_lists, "lists"_a.none());
  module.def("solve_matrix", nb::overload_cast<const Matrix&>(snakes_and_ladders));
  module.def("solve_array", solve_array<std::int16_t>, "boards"_a.noconvert(),
             "rolls"_a.noconvert(), "first_index"_a);
  module.def("solve_array", solve_array<std::int32_t>, "boards"_a.noconvert(),
             "rolls"_a.noconvert(), "first_index"_a);
}

}  // namespace zigzag::python
