#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "menus/menus.hpp"

#include <algorithm>

namespace chimp::ui {
namespace {

template <class Value>
struct SettingRow {
    const char* name;
    i18n::Message caption;
    Value files::Settings::*setting;
    i18n::Message explanation; ///< What the chimp says while the row is hovered or focused.
};

using VolumeSlider = SettingRow<int>;
using SettingSwitch = SettingRow<bool>;

constexpr std::array volume_sliders{
    VolumeSlider{"volume", i18n::message("Volume"), &files::Settings::volume,
                 i18n::message("How loud everything is, the music too.")},
    VolumeSlider{
        "music_volume", i18n::message("Music"), &files::Settings::music_volume,
        i18n::message(
            "The tunes, and the wind, water and crickets. All the way down turns them off.")},
};

constexpr std::array switches{
    SettingSwitch{"muted", i18n::message("Mute"), &files::Settings::muted,
                  i18n::message("No sound at all, whatever the volume.")},
    SettingSwitch{"full_screen", i18n::message("Full screen"), &files::Settings::full_screen,
                  i18n::message("The game fills the whole screen.")},
    SettingSwitch{
        "reduced_motion", i18n::message("Reduced motion"), &files::Settings::reduced_motion,
        i18n::message("No wobbles, hops or confetti. Balls go straight to their places.")},
    SettingSwitch{"high_contrast", i18n::message("High contrast"), &files::Settings::high_contrast,
                  i18n::message("Stronger outlines and brighter lettering, on a plain backdrop.")},
    SettingSwitch{"dead_end_warnings", i18n::message("Dead-end warnings"),
                  &files::Settings::dead_end_warnings,
                  i18n::message("I speak up as soon as a level can no longer be won.")},
};

/// One of the values that the Show Fewest button goes through.
struct FewestChoice {
    i18n::Message label;
    i18n::Message explanation;
    bool is_hidden = false;
    bool is_once_solved = false;
};

constexpr const char* fewest_button = "show_fewest";
constexpr i18n::Message fewest_caption = i18n::message("Show Fewest");

constexpr std::array fewest_choices{
    FewestChoice{i18n::message_in("show Fewest", "Always"),
                 i18n::message("Fewest rises when you waste a move, so it can give a level away.")},
    FewestChoice{i18n::message_in("show Fewest", "Once solved"),
                 i18n::message("First find a way. Then Fewest appears, to help you chase par."),
                 false, true},
    FewestChoice{i18n::message_in("show Fewest", "Never"),
                 i18n::message("You find out only at the end whether you wasted a move."), true},
};

std::size_t fewest_choice_index(const files::Settings& settings) {
    return settings.hide_fewest ? 2 : settings.fewest_once_solved ? 1 : 0;
}

constexpr SettingRow<int> text_size_row{
    "text_size", i18n::message("Text size"), &files::Settings::text_size,
    i18n::message("Bigger lettering, as far as the window has room for it.")};

constexpr int setting_count = static_cast<int>(volume_sliders.size() + switches.size()) + 3;

class SettingsScreen final : public Screen {
public:
    SettingsScreen(Host host, files::Progress& progress) : Screen(host), progress_(progress) {}

    /// Remembers the pointer, so that the chimp can explain the setting under it.
    void point(const Pointer& pointer) override { pointer_ = pointer.at; }

    void lay_out(Page& page) const override {
        page.view.screen = "settings";
        const Button language{
            .name = "language", .text = i18n::own_name(tr.language()), .icon = Icon::globe};
        add_header(page, tr("Settings"),
                   add_header_buttons(page, {{language, opening(LanguageMenu{})}}));
        Rect area = menu_area(
            env(), env().is_tall() ? Size{560, 880} : Size{env().is_low() ? 1100.0F : 940.0F, 606});
        add_list(page, cut_list(area));
        add_explanation(page, area);
        page.prefer("volume");
    }

private:
    void set_volume(int files::Settings::*setting, float fraction) {
        progress_.set(setting, static_cast<int>(std::lround(fraction * files::max_volume)));
    }

    void toggle(bool files::Settings::*setting) { progress_.toggle(setting); }

    void choose_next_fewest() {
        const FewestChoice& next = fewest_choices.at(
            wrapped_step(fewest_choice_index(env().settings), 1, fewest_choices.size()));
        progress_.set(&files::Settings::hide_fewest, next.is_hidden);
        progress_.set(&files::Settings::fewest_once_solved, next.is_once_solved);
    }

