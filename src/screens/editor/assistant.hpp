#pragma once

#include "context.hpp"
#include "page.hpp"

#include "chimp/deal/tools.hpp"
#include "chimp/edit/draft.hpp"
#include "chimp/play/job.hpp"

namespace chimp::screens {

/// The generator's tools, run on the draft in the background. Each is one step of undo.
class Assistant {
public:
    Assistant(Context& context, edit::Draft& draft)
        : context_(context), draft_(draft), job_(context.launch.wake) {}

    /// Applies a finished tool, or gives it up if the draft has changed meanwhile.
    void advance();

    void rest() { job_.cancel(); }
    bool working() const { return job_.busy(); }
    void show(Page& page, Rect box);

private:
    void start(std::size_t tool);

    Context& context_;
    edit::Draft& draft_;
    std::size_t tool_ = 0;
    Puzzle asked_;
    deal::Seed uses_ = 0; ///< So that asking again tries something else.
    play::Job<deal::Reworked> job_;
};

} // namespace chimp::screens
