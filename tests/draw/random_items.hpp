#pragma once

#include "chimp/ui/view.hpp"

#include <functional>
#include <random>

namespace chimp::test {

/// Makes random view items of every kind. A seed gives the same items on every platform.
class RandomItems {
public:
    /// Every coordinate and size is a number up to `span`, which `spoil` may then replace.
    RandomItems(
        std::uint32_t seed, float span,
        std::function<float(float)> spoil = [](float value) { return value; });

    /// `kind` is an index into ui::Item.
    ui::Item item(std::size_t kind);

    std::size_t below(std::size_t limit) { return random_() % limit; }

private:
    ui::Item widget(std::size_t kind);
    ui::Item piece(std::size_t kind);
    ui::Item part_of_world(std::size_t kind);
    ui::Button button();

    template <class Enum>
    Enum up_to(Enum last) {
        return static_cast<Enum>(below(static_cast<std::size_t>(last) + 1));
    }

    bool flag() { return below(2) == 0; }
    float number(float least, float most);
    float part() { return number(0, 1); }
    float size() { return number(span_ / 24, span_ / 6); }
    ui::Point point();
    ui::Rect box();
    Colour colour() { return colours.at(below(colours.size())); }
    ui::Paint paint();
    std::string words();

    std::mt19937 random_;
    float span_;
    std::function<float(float)> spoil_;
};

inline constexpr std::size_t item_kinds = std::variant_size_v<ui::Item>;

} // namespace chimp::test
