#include "editor/saver.hpp"

#include "editor/editor_labels.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <utility>

namespace chimp::ui {
namespace {

constexpr solve::Budget quick_budget{200'000};

std::optional<int> quick_par(const Puzzle& puzzle) {
    if (!files::flaws(puzzle).empty()) {
        return std::nullopt;
    }
    const solve::Par par = solve::prove_par(puzzle.board, puzzle.start, quick_budget);
    return par.verdict == solve::Verdict::winnable ? std::optional(par.moves) : std::nullopt;
}

Question overwrite_question(const i18n::Translator& tr, edit::OverwriteRisks risks,
                            const std::string& file) {
    if (risks.other_level) {
        return {tr("That name is taken"), tr("{} already holds another level.", file)};
    }
    if (!risks.outside_change) {
        return {tr("The file has comments"),
                tr("The editor cannot keep the comments in {}.", file)};
    }
    return {tr("The file has changed"),
            risks.comments ? tr("Something else has saved {} since you opened it. Overwriting "
                                "loses those changes and its comments.",
                                file)
                           : tr("Something else has saved {} since you opened it. Overwriting "
                                "loses those changes.",
                                file)};
}

} // namespace

void autosave_draft(const i18n::Translator& tr, Notices& notices, edit::Document& document) {
    if (const std::optional<std::string> error = document.autosave()) {
        notices.add(tr("The draft cannot be kept safe from a crash: {}.", *error));
    }
}

void Saver::reload_if_changed(Seconds now) {
    if (watch_.path() != document_.file()) {
        watch_ = FileWatch(files::to_text(document_.file()));
    }
    if (document_.is_saving() || !watch_.changed(now)) {
        return;
    }
    const edit::ReloadOutcome reload = document_.reload();
    if (reload.was_loaded) {
        notices_.remark(tr("Reloaded"));
    } else if (!reload.problems.empty()) {
        notices_.add(files::describe(files::name_of(document_.file()), reload.problems.front()));
    } else if (reload.file_has_changed) {
        notices_.remark(
            tr("Something else has saved this file. Your unsaved changes are still here."));
    }
}

void Saver::advance(Seconds now) {
    if (const std::optional<edit::SaveOutcome> outcome = document_.finish_save()) {
        report_write(outcome->origin.path, outcome->error);
        if (!outcome->error && after_save_) {
            after_autosave_ = after_save_;
        }
    }
    reload_if_changed(now);
    autosave_draft(tr, notices_, document_);
    if (after_autosave_ && !document_.is_saving() && !document_.is_autosaving()) {
        const std::function<void()> then = std::exchange(after_autosave_, {});
        document_.autosave_failed() && document_.unsaved() ? before_leaving(then) : then();
    }
}

void Saver::after_autosave(std::function<void()> then) {
    document_.retry_autosave();
    after_autosave_ = std::move(then);
}

void Saver::save(const std::function<void()>& then) {
    confirm_regressions([this, then] { confirm_overwrite(then); });
}

void Saver::save_as(const std::filesystem::path& file) {
    const bool is_copy = env_.platform.is_browser() && file != document_.file();
    confirm_regressions([=, this] { is_copy ? write_copy(file) : write(file, {}); });
}

void Saver::confirm_regressions(const std::function<void()>& save) {
    if (document_.is_saving()) {
        return;
    }
    question_ = regression_question();
    if (question_) {
        question_->choices = {{"save_anyway", tr("Save anyway"), save}};
    } else {
        save();
    }
}

std::optional<Question> Saver::regression_question() const {
    const files::Level& level = document_.draft().level();
    const bool is_analysed =
        analysis_.puzzle == level.puzzle && analysis_.pins == level.pins && analysis_.pin_check;
    if (!files::flaws(level.puzzle).empty()) {
        return std::nullopt;
    }
    const solve::PinCheck check = is_analysed
                                      ? *analysis_.pin_check
                                      : solve::check_pins(level.puzzle, level.pins, quick_budget);
    if (!check.refuted.empty()) {
        return Question{tr("A pin is broken"), tr("The level can be won without this idea: {}",
                                                  idea_text(tr, check.refuted.begin()->first))};
    }
    if (check.answer_fails) {
        return Question{tr("A pin is broken"), tr("The answer that you kept no longer wins.")};
    }
    const std::optional<int> before = quick_par(document_.saved().puzzle);
    const std::optional<int> now = proved_par();
    if (before && now && *now < *before && !document_.file().empty()) {
        return Question{
            tr("Par has fallen"),
            tr("It was {} when the level was last saved, and is now {}.", *before, *now)};
    }
    return std::nullopt;
}

void Saver::confirm_overwrite(const std::function<void()>& then) {
    const edit::OverwriteRisks risks = document_.risks();
    if (!risks.any()) {
        write(document_.save_path(), then);
        return;
    }
    const std::filesystem::path file = document_.save_path();
    question_ = overwrite_question(tr, risks, files::in_quotes(files::name_of(file)));
    question_->choices = {
        {"keep_both", tr("Keep both"), [=, this] { write(files::unused_path(file), then); }},
        {"overwrite", tr("Overwrite"), [=, this] { write(file, then); }}};
}

void Saver::before_leaving(const std::function<void()>& then) {
    if (!document_.unsaved()) {
        after_autosave(then);
        return;
    }
    const auto discard = [this, then] {
        document_.discard_changes();
        after_autosave(then);
    };
    question_ =
        Question{tr("Save this level first?"),
                 tr("{} has unsaved changes.", files::in_quotes(document_.draft().level().name)),
                 {{"save_first", tr("Save"), [this, then] { save(then); }},
                  {"discard", tr("Discard"), discard}}};
}

/// The player may save before the background analysis has caught up with the last edit.
std::optional<int> Saver::proved_par() const {
    const Puzzle& puzzle = document_.draft().puzzle();
    return analysis_.puzzle == puzzle && analysis_.search_result ? analysis_.par()
                                                                 : quick_par(puzzle);
}

void Saver::write(const std::filesystem::path& to, const std::function<void()>& then) {
    document_.begin_save(to, proved_par());
    after_save_ = then;
}

void Saver::write_copy(const std::filesystem::path& to) {
    files::Level copy = document_.draft().level();
    copy.par = proved_par();
    report_write(to, files::write_level(to, copy));
}

void Saver::report_write(const std::filesystem::path& file,
                         const std::optional<std::string>& error) {
    if (error) {
        notices_.add(tr("Could not save {}: {}.", files::in_quotes(files::name_of(file)), *error));
    } else {
        notices_.remark(tr("Saved as {}", env_.shown_path(file)));
    }
}

} // namespace chimp::ui
