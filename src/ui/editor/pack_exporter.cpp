#include "editor/pack_exporter.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "chimp/links/pack_link.hpp"

namespace chimp::ui {
namespace {

i18n::Message export_fault_message(edit::LevelFault fault) {
    switch (fault) {
    case edit::LevelFault::unfinished:
        return i18n::message("Not written. Finish or delete this level first.");
    case edit::LevelFault::unwinnable:
        return i18n::message("Not written: this level cannot be won.");
    case edit::LevelFault::no_known_win:
        return i18n::message(
            "Not written: no win of this level is known. Win it in the editor, and keep that as "
            "the answer.");
    case edit::LevelFault::false_par:
        return i18n::message(
            "Not written: this level’s file claims a wrong par. Saving it in the editor mends "
            "that.");
    case edit::LevelFault::broken_pin:
        return i18n::message("Not written: one of this level’s pins is false or misspelt.");
    case edit::LevelFault::unproved_pin:
        return i18n::message(
            "Not written: one of this level’s pins is too big to prove. Unpin it first.");
    }
    return {};
}

} // namespace

void PackExporter::begin(const edit::ExportRequest& request, Delivery delivery) {
    request_ = request;
    request_.writes_file = delivery == Delivery::file;
    delivery_ = delivery;
    progress_.proved = progress_.levels = 0;
    is_cancelled_ = false;
    // Cancelling through the job would drop the outcome, even if the file had just been written.
    job_.start([this, request = request_](const std::atomic<bool>& /*cancelled*/) {
        return edit::export_pack(tr, request, progress_, is_cancelled_);
    });
}

std::optional<edit::ExportOutcome> PackExporter::advance() {
    std::optional<edit::ExportOutcome> outcome = job_.take();
    if (outcome) {
        report_outcome(*outcome);
    }
    return outcome;
}

void PackExporter::report_outcome(const edit::ExportOutcome& outcome) {
    if (outcome.is_cancelled) {
        notices_.remark(tr("Cancelled. Nothing was written."));
    } else if (outcome.fault) {
        notices_.remark(tr(export_fault_message(*outcome.fault)));
    } else if (outcome.error) {
        notices_.remark(tr("The pack file was not written: {}.", *outcome.error));
    } else if (outcome.file_is_taken) {
        const auto write_to = [this](const std::filesystem::path& file) {
            return [this, file] { begin({request_.folder, file, true}, delivery_); };
        };
        question_ =
            Question{tr("That name is taken"),
                     tr("{} is there already, and is no earlier file of this pack.",
                        files::in_quotes(files::name_of(outcome.file))),
                     {{"keep_both", tr("Keep both"), write_to(files::unused_path(outcome.file))},
                      {"overwrite", tr("Overwrite"), write_to(outcome.file)}}};
    } else {
        deliver(outcome);
    }
}

void PackExporter::deliver(const edit::ExportOutcome& outcome) {
    if (delivery_ == Delivery::link) {
        copy_link(outcome.bytes);
        return;
    }
    std::filesystem::path file = outcome.file;
    if (delivery_ == Delivery::page) {
        file = host_.env.platform.downloads / file.filename().replace_extension(".html");
        host_.requests.effects.emplace_back(SavePage{files::name_of(file), outcome.bytes});
    }
    notices_.remark(
        tr("Written as {}, at version {}", host_.env.shown_path(file), outcome.version));
}

void PackExporter::copy_link(const std::string& pack_file) {
    if (const auto link = links::link_to_pack(host_.env.platform.web_address, pack_file)) {
        host_.requests.effects.emplace_back(CopyText{*link});
        notices_.remark(tr("Copied a link to this pack."));
    } else {
        notices_.remark(tr("This pack is too big for a link. Send it as a file."));
    }
}

std::optional<Question> PackExporter::dialog() const {
    if (!is_running()) {
        return question_;
    }
    return Question{tr("Checking every level…"),
                    tr("Levels with a known win and true pins: {} of {}", progress_.proved.load(),
                       progress_.levels.load())};
}

void PackExporter::cancel_and_dismiss() {
    question_.reset();
    is_cancelled_ = true;
}

} // namespace chimp::ui
