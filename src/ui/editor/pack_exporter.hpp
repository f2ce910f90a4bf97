#pragma once

#include "kit/notices.hpp"
#include "kit/question.hpp"

#include "chimp/edit/pack_export.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// Runs the pack editor's export: it shows the progress, asks before replacing another file, and
/// tells how it ended.
class PackExporter {
public:
    PackExporter(Notices& notices, const session::Wake& wake) : notices_(notices), job_(wake) {}
    ~PackExporter();
    PackExporter(const PackExporter&) = delete;
    PackExporter& operator=(const PackExporter&) = delete;

    void begin(const edit::ExportRequest& request);

    /// The outcome, once, when the export has ended.
    std::optional<edit::ExportOutcome> advance();

    /// The progress while it runs, or a question. Either has the screen to itself.
    std::optional<Question> dialog() const;
    bool is_running() const { return job_.busy(); }

    /// Closes the dialog, and cancels the export.
    void dismiss();

private:
    void tell(const edit::ExportOutcome& outcome);

    Notices& notices_;
    edit::ExportRequest request_;
    edit::ExportProgress progress_;
    std::optional<Question> question_;
    std::atomic<bool> is_cancelled_ = false;
    session::Job<edit::ExportOutcome> job_; ///< It is last, as its work uses the members above.
};

} // namespace chimp::ui
