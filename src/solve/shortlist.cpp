#include "shortlist.hpp"

namespace chimp::solve {

PushShortlist::PushShortlist(const Relaxation& game, const std::vector<Packed>& families,
                             NodeBudget& nodes)
    : game_(game), mixing_cells_(packed_cell_count) {
    for (const Packed& family : families) {
        pushes_[family] = {};
    }
    for (const Packed& family : families) {
        std::vector<RelaxedPush> pushes = game.pushes(family);
        if (!nodes.spend(pushes.size())) {
            return;
        }
        std::erase_if(pushes, [&](RelaxedPush push) {
            return !has_family_of(game.step(family, push).after);
        });
        for (const RelaxedPush push : pushes) {
            if (push.mixes) {
                mixing_cells_[family[push.mover].home()].add(push.born.home());
                mixing_cells_[family[push.other].home()].add(push.born.home());
            }
        }
        pushes_[family] = std::move(pushes);
    }
}

unsigned PushShortlist::destinations(const BallLine& line) const {
    const PackedCell home = line.ball.home();
    return 1U << along(home, line.axis) | game_.board().rings().through(home, line.axis) |
           mixing_cells_[home].through(home, line.axis);
}

} // namespace chimp::solve
