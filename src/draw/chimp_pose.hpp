#pragma once

#include "chimp/ui/widgets.hpp"
#include "raster/shape.hpp"

// The chimp is measured in hundredths of his box. The middle of its top edge is (0, 0), and he sits
// at y = 100. Left and right are those of the picture.

namespace chimp::draw {

enum class Eyes : std::uint8_t { open, happy, shut, squeezed };
enum class Brows : std::uint8_t { easy, raised, puzzled, worried };
enum class Mouth : std::uint8_t { smile, pursed, grin, laugh, round, yawn, slack, gritted };
enum class HandShape : std::uint8_t { closed, open, pointing };

struct Face {
    Eyes eyes = Eyes::open;
    Brows brows = Brows::easy;
    Mouth mouth = Mouth::smile;
    Point gaze;
};

/// An arm or a leg, which curves from the body towards `joint` and then to `end`.
struct Limb {
    Point joint;
    Point end;
    HandShape hand = HandShape::closed; ///< A hand points away from the joint.
    float toes_up = 0;                  ///< The angle of a foot from the ground.
};

/// Where every part of the chimp is. The head and shoulders follow the hips, but hands and feet do
/// not, so they stay planted while his body moves.
struct Pose {
    Point hips{0, 86};
    float bend = 0;   ///< The angle of his back, clockwise from upright.
    float squash = 0; ///< The part of its height that his body has lost. A stretch is negative.
    float head_tilt = 0;
    Point trail;    ///< How far his tuft, ears and hat lag behind his head.
    float lift = 0; ///< The height of a jump.
    float spin = 0;
    Limb left_arm;
    Limb right_arm;
    Limb left_leg;
    Limb right_leg;
    Face face;

    /// `side` is 1 for the right and -1 for the left.
    Limb& arm(float side) { return side < 0 ? left_arm : right_arm; }
    Limb& leg(float side) { return side < 0 ? left_leg : right_leg; }
    Point shoulder(float side) const;
    Point head() const;
};

/// Faces and the shapes of hands cannot be blended, so they change half way.
Pose pose_between(const Pose& from, const Pose& to, float part);

/// Returns the pose in which he stays for as long as he is in this mood.
Pose mood_pose(ui::Mood mood, bool rests_left);

/// Returns the pose part of the way through the chimp's antic, which starts from `rest`.
Pose antic_pose(const Pose& rest, const ui::Chimp& chimp);

/// `pointed_at` is the chimp's `points_at`, in his own measure.
Pose pose_of(const ui::Chimp& chimp, std::optional<Point> pointed_at);

} // namespace chimp::draw
