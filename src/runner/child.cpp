#include "runner/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "runner/processes.hpp"

namespace zigzag::runner {
namespace {

/// Moves a descriptor clear of the four that a child is given, any of which may be closed here.
int above_standard(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, 4);
  close(descriptor);
  return moved;
}

/// In the new process: returns only if the program cannot be started.
void exec_child(const Launch& launch, int answers, int prints) {
  // Its own session keeps it from the terminal, and lets one signal end its whole group.
  setsid();
  signal_at_parents_end(SIGKILL);
  const rlimit no_core_file{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_file);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  setenv("TMPDIR", launch.temporary.c_str(), 1);
  for (const std::string& setting : launch.environment) {
    putenv(const_cast<char*>(setting.c_str()));
  }

  std::vector<char*> arguments;
  for (const std::string& argument : launch.arguments) {
    arguments.push_back(const_cast<char*>(argument.c_str()));
  }
  arguments.push_back(nullptr);
  if (dup2(above_standard(open(launch.input.c_str(), O_RDONLY)), STDIN_FILENO) >= 0 &&
      dup2(prints, STDOUT_FILENO) >= 0 && dup2(prints, STDERR_FILENO) >= 0 &&
      dup2(answers, launch.answer_descriptor) >= 0 && chdir(launch.folder.c_str()) == 0) {
    execvp(arguments.front(), arguments.data());
  }
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  read_end = above_standard(ends[0]);
  write_end = above_standard(ends[1]);
  fcntl(read_end, F_SETFL, O_NONBLOCK);
}

Pipe::~Pipe() {
  close(read_end);
  close_write_end();
}

void Pipe::close_write_end() { close(std::exchange(write_end, -1)); }

std::string Pipe::take() {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(read_end, buffer.data(), buffer.size());
  if (count == 0) {
    close(std::exchange(read_end, -1));
  }
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

Child::Child(const Launch& launch) : earlier_children_(children_of(getpid())) {
  // Then those which leave the group are found too.
  adopt_orphans();
  std::signal(SIGCHLD, SIG_DFL);
  Pipe failure;
  pid_ = fork();
  if (pid_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
  if (pid_ == 0) {
    exec_child(launch, answers.write_end, prints.write_end);
    const auto error = static_cast<char>(errno);
    _exit(write(failure.write_end, &error, 1) == 1 ? 126 : 127);
  }
  for (Pipe* const pipe : {&answers, &prints, &failure}) {
    pipe->close_write_end();
  }
  // A successful exec closes this pipe with nothing written.
  fcntl(failure.read_end, F_SETFL, 0);
  if (const std::string error = failure.take(); !error.empty()) {
    end_all();
    throw CannotStart(static_cast<unsigned char>(error[0]), std::generic_category(),
                      "cannot run " + launch.arguments.front());
  }
}

std::optional<int> Child::status() {
  if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = status;
    is_reaped_ = true;
    end_all();
  }
  return status_;
}

std::int64_t Child::resident_bytes() const {
  std::vector<pid_t> processes = own_children();
  std::int64_t bytes = 0;
  for (std::size_t next = 0; next < processes.size(); ++next) {
    bytes += resident_bytes_of(processes[next]);
    std::ranges::copy(children_of(processes[next]), std::back_inserter(processes));
  }
  return bytes;
}

std::vector<pid_t> Child::own_children() const {
  std::vector<pid_t> children = children_of(getpid());
  std::erase_if(children,
                [this](pid_t child) { return std::ranges::count(earlier_children_, child) > 0; });
  // Not every kernel lists children.
  if (!is_reaped_ && std::ranges::count(children, pid_) == 0) {
    children.push_back(pid_);
  }
  return children;
}

void Child::end_all() {
  kill(-pid_, SIGKILL);
  // Each that ends hands its own children over.
  for (std::vector<pid_t> left = own_children(); !left.empty(); left = own_children()) {
    for (const pid_t child : left) {
      kill(child, SIGKILL);
      waitpid(child, nullptr, 0);
      is_reaped_ = is_reaped_ || child == pid_;
    }
  }
}

}  // namespace zigzag::runner
