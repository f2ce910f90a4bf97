#include "menus/map_routes.hpp"

#include <array>

namespace chimp::ui {
namespace {

// These fractions of the window's width lie outside it.
constexpr float left_outside = -0.08F;
constexpr float right_outside = 1.08F;

constexpr SceneSpot spot(float x, float y) {
    return {{x, y}};
}

constexpr SceneSpot off_left(float y) {
    return spot(left_outside, y);
}

constexpr SceneSpot off_right(float y) {
    return spot(right_outside, y);
}

/// Returns the spot at this fraction of the window's width that is level with another.
constexpr SceneSpot level_with(SceneSpot other, float x) {
    return {{x, other.position.y}, {0, other.offset.y}};
}

/// Returns a bridge that sags between two spots.
RouteLeg bridge_between(SceneSpot from, SceneSpot to) {
    const SceneSpot lowest{between(from.position, to.position, 0.5F),
                           between(from.offset, to.offset, 0.5F) + Point{0, 0.06F}};
    return {Footing::bridge, {lowest, to}};
}

TrailRoute forest_route() {
    using landmark::forest_tree;
    const SceneSpot tip = spot(0.93F, 0.3F);
    return {
        off_left(0.8F),
        {{Footing::earth,
          {spot(0.1F, 0.86F), spot(0.25F, 0.7F), spot(0.42F, 0.88F), forest_tree.at({0, -0.05F})}},
         {Footing::ladder, {forest_tree.at_height(0.4F)}},
         {Footing::bough_from_trunk, {spot(0.7F, 0.35F), spot(0.82F, 0.39F), tip}}},
        bridge_between(tip, off_right(0.24F))};
}

TrailRoute canopy_route() {
    const SceneSpot fork = landmark::canopy_tree.at_height(0.46F);
    return {
        off_left(0.8F),
        {{Footing::bough_from_trunk, {spot(0.12F, 0.7F), spot(0.32F, 0.79F), spot(0.54F, 0.7F)}},
         {Footing::vine, {spot(0.5F, 0.58F), spot(0.5F, 0.4F)}},
         {Footing::bough_to_trunk, {spot(0.64F, 0.46F), spot(0.78F, 0.38F), fork}}},
        {Footing::bough_from_trunk, {spot(1, 0.44F), off_right(0.36F)}}};
}

TrailRoute treetops_route() {
    const SceneSpot entrance = off_left(0.74F);
    const SceneSpot low = landmark::low_palm.at({});
    const SceneSpot ladder_foot = landmark::middle_palm.at_height(0.7F);
    const SceneSpot ladder_top = landmark::middle_palm.at({});
    const SceneSpot high = landmark::high_palm.at({});
    return {entrance,
            {bridge_between(entrance, low),
             bridge_between(low, ladder_foot),
             {Footing::ladder, {ladder_top}},
             bridge_between(ladder_top, high)},
            bridge_between(high, off_right(0.3F))};
}

TrailRoute clouds_route() {
    RouteLeg over_rainbow{Footing::cloud, {spot(0.06F, 0.78F)}};
    for (const float angle : {3.1F, 2.75F, 2.4F, 2.05F, 1.7F, 1.35F, 1.0F, 0.7F}) {
        over_rainbow.spots.push_back(
            landmark::rainbow.at(Point{std::cos(angle), -std::sin(angle)} * 1.04F));
    }
    return {off_left(0.72F), {over_rainbow}, {Footing::cloud, {spot(1, 0.56F), off_right(0.5F)}}};
}

TrailRoute falls_route() {
    using namespace landmark;
    const SceneSpot near_bank = cliff.at({-0.42F, cliff_top});
    const SceneSpot far_bank = cliff.at({0.45F, cliff_top});
    return {off_left(0.8F),
            {{Footing::snow,
              {spot(0.12F, 0.86F), cliff.at({-1.05F, -0.04F}), cliff.at({-0.7F, 0.1F}),
               cliff.at({-0.42F, 0})}},
             {Footing::ice_steps, {cliff.at({-0.55F, -0.3F}), cliff.at({-0.9F, cliff_shelf})}},
             {Footing::ladder, {near_bank}},
             bridge_between(near_bank, far_bank)},
            bridge_between(far_bank, level_with(far_bank, right_outside))};
}

TrailRoute hollow_route() {
    using landmark::hollow_pond;
    return {off_left(0.46F),
            {{Footing::toadstools,
              {spot(0.12F, 0.48F), spot(0.2F, 0.66F), hollow_pond.at({-0.6F, -0.03F})}},
             {Footing::lily_pads,
              {hollow_pond.at({-0.2F, 0.06F}), hollow_pond.at({0.2F, -0.06F}),
               hollow_pond.at({0.55F, 0})}},
             {Footing::toadstools, {spot(0.83F, 0.66F), spot(0.84F, 0.5F), spot(0.93F, 0.42F)}}},
            {Footing::toadstools, {off_right(0.36F)}}};
}

TrailRoute temple_route() {
    using namespace landmark;
    const SceneSpot lintel_end = ruin.at({0.38F, ruin_lintel});
    const SceneSpot door = pyramid.at({0, 6.3F * pyramid_tier});
    return {level_with(lintel_end, left_outside),
            {{Footing::paving, {lintel_end}},
             {Footing::ladder, {ruin.at({0.68F, -0.36F})}},
             {Footing::paving, {pyramid.at({-0.4F, 0.1F}), pyramid.at({0.62F, 0})}},
             {Footing::stone_steps, {pyramid.at({0.44F, 3 * pyramid_tier})}},
             {Footing::paving, {pyramid.at({0, 3 * pyramid_tier})}},
             {Footing::stone_steps, {door}}},
            bridge_between(door, level_with(door, right_outside))};
}

TrailRoute summit_route() {
    using namespace landmark;
    const SceneSpot peak = mountain.at(mountain_peak);
    return {off_left(0.78F),
            {{Footing::cloud, {spot(0.1F, 0.86F), mountain.at({-0.8F, -0.08F})}},
             {Footing::flagged_snow,
              {mountain.at({-0.4F, -0.2F}), mountain.at({0.15F, -0.02F}),
               mountain.at({0.72F, -0.12F}), mountain.at({0.5F, -0.44F}),
               mountain.at({-0.3F, -0.5F}), mountain.at({-0.14F, -0.74F}), peak}}},
            bridge_between(peak, level_with(mountain.at({0, -0.7F}), right_outside))};
}

TrailRoute stars_route() {
    using namespace landmark;
    const SceneSpot peak = far_peak.at(mountain_peak);
    const SceneSpot moon = great_moon.at({});
    return {
        level_with(peak, left_outside),
        {bridge_between(level_with(peak, left_outside), peak),
         {Footing::cloud,
          {spot(0.3F, 0.8F), spot(0.42F, 0.56F), spot(0.62F, 0.68F), spot(0.72F, 0.46F), moon}}},
        {Footing::cloud, {off_right(0.3F)}}};
}

RouteLeg side_route_through(Scene scene) {
    using namespace landmark;
    // clang-format off
    const std::array<RouteLeg, scene_names.size()> routes{{
        {Footing::earth, {forest_tree.at({0, -0.05F}), spot(0.72F, 0.86F), spot(0.9F, 0.84F), spot(0.95F, 0.64F), spot(0.76F, 0.62F)}},
        {Footing::vine, {spot(0.51F, 0.55F), spot(0.38F, 0.55F), spot(0.3F, 0.42F), spot(0.18F, 0.48F), spot(0.08F, 0.32F)}},
        {Footing::bridge, {middle_palm.at_height(0.58F), spot(0.58F, 0.76F), spot(0.76F, 0.82F), high_palm.at_height(0.68F)}},
        {Footing::cloud, {spot(0.24F, 0.72F), spot(0.4F, 0.82F), spot(0.54F, 0.68F), spot(0.7F, 0.82F), rainbow.at({0.98F, 0})}},
        {Footing::ice_steps, {cliff.at({-0.9F, cliff_shelf}), spot(0.3F, 0.58F), spot(0.2F, 0.48F), spot(0.16F, 0.3F), spot(0.05F, 0.32F)}},
        {Footing::vine, {hollow_pond.at({0, 0}), spot(0.54F, 0.62F), spot(0.36F, 0.52F), spot(0.38F, 0.3F), spot(0.54F, 0.3F)}},
        {Footing::vine, {spot(0.4F, 0.8F), spot(0.44F, 0.56F), spot(0.32F, 0.48F), spot(0.42F, 0.28F), spot(0.26F, 0.3F), spot(0.12F, 0.24F)}},
        {Footing::cloud, {spot(0.34F, 0.78F), spot(0.3F, 0.6F), spot(0.42F, 0.44F), spot(0.28F, 0.3F), spot(0.1F, 0.34F)}},
        {Footing::cloud, {spot(0.46F, 0.6F), spot(0.46F, 0.42F), spot(0.32F, 0.32F), spot(0.2F, 0.44F), spot(0.08F, 0.28F)}}}};
    // clang-format on
    return routes.at(static_cast<std::size_t>(scene));
}

} // namespace

TrailRoute route_through(Scene scene) {
    constexpr std::array routes{forest_route, canopy_route, treetops_route,
                                clouds_route, falls_route,  hollow_route,
                                temple_route, summit_route, stars_route};
    static_assert(routes.size() == scene_names.size());
    TrailRoute route = routes.at(static_cast<std::size_t>(scene))();
    route.side = side_route_through(scene);
    return route;
}

TrailRoute longer_route_through(Scene scene) {
    TrailRoute route = route_through(scene);
    const SceneSpot fork = route.side.spots.front();
    // Replaces all the spots of a leg but the last.
    const auto divert = [](RouteLeg& leg, std::vector<SceneSpot> spots) {
        spots.push_back(leg.spots.back());
        leg.spots = std::move(spots);
    };
    switch (scene) {
    case Scene::canopy:
        divert(route.legs.front(), {spot(0.1F, 0.88F), spot(0.45F, 0.86F), spot(0.86F, 0.8F)});
        divert(route.side, {fork, spot(0.3F, 0.62F), spot(0.08F, 0.58F), spot(0.32F, 0.38F)});
        break;
    case Scene::treetops:
        route.entrance = off_left(0.86F);
        route.legs.front() = {Footing::ladder, {landmark::low_palm.at({})}};
        route.legs.insert(route.legs.begin(),
                          bridge_between(route.entrance, landmark::low_palm.at_height(0.88F)));
        divert(route.side,
               {fork, spot(0.66F, 0.6F), spot(0.64F, 0.76F), spot(0.5F, 0.88F), spot(0.9F, 0.88F)});
        break;
    case Scene::clouds:
        route.legs.push_back(
            {Footing::cloud,
             {spot(0.96F, 0.44F), spot(0.62F, 0.38F), spot(0.36F, 0.34F), spot(0.5F, 0.25F)}});
        route.onward.spots = {spot(0.8F, 0.27F), off_right(0.24F)};
        break;
    case Scene::falls:
        route.entrance = off_left(0.7F);
        divert(route.legs.front(),
               {spot(0.1F, 0.72F), spot(0.06F, 0.9F), spot(0.4F, 0.9F), spot(0.62F, 0.88F)});
        divert(route.side, {fork, spot(0.14F, 0.56F), spot(0.16F, 0.42F), spot(0.5F, 0.38F),
                            spot(0.4F, 0.22F)});
        break;
    case Scene::temple:
        divert(route.legs.at(2), {spot(0.24F, 0.9F), spot(0.6F, 0.88F), spot(0.96F, 0.9F)});
        break;
    case Scene::stars:
        divert(route.legs.back(), {spot(0.34F, 0.88F), spot(0.9F, 0.84F), spot(0.8F, 0.7F),
                                   spot(0.42F, 0.68F), spot(0.52F, 0.54F), spot(0.78F, 0.5F)});
        break;
    default:
        break;
    }
    return route;
}

} // namespace chimp::ui
