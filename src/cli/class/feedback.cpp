#include "cli/class/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>

#include "cli/output_file.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

constexpr std::string_view marks_file = "marks.csv";
constexpr std::string_view hashes_file = ".zigzag-feedback";

std::string hash_of(const std::string& name, std::string_view text) {
  return std::to_string(std::hash<std::string>()(name + '/' + std::string(text)));
}

/// One that every system takes, and that no command takes for a flag.
std::string as_file_name(const std::string& text) {
  std::string name = fmt::format("{:.50}", wording::printable(text));
  std::ranges::replace_if(
      name,
      [](char byte) { return std::string_view("/\\:*?\"<>|\t").find(byte) != std::string::npos; },
      '_');
  return name.find_first_of("-.") == 0 ? '_' + name : name;
}

}  // namespace

FeedbackFolder::FeedbackFolder(std::filesystem::path folder, const std::vector<RosterRow>& rows)
    : folder_(std::move(folder)) {
  std::ifstream hashes(folder_ / hashes_file);
  own_hashes_ = {std::istream_iterator<std::string>(hashes), {}};
  std::set<std::string> taken;
  for (const RosterRow& row : rows) {
    const Student& student = *row.student;
    const std::string stem =
        as_file_name(student.name) + (student.id ? fmt::format("_{}", *student.id) : "");
    std::string name = stem + ".txt";
    for (int number = 2; !taken.insert(wording::in_lower_case(name)).second; ++number) {
      name = fmt::format("{}-{}.txt", stem, number);
    }
    check_is_free(names_.emplace_back(name));
  }
  check_is_free(std::string(marks_file));
  check_drops_nobody();
  if (std::error_code error; !std::filesystem::create_directories(folder_, error) && error) {
    throw std::invalid_argument(folder_.string() + ": cannot make the folder: " + error.message());
  }
}

// The byte-order mark tells Excel that the names are UTF-8.
void FeedbackFolder::write_marks(const std::string& csv) {
  write(std::string(marks_file), std::string(wording::byte_order_mark) + csv);
}

// To mark a few students again would otherwise replace the whole class's marks.csv.
void FeedbackFolder::check_drops_nobody() const {
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, missing)) {
    const std::string name = entry.path().filename();
    if (name != marks_file && std::ranges::count(names_, name) == 0 && is_own(name)) {
      throw std::invalid_argument(entry.path().string() + " is the report of a row that " +
                                  "marks.csv would lose; remove it, or choose another folder");
    }
  }
}

bool FeedbackFolder::is_own(const std::string& name) const {
  std::error_code unknown;
  return is_regular_file(std::filesystem::symlink_status(folder_ / name, unknown)) &&
         own_hashes_.contains(hash_of(name, text_of({folder_ / name, name})));
}

void FeedbackFolder::check_is_free(const std::string& name) const {
  const std::filesystem::path path = folder_ / name;
  std::error_code unknown;
  if (exists(std::filesystem::symlink_status(path, unknown)) && !is_own(name)) {
    throw std::invalid_argument(
        path.string() + " is not as zigzag wrote it, and stays as it is; choose another folder");
  }
}

void FeedbackFolder::write(const std::string& name, std::string_view text) {
  check_is_free(name);
  if (const std::string hash = hash_of(name, text); own_hashes_.insert(hash).second) {
    std::ofstream(folder_ / hashes_file, std::ios::app) << hash << '\n';
  }
  write_file(folder_ / name, text);
}

}  // namespace zigzag::cli
