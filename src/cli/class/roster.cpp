#include "cli/class/roster.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <set>

#include "runner/supplies.hpp"
#include "text/source.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

namespace fs = std::filesystem;
using languages::Pattern;

const languages::Language* language_of(const SentFile& file) {
  return languages::find_language(file.name.string());
}

bool is_test(const SentFile& file) {
  static const Pattern names(R"((^|/)([Tt]ests?|spec)[/_.]|(^|/)(conftest\.|Test[A-Z])|)"
                             R"(([_.](tests?|spec)|Tests?)\.\w+$)");
  return names.is_in(file.name.string());
}

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

/// As far as it exists.
fs::path real_path_of(const fs::path& path) {
  std::error_code broken;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), broken);
  return broken ? path : real;
}

bool belongs_to(const Student& student, const fs::path& real_path) {
  return std::ranges::any_of(
      student.places, [&](const fs::path& place) { return runner::is_inside(real_path, place); });
}

/// Whether it is still as `zigzag start` wrote it.
bool is_starter(const SentFile& file) {
  return wording::replaced(text_of(file), "\r", "")
      .ends_with(runner::starter_of(*language_of(file)));
}

/// Why a file that may hold the work cannot be judged, or null for any other.
const char* reason_for(const SentFile& file) {
  struct Reason {
    Pattern name;
    const char* words;
  };
  static const std::array<Reason, 5> reasons{{
      {R"(\.ipynb$)", "this is a notebook; export its code as a .py file"},
      {R"(\.(zip|tar|gz|tgz|7z|rar)$)",
       "this is an archive; unpack it beside itself, into a folder of its name"},
      {R"(\.(c|cpp|cs|go|java|js|py|rs|ts)\.txt$)", "this is saved as text; remove the .txt"},
      {R"(^(online)?text\.html$)", "this is a text entry; save its code as a file"},
      {R"(^link\.html$)", "this is a link; save the code that it leads to as a file"},
  }};
  const auto* const reason = std::ranges::find_if(
      reasons, [&](const Reason& each) { return each.name.is_in(file.name.filename().string()); });
  return reason != reasons.end() ? reason->words : nullptr;
}

/// The row of a student who sent nothing that the judge runs. It names the likeliest file.
RosterRow row_without_code(const Student& student) {
  if (const auto file = std::ranges::find_if(student.files, reason_for);
      file != student.files.end()) {
    return {.student = &student, .file = *file, .refusal = reason_for(*file)};
  }
  if (student.obstacles.empty() && !student.files.empty()) {
    return {.student = &student,
            .file = student.files.front(),
            .refusal = "this is no solution in a language that the judge runs"};
  }
  return {.student = &student,
          .file = {student.places.front(), ""},
          .refusal = student.obstacles.empty() ? "no file was sent" : student.obstacles.front()};
}

}  // namespace

std::string text_of(const SentFile& file) {
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(file.path, unknown);
  std::string text(unknown ? 0 : std::min(size, text::max_whole_bytes), '\0');
  std::ifstream stream(file.path);
  text.resize(static_cast<std::size_t>(stream.read(text.data(), std::ssize(text)).gcount()));
  return text;
}

Roster::Roster(std::vector<Student> students, std::optional<std::string> entry,
               const Solves& solves)
    : students_(std::move(students)), entry_(std::move(entry)) {
  drop_shared_files(solves);
  for (const Student& student : students_) {
    add_rows(student);
  }
}

bool Roster::defines_function(const SentFile& file) const {
  const languages::Language* const language = language_of(file);
  if (language == nullptr) {
    return false;
  }
  const std::string name = entry_.value_or(std::string(language->entry));
  const std::string text = text_of(file);
  return text.find(name) != std::string::npos &&
         Pattern(wording::replaced(std::string(language->definition), "NAME", name)).is_in(text);
}

// Beside the students' files may stand the teacher's: tests, and helpers that solutions import.
void Roster::drop_shared_files(const Solves& solves) {
  const auto has_no_function = [this](const Student& student) {
    return !student.is_from_site && !student.files.empty() &&
           std::ranges::none_of(student.files,
                                [this](auto& file) { return defines_function(file); });
  };
  if (std::ranges::none_of(students_, has_no_function)) {
    return;
  }
  std::set<fs::path> imported;
  for (const Student& student : students_) {
    const SentFile* const file = student.files.size() == 1 ? student.files.data() : nullptr;
    if (file == nullptr || language_of(*file) == nullptr || is_test(*file) ||
        !is_there(file->path)) {
      continue;
    }
    const auto is_foreign = [&](const fs::path& path) { return !belongs_to(student, path); };
    for (const auto& [name, text] :
         runner::helpers_of(file->path, text_of(*file), *language_of(*file), is_foreign)) {
      imported.insert(real_path_of(file->path.parent_path() / name));
    }
  }
  std::vector<std::string> shared;
  std::erase_if(students_, [&](const Student& student) {
    const auto is_imported = [&](auto& file) { return imported.contains(real_path_of(file.path)); };
    const auto is_solution = [&](auto& file) { return is_imported(file) && solves(file.path); };
    const bool is_shared = has_no_function(student) &&
                           (is_test({"", student.name}) || is_test({"", student.name + '/'}) ||
                            std::ranges::any_of(student.files, is_imported)) &&
                           std::ranges::none_of(student.files, is_solution);
    if (is_shared) {
      shared.push_back(student.name);
    }
    return is_shared;
  });
  if (students_.empty()) {
    throw std::invalid_argument("each of these files is a helper or a test, and none a solution");
  }
  if (!shared.empty()) {
    notes_.push_back("passed over as shared helpers or tests: " + wording::listed(shared, "and"));
  }
}

void Roster::add_rows(const Student& student) {
  const bool has_other_work = std::ranges::any_of(student.files, [](const SentFile& file) {
    return language_of(file) != nullptr ? !is_starter(file) && !is_test(file)
                                        : reason_for(file) != nullptr;
  });
  std::vector<RosterRow> rows;
  for (const SentFile& file : student.files) {
    if (language_of(file) != nullptr && !(is_starter(file) && has_other_work)) {
      rows.push_back({&student, file, defines_function(file)});
    }
  }
  const auto keep_if_any = [&rows](const auto& is_better) {
    if (std::ranges::any_of(rows, is_better)) {
      std::erase_if(rows, std::not_fn(is_better));
    }
  };
  keep_if_any([](const RosterRow& row) { return row.defines_function; });
  keep_if_any([](const RosterRow& row) { return !is_test(row.file); });
  if (rows.empty()) {
    rows_.push_back(row_without_code(student));
    return;
  }
  // The function may have another name. Then the file that says most of boards is the likeliest.
  if (!rows.front().defines_function) {
    const auto mentions = [](const RosterRow& row) {
      static const Pattern board("([Bb]oard)");
      return board.find_all(text_of(row.file)).size();
    };
    rows = {*std::ranges::max_element(rows, {}, mentions)};
  }
  for (RosterRow& row : rows) {
    if (is_there(row.file.path) && !belongs_to(student, real_path_of(row.file.path))) {
      row.refusal = "this is a link to a file that is not its student's";
    }
    rows_.push_back(row);
  }
  notes_.insert(notes_.end(), student.obstacles.begin(), student.obstacles.end());
}

runner::MayUse Roster::files_open_to(const Student& student) const {
  return [this, &student](const fs::path& helper) {
    return belongs_to(student, helper) ||
           std::ranges::none_of(students_, [&](auto& other) { return belongs_to(other, helper); });
  };
}

}  // namespace zigzag::cli
