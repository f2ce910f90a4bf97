#pragma once

#include "kit/page.hpp"

#include "chimp/edit/level_analyser.hpp"

namespace chimp::ui {

/// A dialog that offers every idea for pinning: first a technique, and then a colour for it.
class IdeaPicker {
public:
    struct Handlers {
        HandlerOf<solve::Technique> choose;
        HandlerOf<solve::Idea> toggle_pin;
        Handler close;
    };

    bool is_open() const { return is_open_; }
    void open() { is_open_ = true; }
    void close() { is_open_ = false; }
    void choose(solve::Technique technique) { technique_ = technique; }

    void show(Page& page, const edit::LevelAnalysis& analysis, const Handlers& handlers) const;

private:
    bool is_open_ = false;
    solve::Technique technique_ = solve::Technique::stopper;
};

} // namespace chimp::ui
