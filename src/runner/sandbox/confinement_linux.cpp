// Landlock guards the files, and seccomp all else. Neither needs a privilege or a user namespace,
// which containers and Ubuntu withhold. Only Landlock's first version is used, so every kernel
// since 5.13 confines alike.

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/close_range.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>
#include <system_error>

#include "runner/process/descriptor.hpp"
#include "runner/sandbox/confinement.hpp"
#include "runner/sandbox/system_calls_linux.hpp"

namespace zigzag::runner {
namespace {

using Rights = std::uint64_t;

constexpr Rights all_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr Rights to_read =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr Rights to_write =
    all_rights & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK);
constexpr Rights of_a_file =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_EXECUTE;

// Not all of /usr, since containers keep their work in /usr/src.
constexpr std::array system_paths{
    // Programs and libraries.
    "/bin", "/lib", "/lib32", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib32",
    "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/local/bin", "/usr/local/include",
    "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/etc/ld.so.cache",
    // Those of other package managers, which link to one another.
    "/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew/Cellar",
    // What runtimes ask about the machine.
    "/dev/random", "/dev/urandom", "/dev/zero", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat",
    "/sys/devices/system/cpu"};

bool add_rule(int ruleset, int path, Rights rights) {
  struct stat status {};
  if (fstat(path, &status) != 0) {
    return false;
  }
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & of_a_file,
                                        path};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

Descriptor ruleset_for(const Access& access) {
  landlock_ruleset_attr handled{};
  handled.handled_access_fs = all_rights;
  const auto made =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
  Descriptor ruleset = Descriptor(made).above_standard();
  const auto allow = [&ruleset](const std::filesystem::path& name, Rights rights) {
    const Descriptor path(open(name.c_str(), O_PATH | O_CLOEXEC));
    if (path.number() >= 0 && !add_rule(ruleset.number(), path.number(), rights)) {
      throw std::system_error(errno, std::generic_category(), "cannot confine a solution");
    }
  };
  for (const char* const name : system_paths) {
    allow(name, to_read);
  }
  for (const std::filesystem::path& name : access.readable) {
    allow(name, to_read);
  }
  for (const std::filesystem::path& name : access.writable) {
    allow(name, to_write);
  }
  allow("/dev/null", to_write);
  return ruleset;
}

/// Root keeps only the power to ignore a file's mode, which the toolchain's folder may need.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) {
    return false;
  }
  const std::uint32_t kept = sets[0].effective & CAP_TO_MASK(CAP_DAC_OVERRIDE);
  sets = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

bool enter(int ruleset, SystemCallFilter& filter) {
  if (syscall(SYS_close_range, 4, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
    return false;
  }
  // Sanitizers and runtimes read their own /proc. It stays open, since a rule for it lasts only as
  // long as the kernel remembers the folder.
  const int own_folder = open("/proc/self", O_PATH);
  return (own_folder < 0 || add_rule(ruleset, own_folder, to_read)) &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 && filter.install();
}

}  // namespace

std::optional<std::string> obstacle_to_confinement() {
  if (!SystemCallFilter::is_available()) {
    return "it has no seccomp, or a processor other than x86-64 and 64-bit ARM";
  }
  if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 1) {
    return std::nullopt;
  }
  if (errno == EOPNOTSUPP) {
    return "Landlock is switched off. Add it to the kernel's lsm= setting, and start the machine "
           "again";
  }
  return "it has no Landlock. That needs Linux 5.13 or later, and a container that lets its calls "
         "through, as Docker 23 does";
}

Confinement confinement_to(const Access& access) {
  return {.enter = [ruleset = std::make_shared<Descriptor>(ruleset_for(access)),
                    filter = SystemCallFilter()]() mutable {
    return enter(ruleset->number(), filter);
  }};
}

}  // namespace zigzag::runner
