#include "runner/process/interruption.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>
#include <mutex>

namespace zigzag::runner {
namespace {

std::atomic<int> requested = 0;
std::mutex counting;
int guards = 0;

void note_request(int signal) { requested = signal; }

/// A signal that is ignored, as under nohup, stays so.
void handle_requests(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal, handler) == SIG_IGN) {
      std::signal(signal, SIG_IGN);
    }
  }
}

}  // namespace

InterruptionGuard::InterruptionGuard() {
  const std::scoped_lock lock(counting);
  if (guards++ == 0) {
    handle_requests(note_request);
  }
}

InterruptionGuard::~InterruptionGuard() {
  const std::scoped_lock lock(counting);
  if (--guards == 0) {
    handle_requests(SIG_DFL);
    if (requested != 0) {
      std::raise(requested);
    }
  }
}

void InterruptionGuard::check() {
  if (requested != 0) {
    throw Interrupted{};
  }
}

}  // namespace zigzag::runner
