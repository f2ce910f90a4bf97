#pragma once

#include "playing/play_layout.hpp"
#include "playing/session.hpp"

namespace chimp::screens {

/// The screen of either game: a table, with counters, the chimp and buttons around it.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, Stage stage, std::unique_ptr<Table> table);

    void lay_out(Page& page) override;
    void advance() override;
    void shown() override;
    void covered() override;
    bool act(Command command) override;
    void point(const Pointer& pointer) override;
    void interrupted() override;

protected:
    const Stage& stage() const { return session_.stage(); }

private:
    void add_counters(Page& page, const PlayLayout& layout);
    void add_companion(Page& page, const PlayLayout& layout);
    void add_play_buttons(Page& page, const PlayLayout& layout);
    void add_win_buttons(Page& page, const PlayLayout& layout);
    void add_facts(Page& page) const;
    Button undo_button(Rect box) const;
    bool act_in_play(Command command);
    void go_on();

    Session session_;
    bool was_in_play_ = true;
    std::optional<int> last_fewest_;
    Seconds fewest_rose_ = -never;
};

} // namespace chimp::screens
