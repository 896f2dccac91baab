#include "tasks/generate.hpp"

#include <fstream>

#include "cli/command.hpp"
#include "cli/matrix_format.hpp"
#include "cli/output_file.hpp"
#include "view/verdict.hpp"

namespace zigzag::cli {
namespace {

/// A file that holds anything else is never replaced.
void write_test(const std::filesystem::path& path, const std::string& text) {
  if (std::ifstream file(path); file) {
    std::string old;
    if (std::getline(file, old, '\0'); old != text) {
      throw std::invalid_argument(path.string() + " holds another test; choose an empty folder");
    }
  }
  write_file(path, text);
}

void generate(const tasks::GenerateRequest& request, const std::optional<std::string>& folder,
              MatrixWriter write, Console& console) {
  std::int64_t saved = 0;
  run(request, console, [&](const judge::Case& test, std::int64_t count) {
    if (!folder) {
      const bool is_record = request.suite && write == text::write_matrix;
      console.print_line(is_record ? text::write_json(view::to_json(test)) : write(test.board));
      return;
    }
    if (std::error_code error; !std::filesystem::create_directories(*folder, error) && error) {
      throw std::system_error(error, *folder + ": cannot make the folder");
    }
    const std::string stem =
        fmt::format("{}/{:0{}}", *folder, ++saved, fmt::to_string(count).size());
    write_test(stem + ".in", write(test.board) + '\n');
    write_test(stem + ".ans", fmt::format("{}\n", test.rolls));
  });
}

}  // namespace

Command generate_command(Call& call) {
  const auto request = std::make_shared<tasks::GenerateRequest>();
  const auto folder = std::make_shared<std::optional<std::string>>();
  const auto write = std::make_shared<MatrixWriter>(text::write_matrix);
  return {
      "generate",
      "Print random matrices, or the judge's suite of tests",
      Operands::none,
      "  zigzag generate --size 20 --density 0.3 --count 1000 --seed 7\n"
      "  zigzag generate --suite --count 55 --out tests",
      request->fields() +
          Fields{options::text({"out", "Write numbered .in and .ans files there", "DIR"}, *folder),
                 matrix_format_field({"output_format", "A grid is n, then n rows of numbers"},
                                     *write)},
      [&call, request, folder, write] { generate(*request, *folder, *write, call.console); }};
}

}  // namespace zigzag::cli
