#include <algorithm>
#include <optional>

#include "repair/edits.hpp"
#include "repair/expressions.hpp"
#include "repair/table.hpp"
#include "wording/strings.hpp"

namespace zigzag::repair {
namespace {

class Rewriter {
 public:
  Rewriter(const Outline& outline, const Variables& variables)
      : outline_(outline), variables_(variables) {}

  std::vector<Edit> run() {
    for (const std::span<const Rewrite> table :
         {shared_rewrites(), std::span(outline_.dialect().rewrites)}) {
      for (const Rewrite& rewrite : table) {
        const std::vector<std::string_view> pattern = wording::words_of(rewrite.pattern);
        const std::size_t before = edits_.size();
        for (int token = 0; token < tokens_.size(); ++token) {
          try_at(token, pattern, rewrite);
        }
        add_twins(before);
      }
    }
    for (const std::string_view renaming : outline_.dialect().renamings) {
      add_renaming(renaming);
    }
    return edits_;
  }

 private:
  using Sort = Variables::Sort;

  /// The token after what the part of a pattern matches there, or `token` if it does not.
  [[nodiscard]] int end_of_part(std::string_view part, int token) const {
    if (!part.starts_with('$')) {
      return token +
             (tokens_[token].is(part) && tokens_[token].kind != Token::Kind::type_bracket ? 1 : 0);
    }
    const auto is_use_of = [&](Sort sort) {
      return variables_.sort_at(token) == sort &&
             (tokens_[token + 2].is("0") || !variables_.is_declaration(token));
    };
    switch (part[1]) {
      case 'x':
      case 'y':
        return end_of_operand(tokens_, token);
      case 'e':
      case 'f':
        return end_of_sum(tokens_, variables_, token);
      case 'c':
      case 'd':
        return end_of_comparison(tokens_, token);
      case 'n':
        return is_integer(token) ? token + 1 : token;
      case 't':
        return tokens_[token].kind == Token::Kind::type_bracket ? tokens_.after(token) : token;
      case 'l':
        return token + (is_use_of(Sort::list) ? 1 : 0);
      default:
        return token + (is_use_of(Sort::number) ? 1 : 0);
    }
  }

  void try_at(int first, const std::vector<std::string_view>& pattern, const Rewrite& rewrite) {
    Choices choices;
    int next = first;
    for (const std::string_view part : pattern) {
      const int end = end_of_part(part, next);
      if (end == next) {
        return;
      }
      const int brackets = part == "$t" ? 1 : 0;
      choices[part] = {std::string(tokens_.text(next + brackets, end - 1 - brackets))};
      next = end;
    }
    add_surroundings(first, choices);
    const std::string_view old_text = tokens_.text(first, next - 1);
    choices["$&"] = {std::string(old_text)};
    fill_in(rewrite.replacement, choices, [&](const std::string& text, const Filling& filling) {
      if (text != old_text && is_tidy(first, next - 1, rewrite)) {
        edits_.push_back({{{tokens_[first].offset, tokens_[next - 1].end(),
                            without_idle_brackets(text, filling)}},
                          rewrite.cost + strangeness(first, filling),
                          first});
      }
    });
  }

  void add_surroundings(int token, Choices& choices) const {
    const auto names = [&](Sort sort) {
      const std::vector<std::string_view> found = variables_.in_scope(token, sort);
      return std::vector<std::string>(found.begin(), found.end());
    };
    choices.insert({{"$side", {variables_.side(token)}},
                    {"$goal", {variables_.goal(token)}},
                    {"$u", names(Sort::number)},
                    {"$m", names(Sort::list)}});
    if (choices.contains("$n")) {
      const std::int64_t number = *wording::integer_in<int>(choices["$n"].front());
      choices["$n+"] = {std::to_string(number + 1)};
      choices["$n-"] = {std::to_string(number - 1)};
    }
  }

  /// Leaves out what another row writes better, such as `x + 1 + 1`, `x + 0` and `--1`.
  [[nodiscard]] bool is_tidy(int first, int last, const Rewrite& rewrite) const {
    const Token& token = tokens_[last];
    const bool is_term = tokens_[last - 1].is("+|-") &&
                         !tokens_[last - 2].is("(|[|,|=|==|!=|===|!==|>|return|:|?|else|{");
    if (rewrite.pattern == "$n" && tokens_[last - 1].is("%|**")) {
      return false;
    }
    if (rewrite.replacement == "$n-" || rewrite.pattern == "0") {
      return rewrite.pattern == "0" ? !is_term : !token.is("0") && !(token.is("1") && is_term);
    }
    if (rewrite.pattern == "- 1") {
      return !is_term;
    }
    const bool adds_term = rewrite.pattern == "$e";
    return !adds_term || token.kind != Token::Kind::number || (first != last && !is_term);
  }

