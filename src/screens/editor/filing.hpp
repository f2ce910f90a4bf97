#pragma once

#include "question.hpp"

#include "chimp/edit/document.hpp"
#include "chimp/edit/inspector.hpp"

namespace chimp::screens {

/// Saves a document, and asks first wherever something could be lost.
class Filing {
public:
    Filing(Context& context, edit::Document& document, const edit::Findings& findings)
        : context_(context), document_(document), findings_(findings) {}

    /// `then` follows only if the draft was saved.
    void save(const std::function<void()>& then = {});

    /// `then` follows once nothing is unsaved, or the player has let it go.
    void before_leaving(const std::function<void()>& then);

    std::optional<Question>& question() { return question_; }

private:
    void write(const std::filesystem::path& to, const std::function<void()>& then);
    std::optional<int> proved_par() const;

    Context& context_;
    edit::Document& document_;
    const edit::Findings& findings_;
    std::optional<Question> question_;
};

} // namespace chimp::screens
