#include "cli/class/marking.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "cli/class/feedback.hpp"
#include "cli/help.hpp"
#include "runner/process/workspace.hpp"
#include "runner/workers.hpp"
#include "view/marks.hpp"

namespace zigzag::cli {
namespace {

namespace fs = std::filesystem;

/// By the examples, most of which it must get right.
bool solves_alone(FileJudge& judge, const fs::path& file) try {
  const repair::Subject subject = judge.subject_of({file, text_of({file, file})});
  const judge::Plan plan{
      .cases = judge::examples(), .limits = judge.plan().limits, .diagnoses = false};
  return judge::judge(*subject.host(subject.source), plan).passed >= 2;
} catch (const std::logic_error&) {
  return false;
} catch (const std::runtime_error&) {
  return false;
}

Roster roster_of(const Call& call, FileJudge& judge, const MarkingOptions& options) {
  const auto is_own_output = [&options](const fs::path& path) {
    std::error_code unknown;
    return fs::equivalent(path, options.feedback.value_or(""), unknown) ||
           fs::equivalent(path, "/dev/stdout", unknown);
  };
  return {students_in(call.operands, is_own_output), judge.entry(), [&judge](const fs::path& file) {
            return !judge.is_unconfined() && solves_alone(judge, file);
          }};
}

/// A solution whose function is missing, or which crashes while it loads, may still have the right
/// algorithm. That is for the teacher to look at, so this throws the reason.
void check_was_reached(const judge::Report& report, const RosterRow& row,
                       const std::string& entry) {
  if (!report.finding || report.original) {
    return;
  }
  const judge::Outcome& failure = report.finding->outcome;
  const std::string cause = failure.error.empty() ? failure.detail : failure.error;
  if (!row.defines_function) {
    throw std::invalid_argument(
        fmt::format("this does not define {}{}", entry,
                    failure.error.empty() ? "; judge it alone, with --entry" : ": " + cause));
  }
  if (failure.verdict == judge::Verdict::runtime_error) {
    throw std::invalid_argument(
        fmt::format("its code outside the function fails{}: {}",
                    failure.line ? fmt::format(" on line {}", *failure.line) : "", cause));
  }
}

view::RowNames names_of(const RosterRow& row) {
  return {row.student->name, row.student->id, row.file.path, row.file.name};
}

view::MarksTable table_of(const Roster& roster) {
  std::vector<view::RowNames> names;
  std::ranges::transform(roster.rows(), std::back_inserter(names), names_of);
  return view::MarksTable(names);
}

class Marking {
 public:
  Marking(Call& call, FileJudge& judge, const MarkingOptions& options)
      : call_(call), judge_(judge), options_(options), roster_(roster_of(call, judge, options)) {}

  void run() {
    const auto is_run = [](const RosterRow& row) { return !row.refusal; };
    judge_.check_confinement(
        static_cast<std::size_t>(std::ranges::count_if(roster_.rows(), is_run)));
    if (judge_.is_unconfined()) {
      call_.console.note("this system cannot confine a solution, so it runs as your own code");
    }
    if (options_.feedback) {
      feedback_.emplace(*options_.feedback, roster_.rows());
    }
    for (const std::string& note : roster_.notes()) {
      call_.console.note(note);
    }
    if (!call_.json) {
      call_.console.print(options_.csv ? csv_ : table_.heading());
    }
    const runner::InterruptionGuard guard;
    try {
      runner::in_workers(roster_.rows().size(), [this](std::size_t index) { mark(index); });
    } catch (const runner::Interrupted&) {
      finish();
      throw;
    }
    finish();
    if (!call_.json && !options_.csv) {
      call_.console.print(table_.summary(accepted_, options_.feedback));
    } else if (const std::string twice = table_.students_with_several(); !twice.empty()) {
      call_.console.note(twice);
    }
  }

 private:
  /// A row that waits for those before it.
  struct Lines {
    std::string printed;
    std::string csv;
  };

