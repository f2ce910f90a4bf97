#include "level/feedback.hpp"

namespace chimp::screens {
namespace {

Speech why_stuck(const play::Pose& pose, const Board& board, const Position& position) {
    const Cell target = pose.touch.value().target;
    switch (pose.touch->contact) {
    case Contact::bump: {
        const Colour both = shared(pose.ball.colour, position.at(target).value().colour);
        return {"Boing!", "Both have " + std::string(name(both)) + " in them, so they won’t mix."};
    }
    case Contact::wrong_filter:
        return {"No way through",
                "This filter passes only " + std::string(name(board[target].filter)) + "."};
    case Contact::blocked_filter:
        return {"No way through", "The far side of the filter has to be free."};
    default:
        return {};
    }
}

} // namespace

void Feedback::follow(const std::optional<play::Grip>& grip, const Board& board,
                      const Position& position) {
    if (!grip) {
        rest_.reset();
        pressing_ = false;
        return;
    }
    const play::Pose pose = grip->pose();
    const Cell rest = grip->hold().rest();
    if (!rest_) {
        hush();
    } else if (rest != *rest_) {
        const bool slid = in_line(*rest_, rest) &&
                          board[next(*rest_, direction(*rest_, rest))].ground == Ground::ice;
        context_.sound(slid ? Cue::ice : Cue::roll, pose.ball.colour);
    }
    rest_ = rest;

    // It takes more pressure to begin than to go on, so a trembling hand makes one sound.
    const bool pressing = pose.touch && pose.touch->pressure > (pressing_ ? 0 : 0.25F);
    if (pressing && !pressing_) {
        context_.sound(is_push(pose.touch->contact) ? Cue::squash : Cue::bump, pose.ball.colour);
        remark_ = why_stuck(pose, board, position);
    }
    pressing_ = pressing;

    if (rest != pose.ball.home && std::hypot(pose.pull.x, pose.pull.y) > 0.7F) {
        remark_ = {"It’s on its rail", "A ball can turn only at its home, the little dot."};
    }
}

} // namespace chimp::screens
