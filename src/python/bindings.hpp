#pragma once

// The module zigzag._core. python/zigzag/_core.pyi has its types.

#include <nanobind/nanobind.h>

namespace zigzag::python {

namespace nb = nanobind;

/// The problem's answer for lists and for arrays.
void bind_matrices(nb::module_& module);

/// Boards, and the tasks.
void bind_tasks(nb::module_& module);

}  // namespace zigzag::python
