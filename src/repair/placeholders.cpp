#include "repair/edits.hpp"

namespace zigzag::repair {
namespace {

using Take = std::function<void(const std::string&, const Filling&)>;

// NOLINTNEXTLINE(misc-no-recursion): once for each placeholder of a short text.
void fill_rest(const std::string& done, std::string_view rest, const Choices& choices,
               Filling& filling, const Take& take) {
  const std::size_t mark = rest.find('$');
  if (mark == std::string_view::npos) {
    take(done + std::string(rest), filling);
    return;
  }
  // The longest name that fits, which the map has last.
  auto found = choices.rbegin();
  while (found != choices.rend() && !rest.substr(mark).starts_with(found->first)) {
    ++found;
  }
  if (found == choices.rend()) {
    return;
  }
  const std::string_view name = found->first;
  const std::string lead = done + std::string(rest.substr(0, mark));
  rest.remove_prefix(mark + name.size());
  if (filling.contains(name)) {
    fill_rest(lead + filling.at(name), rest, choices, filling, take);
    return;
  }
  for (const std::string& value : found->second) {
    if (!value.empty()) {
      filling[name] = value;
      fill_rest(lead + value, rest, choices, filling, take);
    }
  }
  filling.erase(name);
}

}  // namespace

void fill_in(std::string_view text, const Choices& choices, const Take& take) {
  Filling filling;
  fill_rest("", text, choices, filling, take);
}

}  // namespace zigzag::repair
