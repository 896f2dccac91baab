#include "repair/expressions.hpp"

namespace zigzag::repair {
namespace {

constexpr std::string_view arithmetic = "+|-|*|/|//|%|**|<<|&|^|~";
constexpr std::string_view comparisons = "<|<=|>|>=|==|!=|===|!==";

bool ends_operand(const Token& token) {
  return token.is_name() || token.kind == Token::Kind::number || token.is(")|]");
}

}  // namespace

int end_of_operand(const Tokens& tokens, int first) {
  const Token& token = tokens[first];
  const Token& previous = tokens[first - 1];
  const bool is_postfix = token.is("(") && (previous.kind == Token::Kind::type_bracket ||
                                            previous.is("if|while|for|foreach|int") ||
                                            (ends_operand(previous) && !token.starts_line));
  const bool may_start = token.is_name() || token.kind == Token::Kind::number || token.is("(");
  if (previous.is(".|->|::") || is_postfix || !may_start) {
    return first;
  }
  int next = tokens.after(first);
  while (true) {
    if (tokens[next].is("(|[") && !tokens[next].starts_line) {
      next = tokens.after(next);
    } else if (tokens[next].is(".|->|::") && tokens[next + 1].kind == Token::Kind::word) {
      next += 2;
    } else {
      return next;
    }
  }
}

int end_of_sum(const Tokens& tokens, const Variables& variables, int first) {
  const Token& previous = tokens[first - 1];
  const int first_end = end_of_operand(tokens, first);
  if (first_end == first || previous.is(arithmetic) || previous.is("++|--|!|not|new") ||
      tokens[first].starts_line) {
    return first;
  }
  int next = first_end;
  while (tokens[next].is(arithmetic) && end_of_operand(tokens, next + 1) > next + 1) {
    next = end_of_operand(tokens, next + 1);
  }
  if (tokens[next].is("=|:=|+=|-=|++|--|=>") || tokens[next].is(arithmetic) ||
      variables.is_declaration(first)) {
    return first;
  }
  if (next > first_end || tokens[first].kind == Token::Kind::number) {
    return next;
  }
  if (next == first + 1) {
    return variables.sort_at(first) == Variables::Sort::number ? next : first;
  }
  // An entry or a call may be anything, but is likely to be a number in these places.
  const bool is_entry_or_size =
      variables.sort_at(first) == Variables::Sort::list || tokens[first].is("len|min|max|Math");
  const bool is_used_as_number = previous.is("=|:=|return|[|?|:|else") ||
                                 previous.is(comparisons) || tokens[first].is("len|min|max");
  return is_entry_or_size && is_used_as_number ? next : first;
}

int end_of_comparison(const Tokens& tokens, int first) {
  const Token& previous = tokens[first - 1];
  const bool starts_condition = previous.is("if|elif|while|&&|and|or|;|||") ||
                                (previous.is("(") && tokens[first - 2].is("if|while"));
  int next = first;
  while (starts_condition && !tokens[next].starts_line && !tokens[next].closes() &&
         !tokens[next].is("&&|and|or|?|:|,|;|{|else|||")) {
    next = tokens.after(next);
    // The brackets of an `if` are no part of its condition.
    if (tokens[first].is("(") && previous.is("if|while") &&
        tokens[next].kind == Token::Kind::word && !tokens[next].is("and|or|in|not")) {
      return first;
    }
  }
  return next;
}

}  // namespace zigzag::repair
