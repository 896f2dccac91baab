#include <libproc.h>

#include "runner/processes.hpp"

namespace zigzag::runner {

std::vector<pid_t> children_of(pid_t parent) {
  constexpr std::size_t most = 4'096;
  std::vector<pid_t> children(most);
  proc_listchildpids(parent, children.data(), static_cast<int>(most * sizeof(pid_t)));
  std::erase(children, 0);
  return children;
}

std::int64_t resident_bytes_of(pid_t process) {
  proc_taskinfo task{};
  proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task);
  return static_cast<std::int64_t>(task.pti_resident_size);
}

void signal_at_parents_end(int /*signal*/) {}

void adopt_orphans() {}

}  // namespace zigzag::runner
