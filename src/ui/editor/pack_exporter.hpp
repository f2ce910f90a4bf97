#pragma once

#include "kit/question.hpp"
#include "kit/screen.hpp"

#include "chimp/edit/pack_export.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// What the player is given once the pack file has been written.
enum class Delivery : std::uint8_t { file, link, page };

/// Exports a pack in the background, shows its progress, and asks before replacing another file.
class PackExporter {
public:
    PackExporter(Host host, const session::Wake& wake)
        : tr(host.env.tr), host_(host), notices_(host.cues.notices), job_(wake) {}
    ~PackExporter() { is_cancelled_ = true; }
    PackExporter(const PackExporter&) = delete;
    PackExporter& operator=(const PackExporter&) = delete;

    void begin(const edit::ExportRequest& request, Delivery delivery = Delivery::file);

    /// Returns the outcome exactly once, after the export has ended.
    std::optional<edit::ExportOutcome> advance();

    /// Returns the modal dialog to show, if any: the export's progress, or a question.
    std::optional<Question> dialog() const;
    bool is_running() const { return job_.busy(); }

    void cancel_and_dismiss();

    const i18n::Translator& tr;

private:
    void report_outcome(const edit::ExportOutcome& outcome);
    void deliver(const edit::ExportOutcome& outcome);
    void copy_link(const std::string& pack_file);

    Host host_;
    Notices& notices_;
    Delivery delivery_ = Delivery::file;
    edit::ExportRequest request_;
    edit::ExportProgress progress_;
    std::optional<Question> question_;
    std::atomic<bool> is_cancelled_ = false;
    /// The job is declared last, so that it ends before the members that it uses are destroyed.
    session::Job<edit::ExportOutcome> job_;
};

} // namespace chimp::ui
