#include "runner/helpers.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

#include "text/source.hpp"

namespace zigzag::runner {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> words_of(std::string text, std::string_view letters) {
  std::ranges::replace_if(
      text,
      [letters](char byte) {
        const auto code = static_cast<unsigned char>(byte);
        return code < 128 && std::isalnum(code) == 0 &&
               letters.find(byte) == std::string_view::npos;
      },
      ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

class HelperSearch {
 public:
  HelperSearch(const fs::path& solution, const languages::Language& language, const MayUse& may_use)
      : folder_(fs::canonical(fs::absolute(solution).parent_path())),
        solution_(solution.filename()),
        language_(language),
        may_use_(may_use) {}

  languages::Files run(const std::string& text) {
    take_names_from(text);
    for (std::size_t known = 0; known < used_.size();) {
      known = used_.size();
      for (const fs::path& name : candidates()) {
        consider(name);
      }
    }
    return helpers_;
  }

 private:
  [[nodiscard]] bool goes_by_declarations() const {
    return !language_.helpers.declaration.is_empty();
  }

  void take_names_from(const std::string& text) {
    const auto add = [](const std::vector<std::string>& words, std::set<std::string>& names) {
      names.insert(words.begin(), words.end());
    };
    for (const std::string& imported : language_.helpers.import.find_all(text)) {
      add(words_of(imported, "_-"), used_);
    }
    if (goes_by_declarations()) {
      add(words_of(text, "_"), used_);
      add(language_.helpers.declaration.find_all(text), declared_);
    }
  }

  [[nodiscard]] bool is_named(const fs::path& name) const {
    const auto is_used = [this](const std::string& word) { return used_.contains(word); };
    return std::ranges::all_of(words_of(name.stem(), "_-"), is_used);
  }

  /// The language's files in the folder, and in the folders under it that are named.
  [[nodiscard]] std::set<fs::path> candidates() const {
    std::set<fs::path> names;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder_, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
      const fs::path name = entry->path().lexically_relative(folder_);
      if (!used_.contains(name.filename())) {
        entry.disable_recursion_pending();
      }
      if (name != solution_ &&
          std::ranges::count(language_.endings, name.extension().string()) > 0) {
        names.insert(name);
      }
    }
    return names;
  }

  /// Whether it declares a name that is used, and none that is declared already.
  [[nodiscard]] bool is_needed(const std::string& text) const {
    const std::vector<std::string> names = language_.helpers.declaration.find_all(text);
    return std::ranges::any_of(names,
                               [this](const auto& name) {
                                 return used_.contains(name.substr(name.rfind(' ') + 1));
                               }) &&
           std::ranges::none_of(names,
                                [this](const auto& name) { return declared_.contains(name); });
  }

  void consider(const fs::path& name) {
    if (helpers_.contains(name) || (!goes_by_declarations() && !is_named(name))) {
      return;
    }
    std::error_code error;
    const fs::path real = fs::canonical(folder_ / name, error);
    if (!is_inside(real, folder_) || fs::file_size(real, error) > text::max_whole_bytes ||
        !may_use_(real)) {
      return;
    }
    std::string text;
    std::getline(std::ifstream(real), text, '\0');
    if (!goes_by_declarations() || is_needed(text)) {
      take_names_from(text);
      helpers_[name] = std::move(text);
    }
  }

  fs::path folder_;
  fs::path solution_;
  const languages::Language& language_;
  const MayUse& may_use_;
  std::set<std::string> used_{std::string(language_.helpers.index_file)};
  std::set<std::string> declared_;
  languages::Files helpers_;
};

}  // namespace

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

languages::Files helpers_of(const fs::path& solution, const std::string& text,
                            const languages::Language& language, const MayUse& may_use) {
  return HelperSearch(solution, language, may_use).run(text);
}

}  // namespace zigzag::runner
