#include "text/lists/group_builder.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace zigzag::text::lists {
namespace {

using Form = Number::Form;

bool is_times(std::string_view text) {
  return text == "x" || text == "X" || text == "×" || text == "by";
}

/// Large enough to be no board's size.
std::int64_t product_of(std::int64_t one, std::int64_t other) {
  constexpr std::int64_t cap = 2'000'000'000;
  return std::clamp<std::int64_t>(one, 0, cap) * std::clamp<std::int64_t>(other, 0, cap);
}

/// Takes the digits off the front of the text. Nothing if there are none, or too many.
std::optional<std::int64_t> take_digits(std::string_view& text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return error == std::errc{} ? std::optional(value) : std::nullopt;
}

bool is_joiner(const Token& token) {
  return token.kind == Kind::arrow || token.is('-') || token.is(':') || token.is('=');
}

bool may_end_key(const Token& token) {
  return token.is(':') || token.is('=') || token.text == "=>";
}

Form form_of(const Token& number) {
  if (!number.is_whole()) {
    return Form::flawed;
  }
  return number.value < 0 || number.text.starts_with('+') ? Form::with_sign : Form::plain;
}

/// The field that holds the only number of a bracket.
Field& lone_number_of(Group& bracket) {
  return *std::find_if(bracket.fields.begin(), bracket.fields.end(),
                       [](const Field& field) { return field.number.has_value(); });
}

}  // namespace

Label Group::label() const {
  Label all;
  for (const Field& field : fields) {
    all.merge(field.label);
  }
  return all;
}

void GroupBuilder::add(const Token& token, const Token& next, bool is_struck_out) {
  add_tabs(token);
  if (token.kind == Kind::number) {
    add_number(token, {token.value, token.place, form_of(token), is_struck_out});
  } else if (token.kind == Kind::word) {
    add_word(token, next, is_struck_out);
  } else if (token.kind == Kind::line_end) {
    is_in_quotes_ = false;
    open_angles_ = 0;
    if (!is_joiner(previous_)) {
      part(Link::column);
    }
  } else if (token.is_separator()) {
    add_separator(token);
  } else if (token.is('"')) {
    is_in_quotes_ = !is_in_quotes_;
    quotes_cell_ = previous_.is_separator() || previous_.is('"') || token.tabs > 0;
  } else if (token.kind != Kind::quote) {
    add_sign(token, next);
  }
  previous_ = token;
}

/// Beside a sign, tabs only align the text.
void GroupBuilder::add_tabs(const Token& token) {
  const bool is_beside_sign =
      is_joiner(token) || is_joiner(previous_) || token.is_separator() || previous_.is_separator();
  if (token.tabs > 0 && !is_beside_sign && (group_.opener == 0 || !token.starts_line)) {
    part(Link::column);
    field_.column += token.tabs;
    group_.columns = field_.column + 1;
  }
}

void GroupBuilder::add_word(const Token& token, const Token& next, bool is_struck_out) {
  if (token.looks_numeric()) {
    add_numeric_word(token, is_struck_out);
    return;
  }
  const bool counts_kind = next.kind == Kind::word && (senses_of(next.text) & sense::plural) != 0;
  const bool closes_tag = previous_.is('/') && token.attached && next.is('>');
  if (const std::optional<int> count = counts_kind ? value_of(token.text) : std::nullopt) {
    add_number(token, {*count, token.place});
  } else if (closes_tag && (token.text == "td" || token.text == "th")) {
    add_separator(next);
  } else if (!closes_tag) {
    field_.label.add(token.text, token.place);
  }
  if (token.text == "VALUES" || token.text == "values") {
    field_.label.add_sign(':');
  }
}

void GroupBuilder::add_numeric_word(const Token& token, bool is_struck_out) {
  std::string_view rest = token.text;
  const std::optional<std::int64_t> value = take_digits(rest);
  if (value && rest.size() > 1 && rest.starts_with('.') && rest.find_first_of("0123456789") > 1) {
    add_number(token, {*value, token.place, Form::marker, is_struck_out});  // `ladder.1.start`
    field_.label.add(rest.substr(1), token.place);
    return;
  }
  const std::string_view between = rest.substr(0, rest.find_first_of("0123456789"));
  rest.remove_prefix(between.size());
  const std::optional<std::int64_t> factor = take_digits(rest);
  const bool is_product = value && factor && is_times(between) && rest.empty();
  add_number(token, is_product ? Number{product_of(*value, *factor), token.place, Form::product}
                               : Number{0, token.place, Form::flawed});
}

void GroupBuilder::add_number(const Token& token, Number number) {
  if (is_times(field_.label.text) && !is_parted_ && group_.fields.back().number) {
    Number& first = *group_.fields.back().number;
    first = {product_of(first.value, number.value), first.place, Form::product};
    field_.label = {};
    return;
  }
  const bool has_dot = token.kind == Kind::number && token.text.ends_with('.');
  const bool is_member = previous_.is('.') && token.attached;
  field_.label.is_code = field_.label.is_code || (is_member && !field_.label.empty());
  if (field_.link == Link::comma && token.attached && field_.label.empty()) {
    field_.link = Link::tight_comma;
  }
  field_.number = number;
  ++group_.numbers;
  end_field(Link::space);
  if (has_dot) {
    part(Link::stop);
  }
}

