#include "repair/edit.hpp"

#include <algorithm>

#include "wording/strings.hpp"

namespace zigzag::repair {

std::string changed(std::string_view source, std::vector<Change> changes) {
  std::stable_sort(changes.begin(), changes.end(), [](const Change& one, const Change& other) {
    return std::pair(one.start, one.end) < std::pair(other.start, other.end);
  });
  std::string result;
  std::size_t done = 0;
  for (const Change& change : changes) {
    const std::size_t start = std::max(done, static_cast<std::size_t>(change.start));
    result.append(source.substr(done, start - done)).append(change.text);
    done = std::max(start, static_cast<std::size_t>(change.end));
  }
  return result.append(source.substr(done));
}

std::vector<Hunk> hunks_between(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = wording::lines_of(before);
  const std::vector<std::string_view> new_lines = wording::lines_of(after);
  // How many lines the two have in common from each pair of places on.
  std::vector common(old_lines.size() + 1, std::vector<int>(new_lines.size() + 1));
  for (std::size_t i = old_lines.size(); i-- > 0;) {
    for (std::size_t j = new_lines.size(); j-- > 0;) {
      common[i][j] = old_lines[i] == new_lines[j] ? common[i + 1][j + 1] + 1
                                                  : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  std::vector<Hunk> hunks;
  bool is_in_hunk = false;
  for (std::size_t i = 0, j = 0; i < old_lines.size() || j < new_lines.size();) {
    if (i < old_lines.size() && j < new_lines.size() && old_lines[i] == new_lines[j]) {
      is_in_hunk = false;
      ++i;
      ++j;
      continue;
    }
    if (!is_in_hunk) {
      hunks.push_back({static_cast<int>(i), static_cast<int>(j)});
      is_in_hunk = true;
    }
    if (j == new_lines.size() || (i < old_lines.size() && common[i + 1][j] >= common[i][j + 1])) {
      hunks.back().old_lines.push_back(old_lines[i++]);
    } else {
      hunks.back().new_lines.push_back(new_lines[j++]);
    }
  }
  return hunks;
}

}  // namespace zigzag::repair
