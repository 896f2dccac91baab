#pragma once

#include <memory>
#include <optional>

#include "text/form_reader.hpp"
#include "text/read_options.hpp"
#include "text/sheet.hpp"
#include "text/source.hpp"
#include "text/tokens/lexer.hpp"

namespace zigzag::text {

/// Reads the boards in a text one at a time, in any input form. It holds only one board in memory.
class Reader {
 public:
  /// The source must outlive the reader.
  Reader(Source& source, const ReadOptions& options);

  /// The next board, or nothing at the end. Throws InputError once for each bad board, and for a
  /// text with no board at all. After an error, the next call goes on at the next board.
  [[nodiscard]] std::optional<Sheet> next();

  /// Where the last board ended.
  [[nodiscard]] Place place() const { return lexer_.after_taken(); }

 private:
  ReadOptions options_;
  Lexer lexer_;
  std::unique_ptr<FormReader> form_;
  bool has_begun_ = false;
};

}  // namespace zigzag::text
