#pragma once

#include "bindings.hpp"
#include "notices.hpp"

#include "chimp/play/progress.hpp"
#include "chimp/screens/game.hpp"

#include <memory>

namespace chimp::screens {

class Screen;

/// A change to the stack of screens. It is carried out once the input in hand is dealt with.
struct Passage {
    std::size_t close = 0;        ///< How many to take off first. The last one is only replaced.
    std::shared_ptr<Screen> open; ///< May be empty.
};

/// What every screen shares.
struct Context {
    explicit Context(Launch from) : launch(std::move(from)), progress(launch.save_folder) {}

    Launch launch;
    play::Progress progress;
    Size size{1280, 800};
    Seconds now = 0;
    Device device = Device::mouse;
    Notices notices;
    std::vector<Effect> effects;
    std::vector<Passage> passages;

    const files::Settings& settings() const { return progress.settings(); }
    bool is_tall() const { return size.width < 1.1F * size.height; }

    /// True while the player steers by focus, so that it should be seen.
    bool shows_focus() const { return device == Device::keyboard || device == Device::pad; }

    /// What to multiply lengths and lettering by: 1 at 1280 x 800, and never too small to read.
    float scale() const;

    std::string shortcut(Action action) const {
        return screens::shortcut(action, device, settings().keys);
    }

    void sound(Cue cue, Colour colour = Colour::none, int step = 0) {
        effects.emplace_back(Sound{cue, colour, step});
    }

    /// Shows a line for a few seconds, over any screen.
    void notify(std::string text) { notices.add(std::move(text)); }

    void open(std::shared_ptr<Screen> screen) { passages.push_back({0, std::move(screen)}); }
    void replace(std::shared_ptr<Screen> screen) { passages.push_back({1, std::move(screen)}); }
    void close() { passages.push_back({1, nullptr}); }

    /// Closes every screen but the first.
    void go_home() { passages.push_back({std::numeric_limits<std::size_t>::max(), nullptr}); }
};

inline float Context::scale() const {
    constexpr float smallest = 0.68F;
    const Size roomy = is_tall() ? Size{640, 1040} : Size{1100, 800};
    return std::max(smallest, std::min(size.width / roomy.width, size.height / roomy.height));
}

} // namespace chimp::screens
