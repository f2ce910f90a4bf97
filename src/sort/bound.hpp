#pragma once

#include "chimp/sort/pour.hpp"

namespace chimp::sort {

/// Predicts whether a legal pour lowers the solver's bound on the pours that remain, without making
/// the pour. The bound counts one pour for each merge of two runs that is still needed, and one for
/// each colour that lies on no tube's floor. A pour lowers it by one or not at all.
class BoundPredictor {
public:
    explicit constexpr BoundPredictor(const TubeBoard& board) : board_(board) {}

    constexpr bool is_lowered_by(Pour pour) {
        const Tube source = board_[pour.from];
        if (board_[pour.to].empty()) {
            return floors(source.top()) == 0;
        }
        const bool merges = source.top_run() <= room(board_, pour.to);
        return merges && !(source.is_one_colour() && floors(source.top()) == 1U << pour.from);
    }

private:
    /// Returns a bit for each tube with this colour on its floor. The table is filled on first use,
    /// because most positions never need it.
    constexpr unsigned floors(int colour) {
        if (!has_floors_) {
            for (int tube = 0; tube < board_.tube_count(); ++tube) {
                if (!board_[tube].empty()) {
                    floors_[board_[tube][0]] |= 1U << tube;
                }
            }
            has_floors_ = true;
        }
        return floors_[colour];
    }

    const TubeBoard& board_;
    std::array<unsigned, max_colours> floors_{};
    bool has_floors_ = false;
};

} // namespace chimp::sort
