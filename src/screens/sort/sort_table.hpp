#pragma once

#include "playing/table.hpp"
#include "sort/pourer.hpp"

#include "chimp/play/sort_analysis.hpp"
#include "chimp/play/sort_attempt.hpp"

namespace chimp::screens {

/// Ball Sort's part of the play screen.
class SortTable final : public Table {
public:
    SortTable(Context& context, const sort::Board& board);

    std::string screen_name() const override { return "sort"; }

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
    Seconds settles_at() const override { return flights_.settles_at(); }

    void point(const Pointer& pointer) override;
    void steer(Command command) override;
    bool drop_hold() override;

    Size size_within(Size room) const override;
    void show(Page& page, Rect box, const Guidance& guidance) override;
    std::optional<Point> action_at() const override { return flights_.action_at(); }

    std::string hint_words(const Hint& hint) const override;
    std::string dead_end_words() const override;
    Speech remark() const override;
    std::string shared_text() const override { return name(attempt_.position(0)); }

private:
    const sort::Board& board() const { return attempt_.position(); }
    Rack rack_within(Rect area) const;
    void take(std::optional<sort::Pour> pour);
    void show_change();
    std::vector<int> lit_tubes() const;

    Context& context_;
    play::SortAttempt attempt_;
    play::SortAnalysis analysis_;
    Pourer pourer_;
    Flights flights_;
};

} // namespace chimp::screens
