#include "judge/errors.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

namespace zigzag::judge {
namespace {

using Phrases = std::vector<std::string_view>;

bool has_any(std::string_view text, const Phrases& phrases) {
  return std::any_of(phrases.begin(), phrases.end(), [text](std::string_view phrase) {
    return text.find(phrase) != std::string_view::npos;
  });
}

struct Advice {
  Phrases phrases;  ///< Any one of them, in the error or its trace.
  std::string_view words;
  bool is_for_supplies = false;
  Phrases and_one_of{""};
};

const Advice* advice_for(const Outcome& outcome) {
  static const std::vector<Advice> table{
      {{"No module named 'sortedcontainers"},
       "The site has the library sortedcontainers, and this Python has not. For the command line "
       "on Debian or Ubuntu: sudo apt install python3-sortedcontainers",
       true},
      {{"Cannot find module 'lodash"},
       "The site has the library lodash, and this Node has not. On Debian or Ubuntu: sudo apt "
       "install node-lodash",
       true},
      {{"package slices is not in", "package maps is not in", "package cmp is not in",
        "undefined: clear", "requires go1."},
       "The site has Go 1.23, and this code needs a newer Go than the one here. Install one, for "
       "example: micromamba install -c conda-forge go",
       true},
      {{"cannot range over"},
       "The site has Go 1.23, where a loop can range over a number. That needs a newer Go than the "
       "one here. Install one, for example: micromamba install -c conda-forge go",
       true,
       {"type int)", "int constant"}},
      {{"toReversed is not a function", "toSorted is not a function"},
       "This code needs Node 20 or later, as the site has. Install it, for example: micromamba "
       "install -c conda-forge nodejs",
       true},
      {{"UT_hash_handle"},
       "The site has the library uthash, and this compiler has not. On Debian or Ubuntu: sudo apt "
       "install uthash-dev",
       true,
       {"unknown type"}},
      {{"(this auto", "(this const auto", "print: No such file", "format: No such file",
        "generator: No such file", "flat_map: No such file", "flat_set: No such file",
        "mdspan: No such file"},
       "The site has Clang 19 with C++23, and this code needs a newer c++ than the one here. "
       "Install GCC 14 or Clang 19, and put it on PATH as c++",
       true},
      {{"use of unstable library feature"},
       "This code needs a newer Rust than the one here. Install one, for example: micromamba "
       "install -c conda-forge rust",
       true},
      {{"are a preview feature", "is a preview feature", "method getFirst()", "method getLast()",
        "method reversed()"},
       "The site has Java 21. If this is newer than the Java here, install that: micromamba "
       "install -c conda-forge openjdk=21"},
      {{"name 'xrange'", "name 'unicode'", "name 'long'", "name 'raw_input'", "attribute 'maxint'",
        "attribute 'iteritems'", "attribute 'has_key'", "No module named 'Queue'",
        "Missing parentheses in call to 'print'"},
       "This is Python 2, which the site lists as \"Python\". The judge runs Python 3, where "
       "xrange is range, print is a function, and // divides whole numbers."},
      {{"integers or slices, not float", "'float' object cannot be interpreted as an integer"},
       "In Python 3, / gives a float, which cannot be an index. Only Python 2 divides whole "
       "numbers with it. Write // instead."},
      {{"No module named", "Cannot find module"},
       "That module is not installed here, and is not beside the solution. Install it, or put its "
       "file in the solution's folder."},
      {{"Assertion '__n < this->size()'", "buffer-overflow"},
       "It used an index outside an array or a vector."}};
  const std::string said = outcome.error + '\n' + outcome.trace;
  const auto found = std::find_if(table.begin(), table.end(), [&](const Advice& advice) {
    return has_any(said, advice.phrases) && has_any(outcome.error, advice.and_one_of);
  });
  return found == table.end() ? nullptr : &*found;
}

/// The numbers that follow the file's name, as in `a.c:3`, `a.ts(3,` and `a.py", line 3`.
std::vector<int> lines_named(std::string_view trace, std::string_view file) {
  std::vector<int> lines;
  for (auto at = trace.find(file); at != std::string_view::npos; at = trace.find(file)) {
    trace.remove_prefix(at + file.size());
    const std::size_t digits = std::min(trace.find_first_not_of(":(\", line"), trace.size());
    int line = 0;
    std::from_chars(trace.data() + digits, trace.data() + trace.size(), line);
    if (line > 0) {
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace

Outcome outcome_of_error(Verdict verdict, std::string error, std::string trace,
                         std::string_view file) {
  Outcome outcome{.verdict = verdict, .error = std::move(error), .trace = std::move(trace)};
  const std::string_view all = outcome.trace;
  // A compiler's warnings may come first, so start at the error. Python ends with it.
  const std::size_t start = all.rfind('\n', std::min(all.find(outcome.error), all.size())) + 1;
  if (const auto after = lines_named(all.substr(start), file); !after.empty()) {
    outcome.line = after.front();
  } else if (const auto before = lines_named(all, file); !before.empty()) {
    outcome.line = before.back();
  }
  if (const Advice* const advice = advice_for(outcome)) {
    outcome.detail = advice->words;
  }
  return outcome;
}

bool lacks_supplies(const Outcome& outcome) {
  const Advice* const advice = advice_for(outcome);
  return advice != nullptr && advice->is_for_supplies;
}

bool is_out_of_range(const Outcome& outcome) {
  return has_any(outcome.error,
                 {"Index", "index out of", "KeyError", "of undefined", "is undefined",
                  "__n < this->size()", "buffer-overflow", "out_of_range", "SEGV", "NullPointer",
                  "KeyNotFound", "subtract with overflow"});
}

bool is_endless(const Outcome& outcome) {
  return outcome.is_at_limit() ||
         has_any(outcome.error,
                 {"RecursionError", "StackOverflow", "stack overflow", "Stack overflow",
                  "stack-overflow", "call stack size", "too much recursion", "overflowed its stack",
                  "Invalid array length"});
}

}  // namespace zigzag::judge