  static std::string without_idle_brackets(std::string text, const Filling& filling) {
    const auto sum = filling.find("$e");
    if (sum != filling.end() && sum->second.find_first_of("+-") == std::string::npos &&
        text.ends_with("- (" + sum->second + ')')) {
      text.erase(text.size() - sum->second.size() - 2, 1).pop_back();
    }
    return text;
  }

  /// Digits after a dot name a member, or are a fraction.
  [[nodiscard]] bool is_integer(int token) const {
    return wording::integer_in<int>(tokens_[token].text) && !tokens_[token - 1].is(".");
  }

  [[nodiscard]] bool is_test(int token) const {
    return tokens_[token].is("<|<=|>|>=|==|!=|===|!==");
  }

  /// A variable is most often mistaken for one that it has to do with.
  [[nodiscard]] int strangeness(int token, const Filling& filling) const {
    const auto other = filling.contains("$u") ? filling.find("$u") : filling.find("$m");
    if (other == filling.end()) {
      return 0;
    }
    const bool is_fixed =
        other->second == variables_.side(token) || tokens_[token].text == variables_.side(token);
    const bool is_related = tokens_[token].is_name()
                                ? variables_.are_related(tokens_[token].text, other->second)
                                : variables_.are_related(tokens_[token - 1].text, other->second);
    const bool mixes_up_counter = variables_.starts_as_constant(other->second) &&
                                  !variables_.starts_as_constant(tokens_[token].text);
    // Such as `cell < cell`, which only switches a test off.
    const bool meets_itself = (tokens_[token - 2].text == other->second && is_test(token - 1)) ||
                              (tokens_[token + 2].text == other->second && is_test(token + 1));
    const bool is_compared = is_test(token - 1) || is_test(token + 1);
    const bool is_assigned = tokens_[token + 1].is("=|+=");
    int cost = 0;
    cost += meets_itself ? 9 : 0;
    cost += is_fixed ? 3 : 0;
    cost += is_related ? 0 : 3;
    cost += mixes_up_counter ? 2 : 0;
    cost += is_compared ? 1 : 0;
    cost += is_assigned ? 1 : 0;
    return cost;
  }

  [[nodiscard]] std::string_view old_text_of(const Change& change) const {
    return tokens_.source().substr(static_cast<std::size_t>(change.start),
                                   static_cast<std::size_t>(change.end - change.start));
  }

  /// A slip is often written twice, as in the test of a mark and in its setting. So the same change
  /// is also made at two or three places that follow one another closely.
  void add_twins(std::size_t first) {
    std::map<std::pair<std::string_view, std::string>, std::vector<Edit>> alike;
    for (const Edit& edit : std::span(edits_).subspan(first)) {
      alike[{old_text_of(edit.changes.front()), edit.changes.front().text}].push_back(edit);
    }
    constexpr int near_lines = 3;
    for (const auto& [texts, edits] : alike) {
      for (std::size_t start = 0; start < edits.size(); ++start) {
        Edit joint = edits[start];
        joint.cost += 3;
        for (std::size_t next = start + 1;
             next < std::min(edits.size(), start + 3) &&
             tokens_[edits[next].token].line - tokens_[joint.token].line <= near_lines;
             ++next) {
          joint.changes.push_back(edits[next].changes.front());
          edits_.push_back(joint);
          ++joint.cost;
        }
      }
    }
  }

  void add_renaming(std::string_view renaming) {
    Edit edit{{}, 3, 0};
    for (const std::string_view pair : wording::words_of(renaming)) {
      const std::size_t arrow = pair.find('>');
      for (int token = 0; token < tokens_.size(); ++token) {
        if (tokens_[token].text == pair.substr(0, arrow) &&
            variables_.sort_at(token) == Sort::none) {
          edit.changes.push_back(
              {tokens_[token].offset, tokens_[token].end(), std::string(pair.substr(arrow + 1))});
          edit.token = token;
        }
      }
      if (edit.changes.empty()) {
        return;
      }
    }
    edits_.push_back(edit);
  }

  const Outline& outline_;
  const Variables& variables_;
  const Tokens& tokens_ = outline_.tokens();
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> token_edits(const Outline& outline, const Variables& variables) {
  return Rewriter(outline, variables).run();
}

}  // namespace zigzag::repair
