#include "menus/map_layout.hpp"

#include "kit/layout.hpp"
#include "menus/map_routes.hpp"

#include <cmath>

namespace chimp::ui {
namespace {

constexpr std::size_t max_stones_per_page = 12;
constexpr std::size_t max_side_stones_per_page = 4;

/// A stone's radius is at most this part of the gap between stones, so their buttons never meet.
constexpr float radius_per_gap = 0.35F;

/// A stone fills at least this much of a finger-sized button, even if the chimp must then shrink.
constexpr float radius_per_button = 0.38F;

/// This keeps rounding from making two stones' buttons meet.
constexpr float button_gap = 0.05F;

// The chimp's size, and the height of his feet above his stone's centre, are in stone radii.
constexpr float usual_chimp_size = 2.8F;
constexpr float chimp_lift = 0.55F;

/// Height counts for less than width, which leaves room for the chimp under the stone above him.
float gap_between(Point a, Point b) {
    return length({a.x - b.x, 0.7F * (a.y - b.y)});
}

/// Returns the side of the largest squares that fit round both points without overlapping.
float square_between(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// How far apart stones must be, by gap_between() and by square_between().
struct Clearance {
    float gap = 0;
    float square = 0;

    bool is_kept(Point a, Point b) const {
        return gap_between(a, b) >= gap && square_between(a, b) >= square;
    }
};

/// Walks down from the end of `points`, and takes each that is clear of all those taken and of the
/// `others`. Returns at most `count` of their indices.
std::vector<std::size_t> points_apart(const std::vector<Point>& points, std::vector<Point> others,
                                      Clearance clearance, std::size_t count) {
    std::vector<std::size_t> taken;
    for (std::size_t i = points.size(); i-- > 0 && taken.size() < count;) {
        if (std::all_of(others.rbegin(), others.rend(),
                        [&](Point other) { return clearance.is_kept(points[i], other); })) {
            taken.push_back(i);
            others.push_back(points[i]);
        }
    }
    return taken;
}

/// Finds, by bisection, nearly the largest length below `too_long` that fits.
template <class Fits>
float longest_fitting(float too_long, Fits fits) {
    float longest = 0;
    for (int round = 0; round < 9; ++round) {
        const float tried = (longest + too_long) / 2;
        (fits(tried) ? longest : too_long) = tried;
    }
    return longest;
}

/// Spreads the stones as far apart as the curve allows, from each other and from the `others`. Room
/// for buttons of `button_size` comes first. No stone lies left of `left`.
void spread_stones(TrailLayout& layout, std::size_t count, const std::vector<Point>& others,
                   float left, float largest_radius, float button_size) {
    const float whole = layout.curve.length();
    std::vector<Point> points = layout.curve.points_between(0, whole, whole / 300);
    const float step = whole / static_cast<float>(points.size() - 1);
    points.erase(points.begin(),
                 std::ranges::find_if(points, [left](Point point) { return point.x >= left; }));
    const auto all_fit = [&](float gap, float square) {
        return points_apart(points, others, {gap, square}, count).size() == count;
    };
    const float square =
        all_fit(0, button_size)
            ? button_size
            : longest_fitting(button_size, [&](float tried) { return all_fit(0, tried); });
    const float gap =
        longest_fitting(whole / static_cast<float>(std::max<std::size_t>(count - 1, 1)),
                        [&](float tried) { return all_fit(tried, square); });
    for (const std::size_t index : points_apart(points, others, {gap, square}, count)) {
        layout.stones.push_back(whole - step * static_cast<float>(points.size() - 1 - index));
    }
    std::ranges::reverse(layout.stones);
    const float roomy_radius = std::min(largest_radius, radius_per_gap * gap);
    layout.stone_radius = std::max(roomy_radius, radius_per_button * square);
    layout.chimp_size = std::max(usual_chimp_size * roomy_radius,
                                 0.99F * square - chimp_lift * layout.stone_radius);
    layout.button_size = std::max(0.0F, square - button_gap);
}

/// Moves the spot into `reach`. One that is meant to be outside the window stays outside.
Point place_spot(SceneSpot spot, Size window, Rect reach) {
    const Point exact = spot.in(window);
    const Point within = nearest_in(reach, exact);
    return {spot.position.x < 0 || spot.position.x > 1 ? exact.x : within.x, within.y};
}

void add_leg(TrailCurve& curve, const RouteLeg& leg, Size window, Rect reach) {
    std::vector<Point> corners;
    corners.reserve(leg.spots.size());
    for (const SceneSpot spot : leg.spots) {
        corners.push_back(place_spot(spot, window, reach));
    }
    curve.extend(std::move(corners));
}

Trail trail_along(const TrailCurve& curve, float from, float to, Footing footing, float radius) {
    const float width = 0.7F * radius;
    return {curve.points_between(from, to, width / 2), width, footing};
}

TrailLayout side_trail(const TrailLayout& main, RouteLeg route, std::size_t count, Size window,
                       Rect reach) {
    const Point wanted = place_spot(route.spots.front(), window, reach);
    const Point fork =
        std::ranges::min(main.curve.points_between(0, main.curve.length(), main.stone_radius / 4),
                         {}, [wanted](Point point) { return length(point - wanted); });
    route.spots.erase(route.spots.begin());
    TrailLayout side{TrailCurve(fork)};
    add_leg(side.curve, route, window, reach);
    std::vector<Point> others{fork, side.curve.end()};
    for (std::size_t i = 0; i < main.stones.size(); ++i) {
        others.push_back(main.stone(i));
    }
    spread_stones(side, count, others, 0, main.stone_radius,
                  main.button_size > 0 ? main.button_size + button_gap : 0);
    side.legs = {
        trail_along(side.curve, 0, side.curve.length(), route.footing, 0.8F * side.stone_radius)};
    return side;
}

MapLayout layout_along(const Environment& env, const TrailRoute& route, std::size_t stones,
                       std::size_t side_stones) {
    const float scale = env.scale();
    // In a compact window the trail runs nearer to the edges, which leaves its stones more room.
    const bool is_compact = env.is_compact();
    const float button_size = is_compact ? button_side * scale : 0;
    // A price tag hangs below its stone, and must stay within the button.
    const float largest_radius = is_compact ? 0.45F * button_size : 35 * scale;
    const float margin = (is_compact ? 4.0F : 20.0F) * scale;
    MapLayout layout;
    Rect area{margin, 0, env.size.width - 2 * margin, env.size.height - spacing(env, 22)};
    cut_top(area,
            (env.is_low() ? compact_header_height : header_height + (is_compact ? 0 : 14)) * scale);
    layout.page_strip =
        cut_bottom(area, button_height(env, 60), (is_compact ? 2.0F : 12.0F) * scale);
    layout.room = area;

    const Rect reach = area.inset(std::max(largest_radius, button_size / 2));
    layout.curve = TrailCurve(place_spot(route.entrance, env.size, reach));
    std::vector<float> joints{0};
    for (const RouteLeg& leg : route.legs) {
        add_leg(layout.curve, leg, env.size, reach);
        joints.push_back(layout.curve.length());
    }
    spread_stones(layout, stones, {}, reach.x, largest_radius, button_size);
    for (std::size_t i = 0; i < route.legs.size(); ++i) {
        layout.legs.push_back(trail_along(layout.curve, joints[i], joints[i + 1],
                                          route.legs[i].footing, layout.stone_radius));
    }
    TrailCurve onward(layout.curve.end());
    add_leg(onward, route.onward, env.size, reach);
    layout.onward =
        trail_along(onward, 0, onward.length(), route.onward.footing, layout.stone_radius);
    if (side_stones > 0) {
        layout.side = side_trail(layout, route.side, side_stones, env.size, reach);
    }
    return layout;
}

modes::LevelRange part_of(modes::LevelRange range, std::size_t part, std::size_t parts) {
    return {range.first + range.size() * part / parts,
            range.first + range.size() * (part + 1) / parts};
}

std::size_t page_count(const modes::PackChapter& chapter) {
    const auto pages_for = [](modes::LevelRange range, std::size_t most) {
        return (range.size() + most - 1) / most;
    };
    return std::max(pages_for(chapter.main, max_stones_per_page),
                    pages_for(chapter.side, max_side_stones_per_page));
}

/// Returns the cosine of the angle between a step and an arrow.
float arrow_alignment(Point step, Direction way) {
    return (step.x * static_cast<float>(dx(way)) + step.y * static_cast<float>(dy(way))) /
           length(step);
}

/// Returns the two different arrows that best match two steps. At a hairpin bend both steps may
/// lead left, and each still needs an arrow of its own.
std::pair<Direction, Direction> arrows_for(Point on, Point back) {
    std::pair best{Direction::right, Direction::left};
    const auto fit = [&](Direction first, Direction second) {
        return arrow_alignment(on, first) + arrow_alignment(back, second);
    };
    for (const Direction first : directions) {
        for (const Direction second : directions) {
            if (first != second && fit(first, second) > fit(best.first, best.second)) {
                best = {first, second};
            }
        }
    }
    return best;
}

} // namespace

std::vector<std::size_t> MapPage::levels() const {
    std::vector<std::size_t> all;
    for (const modes::LevelRange range : {main, side}) {
        for (std::size_t level = range.first; level < range.end; ++level) {
            all.push_back(level);
        }
    }
    return all;
}

std::vector<MapPage> map_pages(const modes::PackProgress& pack) {
    std::vector<MapPage> all;
    for (std::size_t chapter = 0; chapter < pack.chapters.size(); ++chapter) {
        const modes::PackChapter& own = pack.chapters[chapter];
        const std::size_t parts = page_count(own);
        for (std::size_t part = 0; part < parts; ++part) {
            // Every page needs a main stone, so one may repeat beside a very long side trail.
            modes::LevelRange main = part_of(own.main, part, parts);
            main.end = std::max(main.end, main.first + 1);
            all.push_back({chapter, main, part_of(own.side, part, parts)});
        }
    }
    return all;
}

Rect TrailLayout::stone_box(std::size_t index) const {
    return centred(stone(index), {2 * stone_radius, 2 * stone_radius});
}

Rect TrailLayout::chimp_box(Point stone) const {
    return {stone.x - chimp_size / 2, stone.y - chimp_lift * stone_radius - chimp_size, chimp_size,
            chimp_size};
}

ClimbStep TrailLayout::climb(float from, float to, float part) const {
    const float distance = std::lerp(from, to, part);
    if (part <= 0 || part >= 1 || from == to) {
        return {.at = curve.at(distance), .heading = {0.5F, 0}};
    }
    const float ahead = std::copysign(stone_radius / 2, to - from);
    const Point way = curve.at(distance + ahead) - curve.at(distance - ahead);
    // A whole number of strides leaves his limbs where they began.
    const float strides = std::ceil(std::abs(to - from) / (3.5F * stone_radius));
    return {curve.at(distance), way * (1 / length(way)), part * strides};
}

int TrailLayout::step_towards(std::size_t index, Direction way) const {
    const Point on = index + 1 < stones.size() ? stone(index + 1) - stone(index) : Point{1, 0};
    const Point back = index > 0 ? stone(index - 1) - stone(index) : Point{-1, 0};
    const auto [on_arrow, back_arrow] = arrows_for(on, back);
    if (way == on_arrow || way == back_arrow) {
        return way == on_arrow ? 1 : -1;
    }
    // On a slope, the other arrow that points along it works too.
    constexpr float least_alignment = 0.35F;
    if (arrow_alignment(on, way) > least_alignment) {
        return 1;
    }
    return arrow_alignment(back, way) > least_alignment ? -1 : 0;
}

Rect MapLayout::keepsake_box() const {
    const float width = 2.5F * side.stone_radius;
    return centred(side.curve.end(), {width, width});
}

StonePlace stone_place(const MapLayout& layout, const MapPage& page, std::size_t level) {
    return page.side.contains(level) ? StonePlace{&layout.side, level - page.side.first}
                                     : StonePlace{&layout, level - page.main.first};
}

MapLayout map_layout(const Environment& env, Scene scene, std::size_t stones,
                     std::size_t side_stones) {
    MapLayout layout = layout_along(env, route_through(scene), stones, side_stones);
    const float least = side_stones > 0 ? layout.side.button_size : layout.button_size;
    if (env.is_narrow() && least < button_side * env.scale() - 2 * button_gap) {
        return layout_along(env, longer_route_through(scene), stones, side_stones);
    }
    return layout;
}

Point nearest_in(Rect box, Point point) {
    return {std::max(box.x, std::min(point.x, box.right())),
            std::max(box.y, std::min(point.y, box.bottom()))};
}

bool boxes_meet(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

} // namespace chimp::ui