    void choose_next_text_size() {
        const auto larger = std::ranges::upper_bound(text_sizes, env().text_size());
        progress_.set(text_size_row.setting,
                      larger == text_sizes.end() ? text_sizes.front() : *larger);
    }

    const FewestChoice& fewest_choice() const {
        return fewest_choices.at(fewest_choice_index(env().settings));
    }

    float row_gap() const { return (env().is_compact() ? 5.0F : 10.0F) * env().scale(); }

    /// What is left of the area is for the chimp.
    Rect cut_list(Rect& area) const {
        const float scale = env().scale();
        if (env().is_narrow()) {
            const float least = buttons_length(env(), setting_count, row_gap());
            return cut_top(area, std::max(least, 0.76F * area.height), 10 * scale);
        }
        if (env().is_low()) {
            return cut_left(area, 0.76F * area.width, 10 * scale);
        }
        return env().is_tall()
                   ? cut_top(area, std::min(606 * scale, area.height * 0.74F), 24 * scale)
                   : cut_left(area, text_room(env(), 500, 0.56F * area.width), 48 * scale);
    }

    void add_list(Page& page, Rect list) const {
        const files::Settings& settings = env().settings;
        const int columns = env().is_low() ? 2 : 1;
        const int rows = (setting_count + columns - 1) / columns;
        int slot = 0;
        const auto row = [&] { return grid_box(list, columns, rows, row_gap(), slot++); };
        for (const VolumeSlider& entry : volume_sliders) {
            const float fraction = static_cast<float>(settings.*entry.setting) / files::max_volume;
            page.slider(
                {.name = entry.name, .box = row(), .text = tr(entry.caption), .slider = fraction},
                calling(&SettingsScreen::set_volume, entry.setting));
        }
        for (const SettingSwitch& entry : switches) {
            if (entry.setting == &files::Settings::full_screen && !env().platform.has_full_screen) {
                continue;
            }
            const bool on = settings.*entry.setting;
            page.button({.name = entry.name, .box = row(), .text = tr(entry.caption), .on = on},
                        calling(&SettingsScreen::toggle, entry.setting));
        }
        page.button({.name = fewest_button,
                     .box = row(),
                     .text = tr(fewest_caption),
                     .key = tr(fewest_choice().label)},
                    calling(&SettingsScreen::choose_next_fewest));
        page.button({.name = text_size_row.name,
                     .box = row(),
                     .text = tr(text_size_row.caption),
                     .key = tr("{}%", env().text_size())},
                    calling(&SettingsScreen::choose_next_text_size));
        page.button({.name = "keys", .box = row(), .text = tr("Keys"), .key = tr("Change…")},
                    opening(KeysMenu{}));
    }

    void add_explanation(Page& page, Rect area) const {
        const float scale = env().scale();
        const Control* current =
            env().shows_focus() ? page.find(focus()) : page.button_at(pointer_);
        Bubble bubble{.title = tr("Make it yours"),
                      .text = tr("Changes are saved at once."),
                      .text_size = (env().is_low() ? 16.0F : 19.0F) * scale};
        const auto explain = [&](const auto& row) {
            if (current != nullptr && current->name == row.name) {
                bubble.title = tr(row.caption);
                bubble.text = tr(row.explanation);
            }
        };
        std::ranges::for_each(volume_sliders, explain);
        std::ranges::for_each(switches, explain);
        explain(text_size_row);
        explain(SettingSwitch{fewest_button, fewest_caption, nullptr, fewest_choice().explanation});
        Rect chimp_box;
        if (env().is_tall()) {
            chimp_box = fitted(
                cut_left(area, std::min(area.height, 0.34F * area.width), 14 * scale), {1, 1});
            bubble.box =
                centred(area.centre(),
                        {area.width, std::min(area.height, text_room(env(), 150, area.height))});
            bubble.tail = {area.x - 18 * scale, area.centre().y};
        } else {
            area = centred(area.centre(),
                           {area.width, std::min(area.height, text_room(env(), 490, area.height))});
            bubble.box = cut_top(
                area, text_room(env(), env().is_low() ? 180 : 150, area.height / 2), 20 * scale);
            bubble.tail = {area.centre().x, area.y};
            chimp_box = fitted(area, {1, 1});
        }
        page.add(bubble);
        add_chimp(page,
                  {.box = chimp_box, .gaze = env().is_tall() ? Point{0, -0.7F} : Point{-0.7F, 0}});
    }

    files::Progress& progress_;
    Point pointer_;
};

} // namespace

std::unique_ptr<Screen> make_settings(Host host, files::Progress& progress) {
    return std::make_unique<SettingsScreen>(host, progress);
}

} // namespace chimp::ui
