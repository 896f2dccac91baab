#pragma once

// The values of a JSON object, also as Python and JavaScript print them: with either kind of
// quote, bare keys and trailing commas. Each function starts at its value's first token.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "text/tokens/lexer.hpp"

namespace zigzag::text::json {

struct Key {
  std::string name;
  Place place;
};

/// `what` names the value in a message.
[[nodiscard]] std::string read_text(Lexer& lexer, std::string_view what);
[[nodiscard]] std::int64_t read_integer(Lexer& lexer, std::string_view what);
[[nodiscard]] bool read_switch(Lexer& lexer, std::string_view what);

/// Calls `read_value` at each key's value, and passes over the value if it returns false. Any other
/// key is refused if it comes twice, since either value might be the one meant.
void read_object(Lexer& lexer, std::string_view what,
                 const std::function<bool(const Key&)>& read_value);

/// Calls `read_item` at each item.
void read_list(Lexer& lexer, std::string_view what, const std::function<void()>& read_item);

}  // namespace zigzag::text::json
