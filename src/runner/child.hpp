#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace zigzag::runner {

struct Launch {
  std::vector<std::string> arguments;  ///< No shell sees them. The first is looked for on PATH.
  std::filesystem::path temporary{};   ///< Its TMPDIR.
  std::filesystem::path folder = ".";
  std::filesystem::path input = "/dev/null";
  int answer_descriptor = 3;               ///< 1 or 3. Whatever else it writes is its prints.
  std::vector<std::string> environment{};  ///< Added to it, each as NAME=value.
};

/// The program could not be started.
class CannotStart : public std::system_error {
  using std::system_error::system_error;
};

class Pipe {
 public:
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  void close_write_end();

  /// What has arrived, without waiting. At the end of the data the read end becomes -1.
  [[nodiscard]] std::string take();

  int read_end = -1;
  int write_end = -1;
};

/// A running program. It and everything that it starts end with this object.
class Child {
 public:
  /// Throws CannotStart, or std::system_error.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { end_all(); }

  /// Its status as waitpid() gives it, once it has ended. What it left running is then ended too.
  [[nodiscard]] std::optional<int> status();

  /// Over it and all that it has started.
  [[nodiscard]] std::int64_t resident_bytes() const;

  Pipe answers;
  Pipe prints;

 private:
  [[nodiscard]] std::vector<pid_t> own_children() const;
  void end_all();

  std::vector<pid_t>
      earlier_children_;  ///< Children that zigzag had before, such as a shell's >(tee).
  pid_t pid_ = -1;
  bool is_reaped_ = false;
  std::optional<int> status_;
};

}  // namespace zigzag::runner
