#include "runner/languages.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "runner/adapters.hpp"

namespace zigzag::embedded {
extern const std::string_view all_headers_hpp, driver_c, driver_cjs, driver_cpp, driver_cs,
    driver_csproj, driver_go, driver_java, driver_py, driver_rs, site_cjs, site_d_ts, c_txt,
    cpp_txt, csharp_txt, go_txt, java_txt, javascript_txt, python_txt, rust_txt, typescript_txt;
}  // namespace zigzag::embedded

namespace zigzag::runner {
namespace {

constexpr std::string_view native_error =
    R"((?:: (?:fatal )?error: |ERROR: AddressSanitizer: )(.*?)(?: on (?:unknown )?address.*)?$)"
    R"(|(Assertion .* failed|undefined reference .*|terminate called .*))";
constexpr std::string_view native_noise =
    R"(^ +#\d+ (?!.*solution\.c)|^(Shadow bytes|SUMMARY:|=*$|=?>? *0x\w+:|AddressSanitizer)"
    R"(|==\d+==(ABORTING|HINT)|In file included from driver))";
constexpr std::string_view native_out_of_memory =
    "AddressSanitizer: (out of memory|allocator is out|requested allocation size)";
constexpr std::string_view node_noise = R"(^ +at .*(node:|(driver|site)\.cjs))";
constexpr std::string_view node_out_of_memory =
    "heap out of memory|Array buffer allocation failed|invalid size error";

// The linker starts the program at the driver, so that a solution may keep a main of its own.
#ifdef __APPLE__
constexpr const char* start_at_driver = "-Wl,-e,___wrap_main";
constexpr const char* addressing = "-fPIE";  // macOS allows nothing else.
#define ZIGZAG_HOW_TO_GET(debian, mac) "install it with: " mac
#else
constexpr const char* start_at_driver = "-Wl,--wrap=main";
// Older AddressSanitizers crash at random in position-independent programs on new kernels.
constexpr const char* addressing = "-no-pie";
#define ZIGZAG_HOW_TO_GET(debian, mac) "on Debian or Ubuntu: sudo apt install " debian
#endif

std::vector<Language> make_languages() {
  return {
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".hpp", ".h"},
       .solution_file = "solution.cpp",
       .driver = {"driver.cpp", embedded::driver_cpp},
       .other_files = {{"fallback/bits/stdc++.h", embedded::all_headers_hpp}},
       .starter = embedded::cpp_txt,
       .build = {"c++", "-std=c++2b", "-O1", "-g1", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS",
                 "-Werror=return-type", "-idirafter", "fallback", addressing, start_at_driver,
                 "driver.cpp", "-o", "program"},
       .run = {"./program"},
       .install = ZIGZAG_HOW_TO_GET("g++", "xcode-select --install"),
       .error = native_error,
       .noise = native_noise,
       .out_of_memory = native_out_of_memory},
      {.name = "C",
       .extensions = {".c", ".h"},
       .solution_file = "solution.c",
       .driver = {"driver.c", embedded::driver_c},
       .starter = embedded::c_txt,
       .build = {"cc", "-std=gnu17", "-O1", "-g1", "-fsanitize=address", "-Werror=return-type",
                 addressing, start_at_driver, "driver.c", "-lm", "-o", "program"},
       .run = {"./program"},
       .install = ZIGZAG_HOW_TO_GET("gcc", "xcode-select --install"),
       .error = native_error,
       .noise = native_noise,
       .out_of_memory = native_out_of_memory},
      {.name = "Python",
       .extensions = {".py"},
       .solution_file = "solution.py",
       // In a folder of its own, so that no file beside the solution hides a standard module.
       .driver = {"zigzag/driver.py", embedded::driver_py},
       .starter = embedded::python_txt,
       .comment = "#",
       .run = {"python3", "-B", "-u", "zigzag/driver.py"},
       .install = ZIGZAG_HOW_TO_GET("python3", "brew install python"),
       .error = "^(Fatal Python error: .*)",
       .out_of_memory = "^MemoryError"},
      {.name = "Java",
       .extensions = {".java"},
       .solution_file = "Solution.java",
       .driver = {"Driver.java", embedded::driver_java},
       .starter = embedded::java_txt,
       .adapt = adapt_java,
       .build = {"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
                 "-d", ".", "Driver.java", "Solution.java"},
       .run = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
               "-Xms8m", "-XmxMEGABYTESm", "-Xss16m", "-cp", ".", "zigzag.Driver"},
       .install = ZIGZAG_HOW_TO_GET("default-jdk-headless", "brew install --cask temurin"),
       .error = R"(error: (.*)|^Exception in thread "main" (.*))",
       .noise =
           R"(^\tat (zigzag\.|java\.base/(jdk\.internal\.reflect|java\.lang\.(reflect|Thread))|jdk\.internal))",
       .out_of_memory = "java.lang.OutOfMemoryError"},
      {.name = "JavaScript",
       .extensions = {".js", ".cjs", ".mjs"},
       .solution_file = "solution.js",
       .driver = {"driver.cjs", embedded::driver_cjs},
       .other_files = {{"site.cjs", embedded::site_cjs}},
       .starter = embedded::javascript_txt,
       .run = {"node", "driver.cjs"},
       .install = ZIGZAG_HOW_TO_GET("nodejs", "brew install node"),
       .error = "^FATAL ERROR: (.*)",
       .noise = node_noise,
       .out_of_memory = node_out_of_memory},
      {.name = "TypeScript",
       .extensions = {".ts"},
       .solution_file = "solution.ts",
       .driver = {"driver.cjs", embedded::driver_cjs},
       .other_files =
           {{"site.cjs", embedded::site_cjs},
            {"site.d.ts", embedded::site_d_ts},
            {"tsconfig.json",
             R"({"files": ["solution.ts", "site.d.ts"], "compilerOptions": {)"
             R"("target": "es2021", "lib": ["esnext"], "module": "commonjs", "types": [],)"
             R"("strict": false, "esModuleInterop": true, "skipLibCheck": true, "sourceMap": true}})"}},
       .starter = embedded::typescript_txt,
       .adapt = adapt_typescript,
       .build = {"tsc"},
       .run = {"node", "driver.cjs"},
       .install = ZIGZAG_HOW_TO_GET("node-typescript", "brew install typescript"),
       .error = R"((?:error TS\d+|^FATAL ERROR): (.*))",
       .noise = node_noise,
       .out_of_memory = node_out_of_memory},
      {.name = "C#",
       .extensions = {".cs"},
       .solution_file = "Solution.cs",
       .driver = {"Driver.cs", embedded::driver_cs},
       .other_files =
           {{"driver.csproj", embedded::driver_csproj},
            {"nuget.config",
             "<configuration><packageSources><clear/></packageSources></configuration>"}},
       .entry = "SnakesAndLadders",
       .starter = embedded::csharp_txt,
       .build = {"dotnet", "build", "--disable-build-servers", "--nologo", "--verbosity", "quiet",
                 "-consoleLoggerParameters:NoSummary;ErrorsOnly;ShowProjectFile=false",
                 "-property:ImportDirectoryBuildProps=false", "--output", "out"},
       .run = {"dotnet", "out/driver.dll"},
       .environment = {"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1",
                       "DOTNET_EnableDiagnostics=0", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
                       "DOTNET_GENERATE_ASPNET_CERTIFICATE=0",
                       "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"},
       .install = "install the .NET SDK, for example: micromamba install -c conda-forge dotnet",
       .error = R"(error \w+: (.*)|^(Stack overflow)|^Unhandled exception\. (.*))",
       .noise = R"(^ +at (Zigzag\.|System\.(Reflection|RuntimeMethod)|InvokeStub))",
       .out_of_memory = "OutOfMemoryException|^Out of memory"},
      {.name = "Go",
       .extensions = {".go"},
       .solution_file = "solution.go",
       .driver = {"driver.go", embedded::driver_go},
       .starter = embedded::go_txt,
       .adapt = adapt_go,
       .build = {"go", "build", "-o", "program", "driver.go", "solution.go"},
       .run = {"./program"},
       .install = ZIGZAG_HOW_TO_GET("golang-go", "brew install go"),
       .error = R"(^(?:\S+\.go:\d+:\d+|fatal error|panic): (.*))",
       .noise =
           R"(^(# command-line-arguments|main\.(main|zigzag)|panic\(|runtime[. /]|created by |goroutine |$)|^\t(?!solution\.go).*:\d+)",
       .out_of_memory = "^fatal error: (runtime: )?out of memory"},
      {.name = "Rust",
       .extensions = {".rs"},
       .solution_file = "solution.rs",
       .driver = {"driver.rs", embedded::driver_rs},
       .entry = "snakes_and_ladders",
       .starter = embedded::rust_txt,
       .adapt = adapt_rust,
       .build = {"rustc", "--edition=2021", "-Copt-level=1", "-Awarnings", "solution.rs", "-o",
                 "program"},
       .run = {"./program"},
       .install = ZIGZAG_HOW_TO_GET("rustc", "brew install rust"),
       .error = R"(^error(?:\[\w+\])?: (.*)|^(thread .* overflowed its stack))",
       .out_of_memory = "^memory allocation of"},
  };
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> table = make_languages();
  return table;
}

const Language* find_language(const std::filesystem::path& name) {
  std::string extension = name.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) {
      return &language;
    }
  }
  return nullptr;
}

const Language& language_of(const std::filesystem::path& name) {
  if (const Language* const language = find_language(name)) {
    return *language;
  }
  std::vector<std::string_view> known;
  for (const Language& language : languages()) {
    known.push_back(language.extensions.front());
  }
  throw std::invalid_argument(
      fmt::format("{}: a solution's name ends in one of {}; for any other program, use: zigzag "
                  "judge -- PROGRAM ARG...",
                  name.string(), fmt::join(known, " ")));
}

}  // namespace zigzag::runner
