#pragma once

#include "chimp/ui/landmarks.hpp"
#include "pen.hpp"

// A motif draws one object of a scene, such as a tree, about 1 unit in size. It stands on the
// origin, or hangs or grows from there. It draws its body with `pen`, its highlights or shadows
// with pen.trim(), and a third colour, such as that of flowers or snow, with pen.detail().

namespace chimp::draw {

using Motif = void (*)(const Pen&, Rng&);

namespace motif {

// plants.cpp
void trunk(const Pen& pen, Rng& rng);      ///< It is 3 units tall. The trim is its lit side.
void great_tree(const Pen& pen, Rng& rng); ///< It is upright. Trim and detail are its bark.
void old_tree(const Pen& pen, Rng& rng);   ///< It arches right. The trim is hanging moss.
void treetop(const Pen& pen, Rng& rng);
void flat_tree(const Pen& pen, Rng& rng); ///< Its top is shaped like an umbrella.
void foliage(const Pen& pen, Rng& rng);   ///< It is centred. The trim is its lit leaves.
void bough(const Pen& pen, Rng& rng);     ///< It grows right. The detail is its flowers.
void vine(const Pen& pen, Rng& rng);      ///< It hangs down. The detail is its flowers.
void palm(const Pen& pen, Rng& rng);
void tall_palm(const Pen& pen, Rng& rng); ///< The origin is on its trunk, just under the crown.
void fern(const Pen& pen, Rng& rng);
void big_leaves(const Pen& pen, Rng& rng); ///< The trim is the leaves' veins.
void grass(const Pen& pen, Rng& rng);
void reeds(const Pen& pen, Rng& rng);     ///< The trim is the reeds' seed heads.
void pine(const Pen& pen, Rng& rng);      ///< The trim is snow on the branches.
void mushrooms(const Pen& pen, Rng& rng); ///< The trim is caps, and the detail is spots.

// landmarks.cpp
void peak(const Pen& pen, Rng& rng);      ///< The trim is snow, and the detail is shadow.
void crag(const Pen& pen, Rng& rng);      ///< It has trees on top. The trim is its lit side.
void cliff(const Pen& pen, Rng& rng);     ///< The trim is cracks, and the detail is snow.
void waterfall(const Pen& pen, Rng& rng); ///< It fits a cliff. Trim and detail are streaks.
void pond(const Pen& pen, Rng& rng);      ///< It is centred. The trim is its ripples.
void pyramid(const Pen& pen, Rng& rng);   ///< The trim is lit stone; the detail is shadow.
void tower(const Pen& pen, Rng& rng);
void ruin(const Pen& pen, Rng& rng);  ///< The trim is lit stone; the detail is shadow.
void cairn(const Pen& pen, Rng& rng); ///< Trim and detail are the flags to its left.

// sky.cpp
void orb(const Pen& pen, Rng& rng);  ///< It is a plain disc, centred on (0, 0).
void moon(const Pen& pen, Rng& rng); ///< It is centred. The trim is its craters.
void rays(const Pen& pen, Rng& rng);
void rainbow(const Pen& pen, Rng& rng); ///< Trim and detail are its two inner bands.
void aurora(const Pen& pen, Rng& rng);
void cumulus(const Pen& pen, Rng& rng);
void cirrus(const Pen& pen, Rng& rng);
void birds(const Pen& pen, Rng& rng);

} // namespace motif
} // namespace chimp::draw
