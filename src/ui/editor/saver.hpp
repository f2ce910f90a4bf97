#pragma once

#include "kit/file_watch.hpp"
#include "kit/notices.hpp"
#include "kit/question.hpp"

#include "chimp/edit/document.hpp"
#include "chimp/edit/inspector.hpp"

namespace chimp::ui {

/// Keeps the unsaved draft on the disk, and says so if it cannot.
void keep_draft(Notices& notices, edit::Document& document);

/// Saves a document, and asks first wherever something could be lost.
class Saver {
public:
    Saver(Notices& notices, edit::Document& document, const edit::Findings& findings)
        : notices_(notices), document_(document), findings_(findings),
          watch_(files::to_text(document.file())) {}

    /// Keeps the draft, follows its file, and goes on with whatever waited for the disk.
    void advance(Seconds now);
    Seconds next_look() const { return watch_.next_look(); }
    bool is_waiting() const { return document_.is_saving() || once_kept_; }

    /// `then` follows once the draft is kept. If it cannot be, this is before_leaving().
    void once_kept(std::function<void()> then);

    /// `then` follows only if the draft was saved.
    void save(const std::function<void()>& then = {});

    /// The player has agreed to whatever that file holds being replaced.
    void save_as(const std::filesystem::path& file);

    /// `then` follows once nothing is unsaved, or the player has let it go.
    void before_leaving(const std::function<void()>& then);

    const std::optional<Question>& question() const { return question_; }
    void dismiss() { question_.reset(); }

private:
    void follow_file(Seconds now);
    void unless_intent_is_broken(const std::function<void()>& save);
    void save_unless_risky(const std::function<void()>& then);
    std::optional<Question> question_about_intent() const;
    void write(const std::filesystem::path& to, const std::function<void()>& then);
    std::optional<int> proved_par() const;

    Notices& notices_;
    edit::Document& document_;
    const edit::Findings& findings_;
    FileWatch watch_;
    std::optional<Question> question_;
    std::function<void()> once_saved_;
    std::function<void()> once_kept_;
};

} // namespace chimp::ui
