#include "runner/process/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <mutex>

#include "runner/process/processes.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace zigzag::runner {
namespace {

constexpr rlim_t most_confined_file_bytes = rlim_t{1} << 30U;

std::vector<std::string> environment_of(const Launch& launch) {
  std::vector<std::string> settings;
  for (char* const* setting = environ; !launch.access && *setting != nullptr; ++setting) {
    settings.emplace_back(*setting);
  }
  for (const std::string& setting : launch.environment) {
    const std::string name = setting.substr(0, setting.find('=') + 1);
    std::erase_if(settings, [&](const std::string& other) { return other.starts_with(name); });
    settings.push_back(setting);
  }
  return settings;
}

std::vector<char*> as_c_array(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
  return pointers;
}

/// All that starting a program needs, made before the fork, since nothing may be allocated after.
class Start {
 public:
  explicit Start(const Launch& launch)
      : launch_(launch),
        confinement_(launch.access ? confinement_to(*launch.access) : Confinement{}),
        arguments_(confinement_.leading_arguments),
        environment_(environment_of(launch)),
        input_(Descriptor(open(launch.input.c_str(), O_RDONLY | O_CLOEXEC)).above_standard()) {
    arguments_.insert(arguments_.end(), launch.arguments.begin(), launch.arguments.end());
    c_arguments_ = as_c_array(arguments_);
    c_environment_ = as_c_array(environment_);
  }

  /// In the new process: returns only if the program cannot be started.
  void exec(int answers, int prints) {
    // Its own session keeps it from the terminal, and lets one signal end its whole group.
    setsid();
    end_with_parent();
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    if (launch_.access) {
      const rlimit file_size{most_confined_file_bytes, most_confined_file_bytes};
      setrlimit(RLIMIT_FSIZE, &file_size);
    }
    for (const int signal : {SIGPIPE, SIGXFSZ, SIGCHLD}) {
      std::signal(signal, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    // The pipe of answers may take the place of standard output, so it comes last.
    if (dup2(input_.number(), STDIN_FILENO) >= 0 && dup2(prints, STDOUT_FILENO) >= 0 &&
        dup2(prints, STDERR_FILENO) >= 0 && dup2(answers, launch_.answer_descriptor) >= 0 &&
        chdir(launch_.folder.c_str()) == 0 && confinement_.enter()) {
      environ = c_environment_.data();
      execvp(c_arguments_.front(), c_arguments_.data());
    }
  }

 private:
  const Launch& launch_;
  Confinement confinement_;
  std::vector<std::string> arguments_;
  std::vector<std::string> environment_;
  std::vector<char*> c_arguments_;
  std::vector<char*> c_environment_;
  Descriptor input_;
};

bool send_number(const Pipe& pipe, int number) {
  return write(pipe.write_end.number(), &number, sizeof number) > 0;
}

}  // namespace

Child::Child(const Launch& launch) {
  fork_keeper(launch);
  // A successful exec closes this pipe after the pid.
  std::string sent;
  while (pipes_->start.read_end.number() >= 0) {
    sent += pipes_->start.wait_and_take();
  }
  std::array<int, 2> pid_and_error{-1, sent.empty() ? EAGAIN : 0};
  std::memcpy(pid_and_error.data(), sent.data(), std::min(sent.size(), sizeof pid_and_error));
  program_ = pid_and_error[0];
  if (pid_and_error[1] != 0) {
    end();
    throw CannotStart(pid_and_error[1], std::generic_category(),
                      "cannot run " + launch.arguments.front());
  }
}

void Child::fork_keeper(const Launch& launch) {
  // A pipe is inheritable for a moment as it is made, and no other thread may fork then.
  static std::mutex forking;
  const std::scoped_lock lock(forking);
  Pipes& pipes = pipes_.emplace();
  Start start(launch);
  std::signal(SIGCHLD, SIG_DFL);
  keeper_ = fork();
  if (keeper_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
  if (keeper_ == 0) {
    become_keeper();
    const pid_t program = fork();
    if (program > 0) {
      keep(program, pipes.lifeline.read_end.number(), pipes.report.write_end.number());
    }
    if (program == 0 && send_number(pipes.start, getpid())) {
      start.exec(pipes.answers.write_end.number(), pipes.prints.write_end.number());
      send_number(pipes.start, errno);
    }
    _exit(126);
  }
  for (Pipe* const pipe : {&pipes.answers, &pipes.prints, &pipes.report, &pipes.start}) {
    pipe->write_end.close();
  }
}

std::optional<int> Child::status() {
  if (!ending_) {
    const std::string report = pipes_->report.take();
    if (report.size() == sizeof(Ending)) {
      std::memcpy(&ending_.emplace(), report.data(), report.size());
    } else if (end_descriptor() < 0) {
      ending_ = {SIGKILL, seconds()};  // Something killed the keeper, and so the program.
    }
  }
  return ending_ ? std::optional(ending_->status) : std::nullopt;
}

Child::Sample Child::sample() {
  std::vector<pid_t> processes = children_of(keeper_);
  // Not every kernel lists children.
  if (processes.empty()) {
    processes.push_back(program_);
  }
  Sample sample;
  double others = usage_of(keeper_).ended_childrens_seconds;
  // A program that forks without end is past any limit of memory long before this many.
  constexpr std::size_t most_processes = 2'000;
  for (std::size_t next = 0; next < std::min(processes.size(), most_processes); ++next) {
    const pid_t process = processes[next];
    const Usage usage = usage_of(process);
    sample.resident_bytes += usage.resident_bytes;
    sample.is_running = sample.is_running || usage.is_running;
    others += usage.ended_childrens_seconds + (process == program_ ? 0 : seconds_of(process));
    std::ranges::copy(children_of(process), std::back_inserter(processes));
  }
  others_seconds_ = others;
  return sample;
}

double Child::seconds() const {
  return ending_ ? ending_->seconds : seconds_of(program_) + others_seconds_;
}

void Child::end() {
  pipes_->lifeline.write_end.close();
  while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace zigzag::runner
