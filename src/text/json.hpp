#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace zigzag::text {

using Json = nlohmann::ordered_json;

/// The value on one line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] inline std::string write_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace zigzag::text
