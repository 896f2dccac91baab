#include "runner/adapters.hpp"

#include <fmt/format.h>

#include "runner/pattern.hpp"

namespace zigzag::runner {

void adapt_java(Sources& sources) {
  std::string& text = sources.solution;
  text = Pattern(R"(^\s*(package [\w.]+|import javafx\.util\.(Pair|\*))\s*;)").replace(text, "");
  text = Pattern(R"(\bjavafx\.util\.Pair\b)").replace(text, "zigzag.Driver.Pair");
  // A public class would have to be in a file of its own name.
  text = Pattern(R"(^public +((final |abstract )?class ))").replace(text, "$1");
  text.insert(0,
              "import java.util.*; import java.util.function.*; import java.util.stream.*; "
              "import java.util.concurrent.*; import java.math.*; import zigzag.Driver.*; ");
}

// As a module it may declare a Queue of its own.
void adapt_typescript(Sources& sources) { sources.solution += "\nexport {};\n"; }

void adapt_go(Sources& sources) {
  std::string& text = sources.solution;
  text = Pattern(R"(^\s*package \w+)").replace(text, "");
  text = Pattern(R"(^func main\()").replace(text, "func _(");
  // The driver has min and max for toolchains before 1.21, unless the solution has its own.
  for (const char* const name : {"min", "max"}) {
    if (Pattern(fmt::format(R"(^(func|var|const) {}\b)", name)).is_in(text)) {
      sources.driver = Pattern(fmt::format("^func {}", name)).replace(sources.driver, "func _");
    }
  }
  // The site imports what a solution uses. Go refuses an unused import, so each gets a use.
  struct Package {
    std::string_view path, name, member;
  };
  for (const auto [path, name, member] : {Package{"container/heap", "heap", "Init"},
                                          {"container/list", "list", "New"},
                                          {"fmt", "fmt", "Print"},
                                          {"math", "math", "Abs"},
                                          {"slices", "slices", "Reverse[[]int]"},
                                          {"sort", "sort", "Ints"},
                                          {"bufio", "bufio", "NewReader"},
                                          {"bytes", "bytes", "Equal"},
                                          {"cmp", "cmp", "Less[int]"},
                                          {"container/ring", "ring", "New"},
                                          {"errors", "errors", "New"},
                                          {"maps", "maps", "Clone[map[int]int]"},
                                          {"math/big", "big", "NewInt"},
                                          {"math/bits", "bits", "Len"},
                                          {"math/rand", "rand", "Int"},
                                          {"os", "os", "Exit"},
                                          {"reflect", "reflect", "DeepEqual"},
                                          {"strconv", "strconv", "Itoa"},
                                          {"strings", "strings", "Join"},
                                          {"sync", "sync", "NewCond"},
                                          {"time", "time", "Now"},
                                          {"unicode", "unicode", "IsDigit"}}) {
    if (Pattern(fmt::format(R"(^(?!\s*//)(.*[^\w.])?{}\.[A-Z])", name)).is_in(text) &&
        text.find(fmt::format("\"{}\"", path)) == std::string::npos) {
      text = fmt::format("import \"{}\"; {}\nvar _ = {}.{}\n", path, text, name, member);
    }
  }
  text.insert(0, "package main; ");
}

void adapt_rust(Sources& sources) {
  // The file is the crate, so there is nothing above it to import from.
  sources.solution =
      Pattern(R"(^(pub )?use (crate|super)::(\*|(\w+::)*Solution|\{\s*Solution\s*\});)")
          .replace(sources.solution, "");
  if (!Pattern(R"(\bimpl +Solution\b)").is_in(sources.solution)) {
    sources.driver = Pattern("Solution::").replace(sources.driver, "");
  }
  sources.solution = Pattern(R"(\bfn +main *\()").replace(sources.solution, "fn own_main(") +
                     "\ninclude!(\"driver.rs\");\n";
}

}  // namespace zigzag::runner
