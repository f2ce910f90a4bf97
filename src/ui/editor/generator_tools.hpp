#pragma once

#include "kit/cues.hpp"
#include "kit/page.hpp"

#include "chimp/deal/tools.hpp"
#include "chimp/edit/draft.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// Runs the generator's tools on the draft in the background. Each result is one undo step.
class GeneratorTools {
public:
    GeneratorTools(const i18n::Translator& tr, Cues& cues, edit::Draft& draft,
                   const session::Wake& wake)
        : tr_(tr), cues_(cues), draft_(draft), job_(wake) {}

    /// Applies a tool's result, or cancels the tool if the draft has changed since it started.
    void advance();
    void cancel() { job_.cancel(); }
    bool working() const { return job_.busy(); }

    /// Starts a tool, or stops it if it is already running.
    void toggle(std::size_t tool);
    void show(Page& page, Rect box, const HandlerOf<std::size_t>& press) const;

private:
    const i18n::Translator& tr_;
    Cues& cues_;
    edit::Draft& draft_;
    std::size_t running_tool_ = 0;
    Puzzle input_board_;
    std::vector<Puzzle> offered_; ///< Earlier results, which must not be offered again.
    deal::Seed next_seed_ = 0;    ///< A new seed for each run, so that results vary.
    session::Job<deal::ToolResult> job_;
};

} // namespace chimp::ui
