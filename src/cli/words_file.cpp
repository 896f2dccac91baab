#include "cli/words_file.hpp"

namespace zigzag::cli {

Fields with_words_from_file(Fields fields, Call& call) {
  for (options::Field& field : fields) {
    if (field.option.key == "words") {
      field.parse = [&call, parse = field.parse](std::string_view file) {
        parse(Input(std::string(file), call.console, Input::Inline::refused).whole("a word list"));
      };
    }
  }
  return fields;
}

}  // namespace zigzag::cli
