#pragma once

#include "kit/file_watch.hpp"
#include "kit/notices.hpp"
#include "kit/question.hpp"

#include "chimp/edit/document.hpp"
#include "chimp/edit/level_analyser.hpp"

namespace chimp::ui {

/// Autosaves the draft, and shows a notice if that fails.
void autosave_draft(const i18n::Translator& tr, Notices& notices, edit::Document& document);

/// Saves the editor's document. It asks first if work could be lost, a pin is broken or par fell.
class Saver {
public:
    Saver(const Environment& env, Notices& notices, edit::Document& document,
          const edit::LevelAnalysis& analysis)
        : tr(env.tr), env_(env), notices_(notices), document_(document), analysis_(analysis),
          watch_(files::to_text(document.file())) {}

    /// Autosaves, reloads the file if it has changed, and runs any callback whose write has ended.
    void advance(Seconds now);
    Seconds next_poll_time() const { return watch_.next_look(); }
    bool is_waiting() const { return document_.is_saving() || after_autosave_; }

    /// Calls `then` once the draft is autosaved. If that fails, it asks the player to save.
    void after_autosave(std::function<void()> then);

    /// Calls `then` after the file is written, but not if the save fails or the player cancels it.
    void save(const std::function<void()>& then = {});

    /// Overwrites the file without asking, because the player has already agreed to that. A browser
    /// cannot get a download back, so there the file is a copy, and the draft stays where it was.
    void save_as(const std::filesystem::path& file);

    /// Asks about any unsaved changes, and calls `then` once they are saved or discarded.
    void before_leaving(const std::function<void()>& then);

    const std::optional<Question>& question() const { return question_; }
    void dismiss() { question_.reset(); }

    const i18n::Translator& tr;

private:
    void reload_if_changed(Seconds now);
    void confirm_regressions(const std::function<void()>& save);
    void confirm_overwrite(const std::function<void()>& then);
    std::optional<Question> regression_question() const;
    void write(const std::filesystem::path& to, const std::function<void()>& then);
    void write_copy(const std::filesystem::path& to);
    void report_write(const std::filesystem::path& file, const std::optional<std::string>& error);
    std::optional<int> proved_par() const;

    const Environment& env_;
    Notices& notices_;
    edit::Document& document_;
    const edit::LevelAnalysis& analysis_;
    FileWatch watch_;
    std::optional<Question> question_;
    std::function<void()> after_save_;
    std::function<void()> after_autosave_;
};

} // namespace chimp::ui
