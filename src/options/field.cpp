#include "options/field.hpp"

#include "wording/mention.hpp"

namespace zigzag::options {

void Field::set(std::string_view text) const try { parse(text); } catch (const OptionError& error) {
  throw OptionError(wording::mention(option.key) + ": " + error.what());
}

Fields operator+(Fields first, const Fields& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Fields grouped(const std::string& heading, Fields fields) {
  for (Field& field : fields) {
    field.option.group = heading;
  }
  return fields;
}

Field flag(Option option, bool& target) {
  option.kind = Kind::flag;
  return {option, [&target](std::string_view text) { target = text == "true"; }};
}

Field text(Option option, std::optional<std::string>& target) {
  return {std::move(option), [&target](std::string_view value) { target = value; }};
}

Field integers(Option option, std::vector<std::int64_t>& target) {
  return {std::move(option), [&target](std::string_view list) {
            target.clear();
            while (!list.empty()) {
              const std::size_t end = std::min(list.find_first_of(", []"), list.size());
              if (end > 0) {
                target.push_back(parse_integer(list.substr(0, end)));
              }
              list.remove_prefix(std::max<std::size_t>(end, 1));
            }
            if (target.empty()) {
              throw OptionError("give whole numbers with commas between them, as in 3,6,2");
            }
          }};
}

Field choice(Option option, std::vector<Choice> choices, std::function<void(std::size_t)> use) {
  option.kind = Kind::choice;
  option.choices = std::move(choices);
  return {option, [option, use = std::move(use)](std::string_view text) {
            use(static_cast<std::size_t>(parse_value(option, text)));
          }};
}

}  // namespace zigzag::options
