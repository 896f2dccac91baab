#include "runner/workers.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <list>
#include <thread>

#include "runner/child.hpp"
#include "runner/processes.hpp"

namespace zigzag::runner {
namespace {

struct Worker {
  std::size_t index = 0;
  pid_t pid = -1;
  Pipe result;
};

void start(Worker& worker, const std::function<std::string(std::size_t)>& job) {
  worker.pid = fork();
  if (worker.pid < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
  if (worker.pid == 0) {
    // A request to end, unlike SIGKILL, lets it remove its files.
    signal_at_parents_end(SIGTERM);
    _exit(dprintf(worker.result.write_end, "%s", job(worker.index).c_str()) < 0 ? 1 : 0);
  }
  worker.result.close_write_end();
}

}  // namespace

std::vector<std::string> in_workers(std::size_t jobs,
                                    const std::function<std::string(std::size_t)>& job,
                                    const std::function<void(std::size_t)>& on_done) {
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::string> results(jobs);
  std::list<Worker> workers;
  for (std::size_t started = 0; started < jobs || !workers.empty();) {
    while (started < jobs && workers.size() < cores) {
      workers.emplace_back().index = started++;
      start(workers.back(), job);
    }
    std::vector<pollfd> pipes;
    for (const Worker& worker : workers) {
      pipes.push_back({worker.result.read_end, POLLIN, 0});
    }
    poll(pipes.data(), static_cast<nfds_t>(pipes.size()), 200);
    for (Worker& worker : workers) {
      results[worker.index] += worker.result.take();
      if (int status = 0;
          worker.result.read_end < 0 && waitpid(worker.pid, &status, 0) > 0 && status != 0) {
        results[worker.index].clear();
      }
    }
    workers.remove_if([](const Worker& worker) { return worker.result.read_end < 0; });
    on_done(started - workers.size());
  }
  return results;
}

}  // namespace zigzag::runner
