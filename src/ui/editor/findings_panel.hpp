#pragma once

#include "kit/page.hpp"

#include "chimp/edit/inspector.hpp"
#include "chimp/files/level.hpp"

namespace chimp::ui {

/// The first thing that keeps a draft from being a level, in words for one who draws it.
std::optional<std::string> first_flaw(const Puzzle& puzzle);

/// "Par 9" or "Par 12-14". Empty if no win is known.
std::string par_words(const solve::Outlook& outlook);

/// What the solver makes of the draft, and which of that is pinned.
class FindingsPanel {
public:
    FindingsPanel(const Environment& env, const session::Wake& wake)
        : env_(env), inspector_(wake) {}

    void follow(const files::Level& level);
    void rest() { inspector_.rest(); }
    bool working() const { return inspector_.working(); }
    const edit::Findings& findings() const { return inspector_.findings(); }

    /// `pin` is given the technique that was clicked.
    void show(Page& page, Rect box, const HandlerOf<solve::Technique>& pin,
              const Handler& unpin_answer) const;
    void mark_useless(Page& page, Grid grid) const;
    void tell(EditorFacts& facts) const;

private:
    const edit::Findings& on_show() const;

    const Environment& env_;
    edit::Inspector inspector_;
    edit::Findings before_; ///< On show for a moment after a stroke, so that nothing flickers.
    Seconds changed_ = -never;
};

} // namespace chimp::ui
