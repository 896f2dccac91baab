#include "languages/dialects.hpp"
#include "languages/language.hpp"
#include "wording/strings.hpp"

namespace zigzag::languages {
namespace {

void adapt_rust(Files& files) {
  std::string& solution = files.at(rust().solution_file());
  // The file is the crate, so there is nothing above it to import from.
  solution = Pattern(R"(^(pub )?use (crate|super)::(\*|(\w+::)*Solution|\{\s*Solution\s*\});)")
                 .replace(solution, "");
  if (!Pattern(R"(\bimpl +Solution\b)").is_in(solution)) {
    files.at("zigzag/driver.rs") =
        wording::replaced(files.at("zigzag/driver.rs"), "Solution::", "");
  }
  // Only a chain of lets needs the site's edition, which older compilers lack.
  const bool has_chain = Pattern(R"(&&\s*let\b|\b(if|while) let\b[^{]*&&)").is_in(solution);
  // A trial's many copies would take long to optimise.
  const bool is_trial = solution.find("zigzag_tick") != std::string::npos;
  files["zigzag/flags"] = std::string(has_chain ? "--edition=2024\n" : "--edition=2021\n") +
                          (is_trial ? "-Cdebug-assertions=off" : "-Copt-level=1");
  solution = Pattern(R"(\bfn +main *\()").replace(solution, "fn own_main(") +
             "\ninclude!(\"zigzag/driver.rs\");\n";
}

}  // namespace

const Language& rust() {
  static const Language record{
      .name = "Rust",
      .folders = {"rust"},
      .endings = {".rs"},
      .entry = "snakes_and_ladders",
      .tools = {{"rustc", "--version", "1.88", "rustc", "rust"}},
      .commands = {.build = {"rustc", "@zigzag/flags", "--cap-lints=allow", "zigzag_solution.rs",
                             "-o", "program"},
                   .run = {"./program"}},
      .adapt = adapt_rust,
      .whole_program = R"(\bfn +main *\()",
      .definition = R"(\bfn\s+NAME\b)",
      .helpers = {.import = R"(\bmod\s+(\w+)\s*;|(?:include!\s*\(|#\[path\s*=)\s*"([^"]*))",
                  .index_file = "mod"},
      .errors = {.message = R"(^error(?:\[\w+\])?: (.*)|^(thread .* overflowed its stack))",
                 .out_of_memory = "^memory allocation of",
                 .out_of_stack = "overflowed its stack"},
      .dialect = rust_dialect(),
      .site_features = {
          {"the crate $1", R"(\b(rand|regex|itertools)(?:::|;))", "",
           "The judge builds with the standard library alone. Use that, or give your own build "
           "a main and judge it as a program: zigzag judge -- PROGRAM"},
          {"chains of lets", R"(edition 2024|&&\s*let\b|\b(if|while) let\b[^{]*&&)",
           "if let Some(_) = Some(1) && true {}"},
          {"let … else", R"(^\s*let\s+(Some\(|Ok\(|[^;{]*\belse\b))",
           "let Some(_) = Some(1) else { return 0 };"},
          {"u32::$1",
           R"(\.(div_ceil|ilog2|ilog10|isqrt|next_multiple_of|checked_add_signed|is_multiple_of)\()",
           "let _ = u32::$1;"},
          {"Option::$1", R"(\.(is_some_and|is_none_or)\()", "Some(1).$1(|_| true);"},
          {"$1", R"(\.(pop_first|pop_last)\()", "std::collections::BTreeSet::<u8>::new().$1();"},
          {"iter::repeat_n", R"(\brepeat_n\b)", "use std::iter::repeat_n;"},
          {"$1", R"(\b(OnceLock|LazyLock)\b)", "use std::sync::$1;"}}};
  return record;
}

}  // namespace zigzag::languages
