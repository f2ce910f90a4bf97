#include "chimp_pose.hpp"

#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Antic;
using ui::Mood;

/// Returns how far the part of him that moves most is from one pose to the other.
float distance_between(const ui::Chimp& one, const ui::Chimp& other) {
    const draw::Pose a = draw::pose_of(one, std::nullopt);
    const draw::Pose b = draw::pose_of(other, std::nullopt);
    return std::max({length(a.head() - b.head()), length(a.left_arm.end - b.left_arm.end),
                     length(a.right_arm.end - b.right_arm.end),
                     length(a.left_leg.end - b.left_leg.end),
                     length(a.right_leg.end - b.right_leg.end), std::abs(a.lift - b.lift)});
}

} // namespace

TEST_CASE("Every antic starts and ends in a resting pose, so that the chimp never jumps") {
    const auto antic =
        static_cast<Antic>(GENERATE(range(1, static_cast<int>(Antic::somersault) + 1)));
    const ui::Chimp before{.mood = antic >= Antic::hop ? Mood::cheering : Mood::calm,
                           .rests_left = GENERATE(false, true)};
    const auto during = [&](float part) {
        ui::Chimp chimp = before;
        chimp.antic = antic;
        chimp.antic_part = part;
        return chimp;
    };
    const ui::Chimp after{.mood = antic == Antic::yawn ? Mood::dozing : before.mood,
                          .rests_left = before.rests_left != (antic == Antic::shift)};
    CHECK(distance_between(before, during(0)) < 0.01F);
    CHECK(distance_between(before, during(0.42F)) > 0.5F);
    CHECK(distance_between(after, during(1)) < 0.01F);
}

TEST_CASE("The chimp's stride starts from his seat and repeats at each whole number") {
    const ui::Point gaze = GENERATE(ui::Point{1, 0}, ui::Point{0, -1});
    const auto at = [gaze](float stride) { return ui::Chimp{.gaze = gaze, .stride = stride}; };
    CHECK(distance_between(at(0), at(0.001F)) < 1);
    CHECK(distance_between(at(0.25F), at(3.25F)) < 0.01F);
    CHECK(distance_between(at(0.25F), at(0.75F)) > 10);
}

} // namespace chimp::test
