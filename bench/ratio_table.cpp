#include "ratio_table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace zigzag::bench {
namespace {

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::find(names, name) == names.end()) {
    names.push_back(name);
  }
}

std::string name_of(const std::string& group, const std::string& family,
                    const std::string& method) {
  return fmt::format("{}/{}/{}", group, family, method);
}

std::string as_time(double seconds) {
  return seconds < 1e-4 ? fmt::format("{:.0f} ns", seconds * 1e9)
                        : fmt::format("{:.2f} ms", seconds * 1e3);
}

/// Empty for a method that was filtered out.
std::string as_cell(double ratio) {
  return ratio == 0 ? " |" : fmt::format(" {:.{}f}× |", ratio, ratio < 1 ? 2 : 1);
}

}  // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers.
void RatioTable::time(const std::string& group, const std::string& family,
                      const std::string& method, std::size_t boards,
                      const std::function<void()>& work) {
  if (groups_.empty() || groups_.back().name != group) {
    groups_.push_back({group, {}, {}});
  }
  add_once(groups_.back().families, family);
  add_once(groups_.back().methods, method);
  const std::string name = name_of(group, family, method);
  timings_[name].boards = static_cast<double>(boards);
  benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
    while (state.KeepRunning()) {
      work();
    }
  })->MinTime(0.1);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

bool RatioTable::ReportContext(const Context& context) {
  PrintBasicContext(&GetErrorStream(), context);
  return true;
}

void RatioTable::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type == Run::RT_Iteration) {
      Timings& timings = timings_.at(run.run_name.function_name);
      timings.seconds.push_back(run.cpu_accumulated_time / static_cast<double>(run.iterations) /
                                timings.boards);
    }
  }
}

void RatioTable::Finalize() {
  for (const Group& group : groups_) {
    print(group);
  }
}

void RatioTable::print(const Group& group) {
  std::vector<double> products(group.methods.size(), 1);
  std::string rows;
  int count = 0;
  for (const std::string& family : group.families) {
    const double baseline = median(name_of(group.name, family, group.methods.front()));
    if (baseline == 0) {
      continue;
    }
    ++count;
    rows += fmt::format("| {} | {} |", family, as_time(baseline));
    for (std::size_t i = 1; i < group.methods.size(); ++i) {
      const double seconds = median(name_of(group.name, family, group.methods[i]));
      const double ratio = seconds == 0 ? 0 : baseline / seconds;
      products[i] *= ratio;
      rows += as_cell(ratio);
    }
    rows += '\n';
  }
  if (count == 0) {
    return;
  }
  fmt::print("\n| {} | {} |\n|---|{}|\n{}", group.name, fmt::join(group.methods, " | "),
             fmt::join(std::vector<std::string>(group.methods.size(), "--:"), "|"), rows);
  if (group.methods.size() > 1) {
    fmt::print("| geometric mean | |");
    for (std::size_t i = 1; i < products.size(); ++i) {
      fmt::print("{}", as_cell(std::pow(products[i], 1.0 / count)));
    }
    fmt::print("\n");
  }
}

double RatioTable::median(const std::string& name) {
  std::vector<double>& seconds = timings_.at(name).seconds;
  std::ranges::sort(seconds);
  return seconds.empty() ? 0 : seconds[seconds.size() / 2];
}

int run_benchmarks(int argc, char** argv, const std::function<void(RatioTable&)>& run) try {
  benchmark::Initialize(&argc, argv);
  RatioTable table;
  run(table);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

}  // namespace zigzag::bench
