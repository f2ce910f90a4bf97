#include "board/hold_feedback.hpp"

#include "kit/labels.hpp"

namespace chimp::ui {
namespace {

std::string why_bump(const i18n::Translator& tr, Colour a, Colour b) {
    const Colour both = shared(a, b);
    if (both == Colour::none) {
        return tr("Mud mixes with nothing, not even white or black.");
    }
    return tr("They share a colour, so they won’t mix. Both have: {}", tr(label(both)));
}

Speech why_stuck(const i18n::Translator& tr, Ball ball, Cell target, Contact contact,
                 const Board& board, const Position& position) {
    switch (contact) {
    case Contact::bump:
        return {tr("Boing!"), why_bump(tr, ball.colour, position.at(target).value().colour)};
    case Contact::wrong_filter:
        return {tr("No way through"), tr("This filter passes only its own colour. Needs: {}",
                                         tr(label(board[target].filter)))};
    case Contact::blocked_filter:
        return {tr("No way through"), tr("The far side of the filter has to be free.")};
    default:
        return {};
    }
}

Speech why_no_push(const i18n::Translator& tr, Overshoot overshoot) {
    if (!overshoot.is_aimed) {
        return {tr("It’s on its rail"),
                tr("A ball goes in straight lines. To push, stay on its line.")};
    }
    return {tr("Nearly!"), overshoot.contact == Contact::mix
                               ? tr("Keep pushing for a moment, until they pop.")
                               : tr("Keep pushing for a moment, until it goes through.")};
}

} // namespace

void HoldFeedback::let_go(Ball ball, Overshoot overshoot, const Board& board,
                          const Position& position) {
    if (is_push(overshoot.contact)) {
        remark_ = why_no_push(env_.tr, overshoot);
    } else if (overshoot.contact != Contact::wall) {
        remark_ = why_stuck(env_.tr, ball, overshoot.target, overshoot.contact, board, position);
    }
}

void HoldFeedback::update(const std::optional<Gesture>& gesture, const Board& board,
                          const Position& position) {
    if (!gesture) {
        rest_.reset();
        pressing_ = false;
        return;
    }
    const BallPose pose = gesture->pose();
    const Cell rest = gesture->hold().rest();
    if (!rest_) {
        clear_remark();
    } else if (rest != *rest_) {
        const bool slid = in_line(*rest_, rest) &&
                          board[next(*rest_, direction(*rest_, rest))].ground == Ground::ice;
        cues_.sound(slid ? Cue::ice : Cue::roll, pose.ball.colour);
    }
    rest_ = rest;

    // Pressing starts at a higher threshold than it stops, so a trembling hand makes one sound.
    const bool pressing = pose.touch && pose.touch->pressure > (pressing_ ? 0 : 0.25F);
    if (pressing && !pressing_) {
        cues_.sound(is_push(pose.touch->contact) ? Cue::squash : Cue::bump, pose.ball.colour);
        remark_ =
            why_stuck(env_.tr, pose.ball, pose.touch->target, pose.touch->contact, board, position);
    }
    pressing_ = pressing;

    if (const auto overshoot = gesture->overshoot();
        overshoot && is_push(overshoot->contact) && !overshoot->is_aimed) {
        remark_ = why_no_push(env_.tr, *overshoot);
    }
    if (rest != pose.ball.home && length(pose.pull) > 0.7F) {
        remark_ = {env_.tr("It’s on its rail"),
                   env_.tr("A ball can turn only at its home, the little dot.")};
    }
}

} // namespace chimp::ui
