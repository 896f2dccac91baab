// The one function that the page sees: call(name, request, ask). All that crosses it is JSON text.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "web/calls.hpp"

namespace zigzag::web {
namespace {

std::string call_with_text(const std::string& name, const std::string& request,
                           const emscripten::val& script) {
  return text::write_json(call(name, Json::parse(request), [&script](const Json& question) {
    return Json::parse(script(text::write_json(question)).as<std::string>());
  }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(zigzag) { emscripten::function("call", &call_with_text); }

}  // namespace zigzag::web