void GroupBuilder::add_separator(const Token& token) {
  if (open_angles_ > 0) {
    return;
  }
  part(token.is(',') ? Link::comma : Link::column);
  if (!is_in_quotes_) {
    ++field_.column;
    group_.columns = field_.column + 1;
  }
}

void GroupBuilder::add_sign(const Token& token, const Token& next) {
  Label& label = field_.label;
  const bool is_scope = token.is(':') && (next.is(':') || previous_.is(':'));
  const bool is_angle = token.is('<') || token.is('>');
  if (is_scope || (is_angle && add_angle(token, next))) {
    return;
  }
  if (token.is('.') && next.is('.') && label.empty()) {
    label.add("…", token.place);
  } else if (may_end_key(token) && !label.empty()) {
    label.add_sign(token.is('=') ? '=' : ':');
  } else {
    add_link(token, next);
  }
}

/// False if the angle is no part of a type or a comparison.
bool GroupBuilder::add_angle(const Token& token, const Token& next) {
  if (token.is('<') && previous_.kind == Kind::word && token.attached && !next.is('/')) {
    ++open_angles_;
  } else if (token.is('>') && open_angles_ > 0) {
    --open_angles_;
  } else if (!token.attached && !field_.label.empty() && (!next.attached || next.is('='))) {
    field_.label.senses |= sense::unknown;  // A cell that is only compared is no end.
  } else {
    return false;
  }
  return true;
}

void GroupBuilder::add_link(const Token& token, const Token& next) {
  const bool follows_number = field_.label.empty();
  const bool is_arithmetic =
      (token.is('=') && previous_.is('-')) ||
      (follows_number && std::string_view("<+/%").find(token.symbol) != std::string::npos);
  if (token.kind == Kind::arrow || (token.is('>') && follows_number)) {
    join(Link::arrow);
  } else if (is_arithmetic) {
    part(Link::none);
  } else if (may_end_key(token)) {
    join(Link::colon);
  } else if (token.is('-') && follows_number) {
    join(token.attached ? Link::dash : Link::spaced_dash);
  } else if ((token.is('.') || token.is('!') || token.is('?')) && !next.attached) {
    part(Link::stop);
  } else if (follows_number && field_.link == Link::space) {
    field_.link = Link::none;  // It may be emphasis, so a joiner can still follow.
  }
}

void GroupBuilder::add_bracket(const Token& opener, Group bracket) {
  add_tabs(opener);
  Label& label = field_.label;
  const bool is_call = opener.is('(') && opener.attached && previous_.kind == Kind::word;
  const bool is_value =
      bracket.fields.empty() || (bracket.numbers > 0 && (!opener.is('(') || label.ends_with_sign));
  label.is_call = label.is_call || is_call;
  label.is_code = label.is_code || is_call || (is_value && !label.empty());
  previous_ = opener;
  group_.numbers += bracket.numbers;
  if (bracket.numbers == 1) {
    label.merge(bracket.label());
    field_.number = lone_number_of(bracket).number;
    if (field_.number->form == Form::plain || field_.number->value == -1) {
      field_.number->form = Form::bracketed;
    }
    if (opener.attached && field_.link == Link::space && label.empty()) {
      field_.link = Link::none;  // `board[2][1]`
    }
    end_field(Link::space);
    return;
  }
  if (bracket.numbers == 0) {
    label.merge(bracket.label());
    label.ends_with_sign = false;
  }
  if (bracket.numbers > 0) {
    field_.bracket = std::make_unique<Group>(std::move(bracket));
    end_field(Link::space);
  } else if (bracket.columns > 1) {
    Field& header = group_.fields.emplace_back();
    header.link = field_.link;
    header.column = field_.column;
    header.bracket = std::make_unique<Group>(std::move(bracket));
  }
}

void GroupBuilder::add_heading(Label label) {
  part(Link::column);
  field_.label = std::move(label);
  part(Link::column);
}

void GroupBuilder::join(Link link) {
  if (!is_parted_) {
    field_.link = joins(field_.link) ? std::max(field_.link, link) : link;
  }
}

void GroupBuilder::part(Link link) {
  if (!field_.label.empty()) {
    end_field(link);
  }
  field_.link = is_parted_ ? std::min(field_.link, link) : link;
  is_parted_ = true;
}

void GroupBuilder::end_field(Link next_link) {
  group_.fields.push_back(std::move(field_));
  field_ = Field();
  field_.link = next_link;
  field_.column = group_.fields.back().column;
  is_parted_ = false;
}

}  // namespace zigzag::text::lists
