#include "kit/parts.hpp"
#include "menus/menus.hpp"

#include <algorithm>

namespace chimp::ui {
namespace {

template <class Value>
struct SettingRow {
    const char* name;
    const char* caption;
    Value files::Settings::*setting;
    const char* meaning; ///< What the chimp says of it.
};

using VolumeSlider = SettingRow<int>;
using Switch = SettingRow<bool>;

constexpr std::array volume_sliders{
    VolumeSlider{"volume", "Volume", &files::Settings::volume,
                 "How loud everything is, the music too."},
    VolumeSlider{"music_volume", "Music", &files::Settings::music_volume,
                 "The tunes, and the wind, water and crickets. All the way down turns them off."},
};

constexpr std::array switches{
    Switch{"muted", "Mute", &files::Settings::muted, "No sound at all, whatever the volume."},
    Switch{"full_screen", "Full screen", &files::Settings::full_screen,
           "The game fills the whole screen."},
    Switch{"reduced_motion", "Reduced motion", &files::Settings::reduced_motion,
           "No wobbles, hops or confetti. Balls go straight to their places."},
    Switch{"high_contrast", "High contrast", &files::Settings::high_contrast,
           "Stronger outlines and brighter lettering, on a plain backdrop."},
    Switch{"hide_fewest", "Hide Fewest", &files::Settings::hide_fewest,
           "Fewest rises when you waste a move. Hide it to find out only at the end."},
    Switch{"dead_end_warnings", "Dead-end warnings", &files::Settings::dead_end_warnings,
           "I speak up as soon as a level can no longer be won."},
};

class SettingsScreen final : public Screen {
public:
    SettingsScreen(Host host, files::Progress& progress) : Screen(host), progress_(progress) {}

    /// The chimp explains what the mouse is over.
    void point(const Pointer& pointer) override { pointer_ = pointer.at; }

    void lay_out(Page& page) const override {
        page.view.screen = "settings";
        add_header(page, "Settings");
        const float scale = env().scale();
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{560, 880} : Size{940, 560});
        const Rect list =
            tall ? cut_top(area, std::min(560 * scale, area.height * 0.72F), 24 * scale)
                 : cut_left(area, 500 * scale, 48 * scale);
        add_list(page, list);
        add_explanation(page, area);
        page.prefer("volume");
    }

private:
    void set_volume(int files::Settings::*setting, float part) {
        progress_.set(setting, static_cast<int>(std::lround(part * files::max_volume)));
    }

    void toggle(bool files::Settings::*setting) { progress_.toggle(setting); }

    void add_list(Page& page, Rect list) const {
        const files::Settings& settings = env().settings;
        constexpr int rows = static_cast<int>(volume_sliders.size() + switches.size()) + 1;
        int slot = 0;
        const auto row = [&] { return grid_box(list, 1, rows, 12 * env().scale(), slot++); };
        for (const VolumeSlider& one : volume_sliders) {
            const float part = static_cast<float>(settings.*one.setting) / files::max_volume;
            page.slider({.name = one.name, .box = row(), .text = one.caption, .slider = part},
                        calling(&SettingsScreen::set_volume, one.setting));
        }
        for (const Switch& one : switches) {
            const bool on = settings.*one.setting;
            page.button({.name = one.name, .box = row(), .text = one.caption, .on = on},
                        calling(&SettingsScreen::toggle, one.setting));
        }
        page.button({.name = "keys", .box = row(), .text = "Keys", .key = "Change\u2026"},
                    opening(KeysMenu{}));
    }

    void add_explanation(Page& page, Rect area) const {
        const float scale = env().scale();
        const Control* pointed =
            env().shows_focus() ? page.find(focus()) : page.button_at(pointer_);
        Bubble bubble{.title = "Make it yours",
                      .text = "Changes are saved at once.",
                      .text_size = 19 * scale};
        const auto explain = [&](const auto& row) {
            if (pointed != nullptr && pointed->name == row.name) {
                bubble.title = row.caption;
                bubble.text = row.meaning;
            }
        };
        std::ranges::for_each(volume_sliders, explain);
        std::ranges::for_each(switches, explain);
        Rect seat;
        if (env().is_tall()) {
            seat = fitted(cut_left(area, std::min(area.height, 220 * scale), 14 * scale), {1, 1});
            bubble.box = centred(area.centre(), {area.width, 150 * scale});
            bubble.tail = {area.x - 18 * scale, area.centre().y};
        } else {
            area = centred(area.centre(), {area.width, 490 * scale});
            bubble.box = cut_top(area, 150 * scale, 20 * scale);
            bubble.tail = {area.centre().x, area.y};
            seat = fitted(area, {1, 1});
        }
        page.add(bubble);
        add_chimp(page, {.box = seat, .gaze = env().is_tall() ? Point{0, -0.7F} : Point{-0.7F, 0}});
    }

    files::Progress& progress_;
    Point pointer_;
};

} // namespace

std::unique_ptr<Screen> make_settings(Host host, files::Progress& progress) {
    return std::make_unique<SettingsScreen>(host, progress);
}

} // namespace chimp::ui
