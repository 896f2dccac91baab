#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include "python/bindings.hpp"
#include "python/spelling.hpp"
#include "tasks/design.hpp"
#include "text/input_error.hpp"

namespace zigzag::python {
namespace {

template <class... Details>
void raise(const char* name, const std::string& message, const Details&... details) {
  const nb::object kind = nb::module_::import_("zigzag").attr(name);
  PyErr_SetObject(kind.ptr(), kind(for_python(message), details...).ptr());
}

/// Takes the types that zigzag throws, and leaves any other to nanobind.
void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InvalidBoard& error) {
    raise("InvalidBoard", wording::message_of(error), error.cell());
  } catch (const text::InputError& error) {
    raise("InvalidBoard", error.with_place());
  } catch (const std::length_error& error) {
    raise("InvalidBoard", error.what());
  } catch (const tasks::TargetMissed& error) {
    raise("TargetMissed", error.what());
  } catch (const std::invalid_argument& error) {
    PyErr_SetString(PyExc_ValueError, for_python(error.what()).c_str());
  }
}

}  // namespace
}  // namespace zigzag::python

// NOLINTNEXTLINE: the macro's own code.
NB_MODULE(_core, module) {
  nanobind::register_exception_translator(zigzag::python::translate);
  module.attr("version") = ZIGZAG_VERSION;
  zigzag::python::bind_matrices(module);
  zigzag::python::bind_tasks(module);
}
