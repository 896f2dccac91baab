#pragma once

// What POSIX has no calls for. Linux and macOS each have a file of their own.

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace zigzag::runner {

[[nodiscard]] std::vector<pid_t> children_of(pid_t parent);

/// Or 0 if it has ended.
[[nodiscard]] std::int64_t resident_bytes_of(pid_t process);

/// Asks for that signal when this process's parent ends. macOS cannot.
void signal_at_parents_end(int signal);

/// Makes this process, and not init, the parent of its descendants' orphans. macOS cannot.
void adopt_orphans();

}  // namespace zigzag::runner
