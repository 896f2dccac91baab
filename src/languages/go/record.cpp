#include <fmt/format.h>

#include <array>

#include "languages/dialects.hpp"
#include "languages/language.hpp"
#include "wording/strings.hpp"

namespace zigzag::languages {
namespace {

struct Package {
  std::string_view path;
  std::string_view member;  ///< Any one.
};

constexpr std::array<Package, 24> usual_packages{{
    {"bufio", "NewReader"},
    {"bytes", "Equal"},
    {"cmp", "Less[int]"},
    {"container/heap", "Init"},
    {"container/list", "New"},
    {"container/ring", "New"},
    {"errors", "New"},
    {"fmt", "Print"},
    {"log", "Print"},
    {"maps", "Clone[map[int]int]"},
    {"math", "Abs"},
    {"math/big", "NewInt"},
    {"math/bits", "Len"},
    {"math/rand", "Int"},
    {"os", "Exit"},
    {"reflect", "DeepEqual"},
    {"runtime/debug", "SetGCPercent"},
    {"slices", "Reverse[[]int]"},
    {"sort", "Ints"},
    {"strconv", "Itoa"},
    {"strings", "Join"},
    {"sync", "NewCond"},
    {"time", "Now"},
    {"unicode", "IsDigit"},
}};

/// The site imports what a solution uses. Go refuses an unused import, so each gets a use.
std::string with_imports(std::string text) {
  for (const auto [path, member] : usual_packages) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    if (text.find(fmt::format("{}.", name)) != std::string::npos &&
        Pattern(fmt::format(R"(^(?!\s*//)(.*[^\w.])?{}\.[A-Z])", name)).is_in(text) &&
        text.find(fmt::format("\"{}\"", path)) == std::string::npos) {
      text = fmt::format("import \"{}\"; {}\nvar _ = {}.{}\n", path, text, name, member);
    }
  }
  return text;
}

void adapt_go(Files& files) {
  std::string driver = files.extract("zigzag/driver.go").mapped();
  for (auto& [name, text] : files) {
    if (!name.ends_with(".go")) {
      continue;
    }
    text = Pattern(R"(^\s*package \w+)").replace(text, "");
    text = "package main; " + with_imports(Pattern(R"(^func main\()").replace(text, "func _("));
    // The driver has min and max for toolchains before 1.21, unless the solution has its own.
    for (const std::string& own : Pattern(R"(^(?:func|var|const) (min|max)\b)").find_all(text)) {
      driver = wording::replaced(driver, std::string("\nfunc ").append(own), "\nfunc _");
    }
  }
  // A package is one folder.
  files["zigzag_driver.go"] = driver;
}

}  // namespace

const Language& go() {
  static const Language record{
      .name = "Go",
      .folders = {"go"},
      .endings = {".go"},
      .tools = {{"go", "version", "1.23", "golang-go", "go"}},
      // Without its cache, each build would compile the standard library again.
      .commands = {.build = {"go", "build", "-trimpath", "-gcflags=-e", "-o", "program",
                             "zigzag_driver.go", "zigzag_solution.go", "{units}"},
                   .run = {"./program"},
                   .environment = {"GOCACHE={cache}/build", "CGO_ENABLED=0", "GOTOOLCHAIN=local",
                                   "GOMAXPROCS=2"},
                   .build_writes_cache = true},
      .adapt = adapt_go,
      .whole_program = R"(^func main\()",
      .definition = R"(^func\s+(\(.*\)\s*)?NAME\s*\()",
      .helpers = {.declaration =
                      R"(^(?:func|type|var|const) (?!(?:main|init|_|min|max)\b)(\w+|\(.+?\) \w+))",
                  .unit_endings = {".go"}},
      .errors =
          {.message = R"(^(?:\S+\.go:\d+:\d+|fatal error|panic): (.*))",
           .noise =
               R"(^(# command-line-arguments|main\.(main|zigzag)|panic\(|runtime[. /]|created by |goroutine |$))"
               R"(|^\t(runtime/|\./zigzag_driver))",
           .out_of_memory = "^fatal error: (runtime: )?out of memory",
           .out_of_stack = "stack overflow"},
      .dialect = go_dialect(),
      .site_features = {
          {"the library gods",
           R"(emirpasic/gods|\b(array(list|queue|stack)|linkedlist(queue|stack)|priorityqueue|binaryheap)"
           R"(|(hash|tree)(set|map)|redblacktree|(singly|doubly)linkedlist)\.New)",
           "",
           "The judge builds with the standard library alone. Use that, or give your own build "
           "a main and judge it as a program: zigzag judge -- PROGRAM"},
          {"the packages slices, maps and cmp", R"re("(slices|maps|cmp)")re",
           "slices.Reverse(board)"},
          {"the iterators of Go 1.23",
           R"re("iter"|\b(slices|maps)\.(All|Backward|Values|Keys|Collect|Sorted|Repeat|Chunk)\b)re",
           "_ = slices.All(board)"},
          {"clear", R"(\bclear\()", "clear(board[0])"},
          {"loops that range over a number", R"(range over .*\b(u?int\d*)\b(\)$| constant))",
           "for range 1 {\n}"}}};
  return record;
}

}  // namespace zigzag::languages
