#pragma once

#include "level/feedback.hpp"
#include "level/hand.hpp"
#include "level/motion.hpp"

#include "chimp/play/analysis.hpp"

namespace chimp::screens {

/// The colour game's board.
class LevelTable final : public Table {
public:
    LevelTable(Context& context, const Puzzle& puzzle);

    std::string screen_name() const override { return "play"; }
    play::History& history() override { return attempt_.history(); }
    bool won() const override { return attempt_.won(); }
    void restore(const files::SavedAttempt& saved) override;
    void play(const std::string& move) override;
    void rewound(Rewind how, std::size_t was_done) override;
    play::Prospect prospect(std::size_t done) const override;
    std::vector<std::string> answer(std::size_t done) const override;
    void advance() override;
    void rest() override { analysis_.rest(); }
    bool working() const override { return analysis_.working(); }
    Seconds settles_at() const override { return motion_.settles_at(); }
    void point(const Pointer& pointer) override;
    void steer(Command command) override;
    bool drop_hold() override;
    bool back_out() override { return drop_hold() || hand_.unchoose(); }
    Size size_within(Size room) const override;
    void show(Page& page, Rect box, const Guidance& guidance) override;
    std::optional<Point> action_at() const override;
    std::string hint_words(const Hint& hint) const override;
    std::string dead_end_words() const override;
    Speech remark() const override { return feedback_.remark(); }
    std::string shared_text() const override;

private:
    const Board& board() const { return attempt_.rules().puzzle.board; }
    void carry_out(const std::optional<Release>& release);
    Scene scene(View& view) const;
    void add_guidance(View& view, const Guidance& guidance) const;
    BoardFacts facts() const;

    Context& context_;
    play::LevelAttempt attempt_;
    play::Analysis analysis_;
    Hand hand_;
    Motion motion_;
    Feedback feedback_;
    Grid grid_;
};

} // namespace chimp::screens
