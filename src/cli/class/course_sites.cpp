#include "cli/class/course_sites.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <regex>

#include "wording/strings.hpp"

namespace zigzag::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view gradescope_metadata = "submission_metadata.yml";
constexpr std::string_view classroom_ending = "-submissions";

/// `Name_ID_assignsubmission_PLUGIN` is a folder, and without folders it leads each file's name.
/// See mod/assign/classes/downloader.php in Moodle.
std::optional<Entry> from_moodle(const fs::path& path) {
  static const std::regex form(R"((.+?)(?:_(\d{1,18}))?_assignsubmission_[a-z]+(?:_(.+)|_)?)");
  const std::string name = path.filename();
  std::smatch parts;
  if (!std::regex_match(name, parts, form)) {
    return std::nullopt;
  }
  return Entry{path, parts[1],
               parts[2].matched ? std::optional(std::stoll(parts[2])) : std::nullopt,
               parts[3].matched ? std::optional(parts[3].str()) : std::nullopt, true};
}

/// `name_[LATE_]USER_FILE_original`, or `name_[LATE_]USER_text.html`. Under anonymous marking
/// `anon_CODE` stands for the name and the user. See lib/content_zipper.rb in Canvas.
std::optional<Entry> from_canvas(const fs::path& path, std::string& file_id) {
  static const std::regex form(
      R"((?:(?:LATE_)?(anon_[A-Za-z0-9]{5})|(.*?)_(?:LATE_|late_)?(\d{1,18})))"
      R"(_(?:(\d+)_(.+)|((?:text|link)\.html)))");
  const std::string name = path.filename();
  std::smatch parts;
  if (!std::regex_match(name, parts, form)) {
    return std::nullopt;
  }
  file_id = parts[3].str() + '_' + (parts[4].matched ? parts[4].str() : name);
  const std::string original = parts[5].str() + parts[6].str();
  return Entry{path, parts[1].str() + parts[2].str(),
               parts[3].matched ? std::optional(std::stoll(parts[3])) : std::nullopt, original,
               true};
}

/// Canvas adds -1, -2 and so on to a name that the student has sent before.
void drop_repeat_numbers(std::vector<Entry>& entries) {
  static const std::regex repeat(R"(-\d+(\.\w+)$)");
  for (Entry& entry : entries) {
    const std::string name = std::regex_replace(entry.original_name.value_or(""), repeat, "$1");
    const auto has_that_name = [&](const Entry& other) {
      return other.student == entry.student && other.original_name == name;
    };
    if (entry.original_name && !from_moodle(entry.path) &&
        std::ranges::none_of(entries, has_that_name)) {
      entry.original_name = name;
    }
  }
}

/// Who sent each `submission_ID` folder.
std::map<std::string, std::string> gradescope_names(const fs::path& folder) {
  std::map<std::string, std::string> names;
  std::error_code unknown;
  if (!fs::is_regular_file(folder / gradescope_metadata, unknown)) {
    return names;
  }
  std::ifstream metadata(folder / gradescope_metadata);
  std::string submission;
  for (std::string line; std::getline(metadata, line);) {
    line.erase(line.find_last_not_of(" \r") + 1);
    if (line.starts_with("submission_")) {
      submission = line.substr(0, line.find(':'));
    } else if (line.starts_with("  - :name: ") || line.starts_with("    :name: ")) {
      std::string name = line.substr(line.find(": ") + 2);
      if (name.size() > 1 && name.front() == name.back() && name.find_first_of("'\"") == 0) {
        name = wording::replaced(name.substr(1, name.size() - 2), "''", "'");
      }
      names[submission] += (names[submission].empty() ? "" : " and ") + name;
    }
  }
  return names;
}

std::optional<Entry> from_gradescope(const fs::path& path,
                                     const std::map<std::string, std::string>& names) {
  static const std::regex form(R"(submission_(\d{1,18}))");
  const std::string name = path.filename();
  std::smatch parts;
  if (!std::regex_match(name, parts, form)) {
    return std::nullopt;
  }
  return Entry{path, names.contains(name) ? names.at(name) : name, std::stoll(parts[1]),
               std::nullopt, true};
}

/// `gh classroom clone student-repos` makes `SLUG-submissions/SLUG-LOGIN`.
std::optional<Entry> from_classroom(const fs::path& path, std::string_view folder) {
  if (!folder.ends_with(classroom_ending)) {
    return std::nullopt;
  }
  const std::string_view prefix = folder.substr(0, folder.size() - classroom_ending.size() + 1);
  const std::string name = path.filename();
  if (!name.starts_with(prefix) || name == prefix) {
    return std::nullopt;
  }
  return Entry{.path = path, .student = name.substr(prefix.size()), .is_from_site = true};
}

}  // namespace

std::vector<Entry> read_entries(const fs::path& folder, const std::vector<fs::path>& paths) {
  // Canvas never gives two files one number, so `hw_1_2_ann.py` and `hw_1_2_bob.py` are not its.
  // A folder is its only if one of its archives was unpacked there.
  std::map<std::string, int> uses_of_file_id;
  std::string file_id;
  for (const fs::path& path : paths) {
    if (std::error_code unknown; from_canvas(path, file_id) && !fs::is_directory(path, unknown)) {
      ++uses_of_file_id[file_id];
    }
  }
  const std::map<std::string, std::string> names = gradescope_names(folder);
  const std::string folder_name = fs::canonical(folder).filename();
  std::vector<Entry> entries;
  for (const fs::path& path : paths) {
    std::optional<Entry> canvas = from_canvas(path, file_id);
    if (canvas && uses_of_file_id[file_id] != 1) {
      canvas.reset();
    }
    const Entry plain{path, path.filename()};
    const std::array<std::optional<Entry>, 5> readings{from_moodle(path), canvas,
                                                       from_gradescope(path, names),
                                                       from_classroom(path, folder_name), plain};
    if (path.filename() != gradescope_metadata) {
      entries.push_back(**std::ranges::find_if(
          readings, [](const auto& reading) { return reading.has_value(); }));
    }
  }
  drop_repeat_numbers(entries);
  return entries;
}

}  // namespace zigzag::cli
