#include "random_items.hpp"

#include "support/boards.hpp"

#include <array>

namespace chimp::test {

using ui::Item;

RandomItems::RandomItems(std::uint32_t seed, float span, std::function<float(float)> spoil)
    : random_(seed), span_(span), spoil_(std::move(spoil)) {}

Item RandomItems::item(std::size_t kind) {
    constexpr std::size_t widget_kinds = 7;
    constexpr std::size_t first_of_world = widget_kinds + 10;
    if (kind >= first_of_world) {
        return part_of_world(kind - first_of_world);
    }
    return kind < widget_kinds ? widget(kind) : piece(kind - widget_kinds);
}

Item RandomItems::widget(std::size_t kind) {
    using namespace ui;
    switch (kind) {
    case 0:
        return Label{box(), words(), size(), up_to(Tone::bad_ink), up_to(Align::right),
                     3,     words(), flag()};
    case 1:
        return Symbol{up_to(Icon::broom), point(), size(), up_to(Tone::bad_ink)};
    case 2:
        return Panel{box(), up_to(Surface::veil), size()};
    case 3:
        return button();
    case 4:
        return Counter{box(), "", words(), "12", up_to(Tone::bad), part()};
    case 5:
        return Bubble{box(), words(), words(), point(), size()};
    default:
        return Chimp{box(),
                     up_to(Mood::cheering),
                     {part(), part()},
                     flag(),
                     flag() ? std::optional(point()) : std::nullopt,
                     flag() ? std::optional(up_to(Scene::stars)) : std::nullopt,
                     flag() ? part() : 0,
                     {part(), part()},
                     flag(),
                     up_to(Antic::somersault),
                     part(),
                     up_to(Mood::cheering),
                     part()};
    }
}

Item RandomItems::piece(std::size_t kind) {
    using namespace ui;
    const Puzzle level = random_puzzle(static_cast<std::uint32_t>(below(100)));
    switch (kind) {
    case 0:
        return Tray{level.board, {point(), size()}, flag()};
    case 1:
        return Swatch{level.board[Cell(1, 1)], point(), size()};
    case 2:
        return Thumbnail{level, box(), flag(), flag()};
    case 3:
        return SoftBall{point(), size(),   paint(), {number(0.6F, 1.4F), number(0.6F, 1.4F)},
                        part(),  colour(), part()};
    case 4:
        return Neck{point(), size(), colour(), flag(), part()};
    case 5:
        return Rail{point(), point(), size(), colour(), {number(-9, 9), 0}, flag(), flag()};
    case 6:
        return Marker{up_to(MarkerKind::tick), point(), size(), colour(),
                      up_to(Direction::down),  part()};
    case 7:
        return Highlight{box(), up_to(HighlightKind::useless)};
    case 8:
        return Particle{point(), size(), paint(), part(), flag(), number(-9, 9)};
    default:
        return TubeGlass{box(), flag(), part(), {static_cast<int>(below(12))}};
    }
}

Item RandomItems::part_of_world(std::size_t kind) {
    using namespace ui;
    switch (kind) {
    case 0:
        return Trail{{point(), point(), point()}, size(), up_to(Footing::flagged_snow)};
    case 1:
        return Stone{point(), size(), words(), up_to(StoneKind::broken), flag(), flag() ? 8 : 0};
    case 2:
        return ScenePicture{box(), up_to(Scene::stars), flag(), flag()};
    case 3:
        return Banana{point(), size(), number(-9, 9)};
    case 4:
        return Branch{point(), point(), size()};
    case 5:
        return GhostHand{point(), size(), part(), number(0.5F, 1)};
    default:
        return Trophy{point(), size(), up_to(Scene::stars), up_to(TrophyKind::keepsake), flag()};
    }
}

ui::Button RandomItems::button() {
    return {.box = box(),
            .text = words(),
            .icon = up_to(ui::Icon::broom),
            .emphasis = up_to(ui::Emphasis::bare),
            .enabled = below(4) > 0,
            .key = flag() ? "Z" : "",
            .on = below(4) == 0 ? std::optional(flag()) : std::nullopt,
            .slider = below(4) == 0 ? std::optional(part()) : std::nullopt,
            .hovered = flag(),
            .pressed = flag(),
            .focused = true};
}

float RandomItems::number(float least, float most) {
    return spoil_(least + (most - least) * static_cast<float>(below(1000)) / 1000);
}

ui::Point RandomItems::point() {
    return {number(0, span_ * 0.7F), number(0, span_ * 0.7F)};
}

ui::Rect RandomItems::box() {
    return {number(-span_ / 10, span_ * 0.7F), number(-span_ / 10, span_ * 0.7F),
            number(span_ / 5, span_ / 2), number(span_ / 5, span_ / 2)};
}

ui::Paint RandomItems::paint() {
    if (flag()) {
        return colour();
    }
    return ui::Tint{static_cast<int>(below(20))};
}

std::string RandomItems::words() {
    constexpr std::array samples{"Undo", "No way to win from here.", "Two\nlines", "Привет 漢字",
                                 "\xFF\x01\xE2\x80 bad bytes"};
    return samples.at(below(samples.size()));
}

} // namespace chimp::test
