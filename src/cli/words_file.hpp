#pragma once

#include "cli/command.hpp"

namespace zigzag::cli {

/// The fields, of which `words` now takes the name of the file that holds its list.
[[nodiscard]] Fields with_words_from_file(Fields fields, Call& call);

}  // namespace zigzag::cli
