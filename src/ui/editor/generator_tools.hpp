#pragma once

#include "kit/cues.hpp"
#include "kit/page.hpp"

#include "chimp/deal/tools.hpp"
#include "chimp/edit/draft.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

enum class GeneratorTool : std::uint8_t { tighten, tidy, suggest, harder, place_rings };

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
    void toggle(GeneratorTool tool);
    void step_target_par(int by);

    void show(Page& page, Rect box, const HandlerOf<GeneratorTool>& press,
              const HandlerOf<int>& step_par) const;

    /// Frames the cells that Make it need this has changed, until the board changes again.
    void mark_nudges(Page& page, Grid grid) const;

private:
    using Work = std::function<deal::ToolResult(solve::Budget)>;

    /// The boards that Make it need this has offered for one draft, so that it can offer another.
    struct NudgeOffers {
        Puzzle original;
        solve::Pins pins;
        std::vector<std::vector<deal::Nudge>> nudges;
        std::optional<Puzzle> latest;
    };

    Work work_for(GeneratorTool tool);
    void apply(const deal::ToolResult& result);

    /// Returns what to tell the designer about the result, which may be nothing.
    std::string report(const deal::ToolResult& result) const;

    const i18n::Translator& tr_;
    Cues& cues_;
    edit::Draft& draft_;
    GeneratorTool running_tool_ = GeneratorTool::tidy;
    files::Level input_;
    std::vector<Puzzle> offered_; ///< Earlier results, which must not be offered again.
    NudgeOffers nudge_offers_;
    std::optional<int> target_par_;
    deal::Seed next_seed_ = 0; ///< A new seed for each run, so that results vary.
    session::Job<deal::ToolResult> job_;
};

} // namespace chimp::ui
