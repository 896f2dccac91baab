// Any bytes give boards or refusals, and the same ones with or without the fast path, however the
// bytes arrive. Every board survives being written and read again. The first byte picks the form.

#include <cstdlib>

#include "solve/plain_search.hpp"
#include "text/transcript.hpp"
#include "zigzag/solve.hpp"

namespace zigzag::text {
namespace {

void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

void check_board_file(const std::string& file) {
  const Sheet sheet = first_board(file);
  require(write_board_file(sheet) == file);
  const Board& board = sheet.board;
  const std::optional<std::int64_t> rolls = fewest_rolls(board);
  require(board.cells() > 1'000 || rolls == PlainSearch(board).rolls_to(board.cells()));
}

void check(std::uint8_t choice, std::string_view text) {
  ReadOptions options{.format = static_cast<Format>(choice % 8)};
  options.cells = options.format == Format::pairs || choice >= 128 ? 100 : 0;
  const std::vector<std::string> lines = transcript(text, options);
  options.fast_path.reset();
  require(transcript(text, options, 1 + choice / 8U) == lines);
  for (const std::string& line : lines) {
    if (line.starts_with('{')) {
      check_board_file(line);
    }
  }
}

}  // namespace
}  // namespace zigzag::text

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size > 0) {
    zigzag::text::check(bytes[0], {reinterpret_cast<const char*>(bytes + 1), size - 1});
  }
  return 0;
}
