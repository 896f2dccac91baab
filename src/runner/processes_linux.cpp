#include <fmt/format.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "runner/processes.hpp"

namespace zigzag::runner {

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", parent), gone), end;
       thread != end; thread.increment(gone)) {
    std::ifstream list(thread->path() / "children");
    for (pid_t child = 0; list >> child;) {
      children.push_back(child);
    }
  }
  return children;
}

std::int64_t resident_bytes_of(pid_t process) {
  std::int64_t size = 0;
  std::int64_t resident = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> size >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

void signal_at_parents_end(int signal) { prctl(PR_SET_PDEATHSIG, signal); }

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

}  // namespace zigzag::runner
