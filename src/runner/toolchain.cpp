#include "runner/toolchain.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "runner/cache.hpp"
#include "runner/process/supervision.hpp"
#include "runner/process/workspace.hpp"
#include "runner/supplies.hpp"
#include "wording/strings.hpp"

namespace zigzag::runner {
namespace {

namespace fs = std::filesystem;
using languages::Command;
using languages::Tool;

constexpr const char* system_search_path = "/usr/local/bin:/usr/bin:/bin";

std::string users_search_path() {
  const char* const value = std::getenv("PATH");
  return value == nullptr ? system_search_path : value;
}

bool is_program(const fs::path& file) {
  std::error_code unreadable;
  return fs::is_regular_file(file, unreadable) && access(file.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_program(std::string_view name, const std::string& search_path) {
  std::istringstream folders(search_path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (fs::path file = fs::absolute(fs::path(folder) / name); is_program(file)) {
      return file;
    }
  }
  return std::nullopt;
}

std::string conda_command(std::string_view packages) {
  return fmt::format("micromamba create -n site -c conda-forge {} && micromamba activate site",
                     packages);
}

std::runtime_error missing(const languages::Language& language, const Tool& tool) {
  const std::string with_apt =
      tool.debian.empty()
          ? ""
          : fmt::format("on Debian or Ubuntu, run: sudo apt install {}\nor ", tool.debian);
  return std::runtime_error(
      fmt::format("judging {} needs {} on PATH; {}to install the site's version, run: {}",
                  language.name, tool.program, with_apt, conda_command(tool.conda)));
}

/// The program and what was installed with it. That is never all of the folder above `bin`, which
/// may be ~/.local, and nothing more if that is the user's home.
std::vector<fs::path> installation_of(const fs::path& program) {
  std::vector<fs::path> parts{program};
  for (fs::path above = program.parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    if (above.filename() == "lib" && fs::exists(above.parent_path() / "conda-meta")) {
      parts.push_back(above);
    }
  }
  const fs::path prefix = program.parent_path().parent_path();
  const char* const home = std::getenv("HOME");
  std::error_code unreadable;
  if (program.parent_path().filename() != "bin" ||
      (home != nullptr && fs::equivalent(prefix, home, unreadable))) {
    return parts;
  }
  // A compiler's own sysroot is named for its target.
  static const languages::Pattern part(R"(^(bin|lib|lib64|libexec|include|\w+-\w+-linux-gnu)$)");
  for (const fs::directory_entry& entry : fs::directory_iterator(prefix, unreadable)) {
    if (part.is_in(entry.path().filename().string())) {
      parts.push_back(entry.path());
    }
  }
  return parts;
}

std::vector<int> numbers_of(std::string_view version) {
  std::vector<int> numbers;
  for (const std::string& digits : languages::Pattern(R"((\d{1,6}))").find_all(version)) {
    numbers.push_back(std::stoi(digits));
  }
  return numbers;
}

}  // namespace

Toolchain::Toolchain(const languages::Language& language, bool is_confined)
    : language_(language), is_confined_(is_confined) {
  for (const Tool& tool : language.tools) {
    const std::optional<fs::path> program = find_program(tool.program, users_search_path());
    if (!program) {
      throw missing(language, tool);
    }
    programs_.emplace(tool.program, *program);
  }
  locate();
  for (const auto& [name, program] : programs_) {
    add_program(program);
  }
  if (!language.commands.prepare.empty() || language.commands.build_writes_cache) {
    prepare_cache();
  }
}

void Toolchain::locate() {
  const languages::Files supplies = supplies_of(language_);
  const auto script = supplies.find("locate.sh");
  if (script == supplies.end()) {
    return;
  }
  const Workspace empty;
  std::vector<std::string> lines;
  const ProcessResult result = Supervisor().run(
      {.arguments = {"/bin/sh", "-c", script->second},
       .environment = {fmt::format("PATH={}:{}", users_search_path(), system_search_path)},
       .folder = empty.folder(),
       .answer_descriptor = 1},
      tool_limits, 0, [&lines](std::string_view line) {
        lines.emplace_back(line);
        return true;
      });
  if (!result.is_clean()) {
    throw std::runtime_error(
        fmt::format("the toolchain for {} does not start:\n{}", language_.name, result.prints));
  }
  std::map<std::string, fs::path, std::less<>> real_programs;
  for (const std::string& line : lines) {
    if (!line.starts_with('/') && line.find('=') != std::string::npos) {
      environment_.push_back(line);
    } else if (is_program(line)) {
      add_program(line);
      real_programs.emplace(fs::path(line).filename(), line);
    } else {
      readable_.emplace_back(line);
    }
  }
  real_programs.merge(programs_);
  programs_ = std::move(real_programs);
}

void Toolchain::add_program(const fs::path& program) {
  search_path_ += program.parent_path().string() + ':';
  std::ranges::copy(installation_of(fs::canonical(program)), std::back_inserter(readable_));
}

void Toolchain::prepare_cache() {
  const Command& prepare = language_.commands.prepare;
  const languages::Files supplies = supplies_of(language_);
  const fs::path compiler = fs::canonical(programs_.find(language_.tools.front().program)->second);
  const std::hash<std::string> hash;
  const std::string name = fmt::format("{}-{:x}", language_.folders.front(), hash(compiler));
  const std::string stamp = fmt::format(
      "{} {} {} {:x}", compiler.string(), fs::file_size(compiler),
      static_cast<std::int64_t>(fs::last_write_time(compiler).time_since_epoch().count()),
      hash(fmt::format("{}{}", prepare, supplies)));
  cache_ = cached_folder(name, stamp, [&](const fs::path& folder) {
    write_files(folder, supplies);
    return prepare.empty() || run_tool(launch(prepare, folder, folder)).is_clean();
  });
}

Launch Toolchain::launch(Command command, const fs::path& folder, const fs::path& cache) const {
  if (const auto tool = programs_.find(command.front()); tool != programs_.end()) {
    command.front() = tool->second;
  }
  Launch launch{.arguments = command, .environment = environment_, .folder = folder};
  std::vector<std::string>& environment = launch.environment;
  std::ranges::copy(language_.commands.environment, std::back_inserter(environment));
  environment.insert(environment.end(), {"TMPDIR=" + folder.string(), "LC_ALL=C.UTF-8"});
  if (is_confined_) {
    launch.access = {.readable = readable_, .writable = {folder}};
    // OpenSSL takes a settings file that it may not read for a fatal error.
    environment.insert(environment.end(), {"PATH=" + search_path_ + system_search_path,
                                           "HOME=" + folder.string(), "OPENSSL_CONF=/dev/null"});
  } else {
    environment.push_back("PATH=" + search_path_ + users_search_path());
  }
  for (std::vector<std::string>* const texts : {&launch.arguments, &environment}) {
    for (std::string& text : *texts) {
      text = wording::replaced(text, "{cache}", cache.string());
    }
  }
  return launch;
}

// Without a cache, the solution's own copy of the driver's files stands in for it.
Launch Toolchain::to_build(const Command& command, const fs::path& folder) const {
  Launch build = launch(command, folder, cache_.value_or(folder / "zigzag"));
  if (build.access && cache_) {
    (language_.commands.build_writes_cache ? build.access->writable : build.access->readable)
        .push_back(*cache_);
  }
  return build;
}

Launch Toolchain::to_run(const Command& command, const fs::path& folder) const {
  return launch(command, folder, folder / "zigzag");
}

std::optional<std::string> Toolchain::age() const {
  const Workspace empty;
  for (const Tool& tool : language_.tools) {
    const Command ask{std::string(tool.program), std::string(tool.version_flag)};
    const auto version =
        languages::Pattern(R"((\d+(\.\d+)*))").find(run_tool(to_run(ask, empty.folder())).prints);
    if (version && numbers_of(version->group) < numbers_of(tool.site_version)) {
      return fmt::format("This {} is version {}, and the site has {}.", tool.program,
                         version->group, tool.site_version);
    }
  }
  return std::nullopt;
}

std::string Toolchain::how_to_update() const {
  std::vector<std::string_view> packages;
  packages.reserve(language_.tools.size());
  for (const Tool& tool : language_.tools) {
    packages.push_back(tool.conda);
  }
  return conda_command(fmt::to_string(fmt::join(packages, " ")));
}

const Toolchain& Toolchains::of(const languages::Language& language) {
  const std::scoped_lock lock(mutex_);
  return found_.try_emplace(&language, language, are_confined_).first->second;
}

}  // namespace zigzag::runner
