#include "repair/trial_source.hpp"

#include <algorithm>
#include <set>

#include "repair/edit.hpp"
#include "repair/outline.hpp"
#include "wording/strings.hpp"

namespace zigzag::repair {
namespace {

using Kind = Statement::Kind;
using wording::replaced;

std::string numbered(std::string_view form, std::size_t number) {
  return replaced(std::string(form), "#", std::to_string(number));
}

int count_lines(std::string_view text) {
  return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

std::string with_line_replaced(std::string text, std::string_view mark, std::string_view lines) {
  if (const std::size_t found = text.find(mark); found != std::string::npos) {
    const std::size_t start = text.rfind('\n', found) + 1;
    text.replace(start, text.find('\n', found) + 1 - start, lines);
  }
  return text;
}

/// Where a function calls itself, or 0.
int line_of_recursion(const Tokens& tokens, const Statement& function) {
  int name = function.first;
  while (name < function.header_end && !(tokens[name].is_name() && tokens[name + 1].is("(|=|:="))) {
    ++name;
  }
  for (int token = function.header_end; token < function.last; ++token) {
    if (tokens[token].text == tokens[name].text && tokens[token].is_name() &&
        tokens[token + 1].is("(")) {
      return tokens[token].line;
    }
  }
  return 0;
}

/// A loop that runs through a range is seldom the one that never ends, unless it is the outermost.
int line_to_blame(const Outline& outline, int statement) {
  const Statement& own = outline[statement];
  if (own.kind == Kind::function) {
    return line_of_recursion(outline.tokens(), own);
  }
  const Token& keyword = outline.tokens()[own.first];
  const bool is_outermost = outline.enclosing(own.parent, Kind::loop) == 0;
  const bool has_inner_loop = std::any_of(own.children.begin(), own.children.end(), [&](int child) {
    return outline[child].kind == Kind::loop;
  });
  return keyword.is("while|loop|do") || (is_outermost && has_inner_loop) ? keyword.line : 0;
}

void add_ticks(const Outline& outline, std::vector<Change>& changes) {
  const Tokens& tokens = outline.tokens();
  const auto insert = [&changes](int offset, std::string text) {
    changes.push_back({offset, offset, std::move(text)});
  };
  for (int statement = 1; statement < outline.size(); ++statement) {
    const Statement& own = outline[statement];
    const bool has_body = !own.children.empty() || outline.has_braces(own);
    if ((own.kind != Kind::loop && own.kind != Kind::function) || !has_body) {
      continue;
    }
    const int body = own.children.empty() ? own.header_end : outline[own.children.front()].first;
    const std::string tick = numbered(outline.dialect().trial.tick,
                                      static_cast<std::size_t>(line_to_blame(outline, statement)));
    if (outline.dialect().is_indented()) {
      insert(tokens[body].offset,
             tick + (tokens[body].starts_line ? '\n' + std::string(tokens.indent(body)) : "; "));
    } else if (!outline.has_braces(own)) {
      insert(tokens[own.header_end - 1].end(), '{' + tick);
      insert(tokens[own.last].end(), "}");
    } else if (!(tokens[body].is("super|this") && tokens[body + 1].is("("))) {
      insert(tokens[own.header_end].end(), tick);
    }
  }
}

/// The names that stand outside every function and bracket, where they are declared.
std::set<std::string_view> global_names(const Outline& outline) {
  const Tokens& tokens = outline.tokens();
  std::set<std::string_view> names;
  for (int token = 0; token < tokens.size(); token = tokens.after(token)) {
    const Token& previous = tokens[token - 1];
    const bool is_used =
        previous.is("=|.|extends|implements|[|]") ||
        (previous.is(")") && outline.dialect().blocks == Dialect::Blocks::only_braces);
    const bool is_declared =
        previous.is("class|record|interface|enum|struct|func|type|var|const") ||
        tokens[token + 1].is("(|[|=|;|,");
    if (tokens[token].is_name() && !tokens[token].is("init|enum") && is_declared && !is_used) {
      names.insert(tokens[token].text);
    }
  }
  return names;
}

/// The class that the function is a method of, or nothing.
std::string_view class_of(const Outline& outline, std::string_view entry) {
  const Tokens& tokens = outline.tokens();
  for (const Statement& statement : outline.statements()) {
    const bool is_entry =
        statement.kind == Kind::function &&
        tokens.text(statement.first, statement.header_end).find(entry) != std::string_view::npos;
    if (!is_entry || statement.parent == 0) {
      continue;
    }
    for (int token = outline[statement.parent].first; token < outline[statement.parent].header_end;
         ++token) {
      if (tokens[token].is("class|struct|impl")) {
        return tokens[token + 1].text;
      }
    }
  }
  return "";
}

std::string as_string_literal(std::string text) {
  for (const auto& [part, escape] :
       {std::pair("\\", "\\\\"), {"\"", "\\\""}, {"\n", "\\n"}, {"\r", ""}}) {
    text = replaced(std::move(text), part, escape);
  }
  return '"' + text + '"';
}

class Assembly {
 public:
  explicit Assembly(const Subject& subject) : subject_(subject) {
    body_ = without_hoisted(subject.source, &hoisted_);
    const Outline original(body_, subject.dialect);
    class_ = class_of(original, subject.entry);
    if (form_.renames_globals) {
      const std::set<std::string_view> names = global_names(original);
      globals_.insert(names.begin(), names.end());
    }
  }

  TrialSource run(std::span<const std::string> sources) {
    std::string copies;
    std::string calls;
    const std::string harness =
        with_line_replaced(std::string(form_.harness), "ZIGZAG_HOISTED", hoisted_);
    std::vector<int> first_lines{
        1 + count_lines(std::string_view(harness).substr(0, harness.find("ZIGZAG_COPIES")))};
    for (std::size_t number = 0; number < sources.size(); ++number) {
      const std::string copy = sources[number].empty() ? "" : copy_of(sources[number], number);
      first_lines.push_back(first_lines.back() + count_lines(copy));
      copies += copy;
      calls += copy.empty() ? "" : filled(form_.dispatch, number) + '\n';
    }
    const std::string frame = replaced(with_line_replaced(harness, "ZIGZAG_CALLS", calls),
                                       "ZIGZAG_ENTRY", subject_.entry);
    return {with_line_replaced(frame, "ZIGZAG_COPIES", copies), first_lines};
  }

 private:
  [[nodiscard]] std::string filled(std::string_view form, std::size_t number) const {
    const std::string text = numbered(
        replaced(std::string(form), "CALL", class_.empty() ? form_.bare_call : form_.method_call),
        number);
    return replaced(replaced(text, "CLASS", class_), "ZIGZAG_ENTRY", subject_.entry);
  }

  /// Their lines stay, empty.
  [[nodiscard]] std::string without_hoisted(std::string_view source, std::string* hoisted) const {
    std::string rest;
    bool is_in_group = false;
    source = wording::without_byte_order_mark(source);
    for (const std::string_view line : wording::lines_of(source)) {
      const auto leads = [line](std::string_view start) { return line.starts_with(start); };
      const bool is_hoisted =
          is_in_group || std::any_of(form_.hoisted.begin(), form_.hoisted.end(), leads);
      is_in_group = is_hoisted && (is_in_group || line.find('(') != std::string_view::npos) &&
                    line.find(')') == std::string_view::npos;
      rest += is_hoisted ? "\n" : line;
      if (is_hoisted && hoisted != nullptr) {
        *hoisted += line;
      }
    }
    return rest;
  }

  [[nodiscard]] std::string copy_of(const std::string& source, std::size_t number) const {
    const std::string body = without_hoisted(source, nullptr);
    const Outline outline(body, subject_.dialect);
    const Tokens& tokens = outline.tokens();
    std::vector<Change> changes;
    add_ticks(outline, changes);
    for (int token = 0; token < tokens.size(); ++token) {
      const Token& word = tokens[token];
      if (word.starts_line && (word.is("export") || (word.is("public") && form_.renames_globals &&
                                                     tokens[token + 1].is("class|final")))) {
        changes.push_back(
            {word.offset, tokens[token + (tokens[token + 1].is("default") ? 1 : 0)].end()});
      } else if (globals_.contains(word.text) && !tokens[token - 1].is(".|->")) {
        changes.push_back(
            {word.offset, word.end(), std::string(word.text) + '_' + std::to_string(number)});
      }
    }
    const std::string text = changed(body, changes) + '\n';
    return filled(form_.copy_start, number) + (form_.is_quoted ? as_string_literal(text) : text) +
           filled(form_.copy_end, number) + '\n';
  }

  const Subject& subject_;
  const TrialForm& form_ = subject_.dialect.trial;
  std::string hoisted_;
  std::string body_;
  std::string class_;
  std::set<std::string, std::less<>> globals_;
};

}  // namespace

TrialSource trial_source(const Subject& subject, std::span<const std::string> sources) {
  return Assembly(subject).run(sources);
}

}  // namespace zigzag::repair
