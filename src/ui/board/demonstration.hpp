#pragma once

#include "board/board_art.hpp"
#include "kit/environment.hpp"

#include "chimp/session/session.hpp"

namespace chimp::ui {

/// Draws a ghost hand that shows an idle player how to make the first move.
class Demonstration {
public:
    explicit Demonstration(const Environment& env) : env_(env) {}

    void set_enabled(bool on);

    /// This adds nothing once a move has been made, or while a ball is held.
    void show(View& view, const SeenPosition& seen,
              const session::Session<session::LevelGame>& session) const;

private:
    const Environment& env_;
    Seconds on_since_ = never;
};

} // namespace chimp::ui
