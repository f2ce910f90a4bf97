#pragma once

#include "editor/pin_buttons.hpp"

#include "chimp/edit/level_analyser.hpp"
#include "chimp/files/level.hpp"

namespace chimp::ui {

/// Describes the first flaw that keeps the draft from being a level, or returns nothing.
std::optional<std::string> first_flaw(const i18n::Translator& tr, const Puzzle& puzzle);

/// Returns a text such as "Par 9" or "Par 12-14", or an empty one if no win is known.
std::string par_text(const i18n::Translator& tr, const solve::SearchResult& search_result);

/// Shows the solver's analysis of the draft, with buttons that pin and unpin its ideas.
class LevelAnalysisPanel {
public:
    LevelAnalysisPanel(const Environment& env, const session::Wake& wake)
        : env_(env), analyser_(wake, env.platform.is_browser()
                                         ? edit::browser_par_budgets
                                         : std::span<const std::size_t>(edit::par_budgets)) {}

    void update(const files::Level& level);
    void pause();
    bool working() const { return analyser_.working(); }
    const edit::LevelAnalysis& analysis() const { return analyser_.analysis(); }

    /// In a compact window this leaves out the verdict, which is always in view in the header.
    void show(Page& page, Rect box, const PinHandlers& handlers) const;
    void show_verdict(Page& page, Rect box, float size, Align align) const;
    void mark_useless(Page& page, Grid grid) const;
    void fill_facts(EditorFacts& facts) const;

private:
    const edit::LevelAnalysis& displayed() const;
    void show_findings(Page& page, Rect& area, float rows_to_spare) const;

    const Environment& env_;
    edit::LevelAnalyser analyser_;
    /// The old analysis stays on screen briefly after an edit, so the panel does not flicker.
    edit::LevelAnalysis previous_;
    Seconds changed_at_ = -never;
    std::optional<Seconds> thinks_until_; ///< It is empty while the editor cannot be seen.
};

} // namespace chimp::ui