  void mark(std::size_t index) {
    runner::InterruptionGuard::check();
    view::MarkRow row{names_of(roster_.rows()[index])};
    Exit status = Exit::bad_input;
    try {
      judge_into(row, roster_.rows()[index]);
      status = row.result->report.finding ? Exit::not_met : Exit::done;
    } catch (const std::logic_error& error) {
      row.error = wording::spell(wording::message_of(error), as_flag);
    } catch (const std::runtime_error& error) {
      row.error = wording::spell(error.what(), as_flag);
      status = Exit::environment_failed;
    }
    const std::scoped_lock lock(output_);
    call_.status = std::max(call_.status, status);
    if (status == Exit::done) {
      ++accepted_;
    }
    record(index, row);
  }

  void judge_into(view::MarkRow& row, const RosterRow& sent) {
    if (sent.refusal) {
      throw std::invalid_argument(*sent.refusal);
    }
    const repair::Subject subject = subject_of(sent);
    judge::Plan plan = judge_.plan();
    plan.on_progress = [](const std::string&) {};
    const auto solution = subject.host(subject.source);
    view::JudgeResult result = tasks::run(plan, *solution);
    check_was_reached(result.report, sent, subject.entry);
    row.mark = judge::mark_of(*solution, plan, result.report);
    tasks::add_fix(result, judge_.request(), plan, sent.file.name, subject);
    row.result = std::move(result);
  }

  repair::Subject subject_of(const RosterRow& sent) {
    runner::Submission submission{.name = sent.file.path, .text = ""};
    {
      const std::scoped_lock lock(output_);
      submission.text = judge_.read(submission.name);
    }
    if (!sent.student->is_renamed) {
      submission.may_use = roster_.files_open_to(*sent.student);
      return judge_.subject_of(submission);
    }
    // Under their own names again, its files can import one another.
    const runner::Workspace folder;
    for (const SentFile& file : sent.student->files) {
      if (languages::find_language(file.name.string()) != nullptr && !fs::is_symlink(file.path)) {
        runner::write_files(folder.folder(), {{file.name, text_of(file)}});
      }
    }
    submission.name = sent.file.name;
    submission.place = folder.folder() / sent.file.name;
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): a std::function owns it.
    return judge_.subject_of(submission);
  }

  void record(std::size_t index, const view::MarkRow& row) {
    if (feedback_) {
      feedback_->write_text(index, view::feedback_text(row, options_.settings, as_flag));
    }
    const std::string csv = view::csv_line(row);
    const std::string json = text::write_json(to_json(row)) + '\n';
    const std::string line = options_.csv ? csv : table_.line(row);
    waiting_[index] = {call_.json ? json : line, csv};
    while (!waiting_.empty() && waiting_.begin()->first == printed_) {
      print_next();
    }
    call_.console.progress(fmt::format("judged {} of {} solutions", printed_ + waiting_.size(),
                                       roster_.rows().size()));
  }

  void print_next() {
    const Lines lines = std::move(waiting_.extract(waiting_.begin()).mapped());
    ++printed_;
    csv_ += lines.csv;
    call_.console.print(lines.printed);
    Console::flush();
  }

  /// After Ctrl-C, this leaves out only the rows that were not finished.
  void finish() {
    while (!waiting_.empty()) {
      print_next();
    }
    if (feedback_) {
      feedback_->write_marks(csv_);
    }
  }

  Call& call_;
  FileJudge& judge_;
  const MarkingOptions& options_;
  Roster roster_;
  view::MarksTable table_ = table_of(roster_);
  std::optional<FeedbackFolder> feedback_;
  std::mutex output_;
  std::map<std::size_t, Lines> waiting_;
  std::size_t printed_ = 0;
  std::size_t accepted_ = 0;
  std::string csv_ = view::csv_heading();
};

}  // namespace

void mark_class(Call& call, FileJudge& judge, const MarkingOptions& options) {
  Marking(call, judge, options).run();
}

}  // namespace zigzag::cli
