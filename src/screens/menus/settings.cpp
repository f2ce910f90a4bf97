#include "layout.hpp"
#include "menus.hpp"

namespace chimp::screens {
namespace {

struct Switch {
    const char* name;
    const char* caption;
    bool files::Settings::*setting;
    const char* meaning;
};

constexpr std::array switches{
    Switch{"muted", "Mute", &files::Settings::muted, "No sound at all, whatever the volume."},
    Switch{"full_screen", "Full screen", &files::Settings::full_screen,
           "The game fills the whole screen."},
    Switch{"reduced_motion", "Reduced motion", &files::Settings::reduced_motion,
           "No wobbles, hops or confetti. Balls go straight to their places."},
    Switch{"high_contrast", "High contrast", &files::Settings::high_contrast,
           "Stronger outlines and brighter lettering."},
    Switch{"hide_fewest", "Hide Fewest", &files::Settings::hide_fewest,
           "Fewest rises when you waste a move. Hide it to find out only at the end."},
    Switch{"dead_end_warnings", "Dead-end warnings", &files::Settings::dead_end_warnings,
           "I speak up as soon as a level can no longer be won."},
};

class SettingsScreen : public Screen {
public:
    using Screen::Screen;

    /// The chimp explains what the mouse is over.
    void point(const Pointer& pointer) override { pointer_ = pointer.at; }

    void lay_out(Page& page) override {
        page.view.screen = "settings";
        add_header(page, context(), "Settings");
        const float scale = context().scale();
        const bool tall = context().is_tall();
        Rect area = menu_area(context(), tall ? Size{560, 880} : Size{940, 560});
        const Rect list =
            tall ? cut_top(area, std::min(560 * scale, area.height * 0.72F), 24 * scale)
                 : cut_left(area, 500 * scale, 48 * scale);
        add_list(page, list);
        add_explanation(page, area);
        page.prefer("volume");
    }

private:
    template <class Value>
    void change(Value files::Settings::*setting, Value value) {
        files::Settings settings = context().settings();
        settings.*setting = value;
        context().progress.set_settings(std::move(settings));
    }

    void add_list(Page& page, Rect list) {
        const files::Settings& settings = context().settings();
        constexpr int rows = static_cast<int>(switches.size()) + 2;
        int slot = 0;
        const auto row = [&] { return grid_box(list, 1, rows, 12 * context().scale(), slot++); };
        page.slider({.name = "volume",
                     .box = row(),
                     .text = "Volume",
                     .slider = static_cast<float>(settings.volume) / files::max_volume},
                    [this](float part) {
                        change(&files::Settings::volume,
                               static_cast<int>(std::lround(part * files::max_volume)));
                    });
        for (const Switch& one : switches) {
            const bool on = settings.*one.setting;
            page.button({.name = one.name, .box = row(), .text = one.caption, .on = on},
                        [this, &one, on] { change(one.setting, !on); });
        }
        page.button({.name = "keys", .box = row(), .text = "Keys", .key = "Change\u2026"},
                    [this] { context().open(make_key_settings(context())); });
    }

    void add_explanation(Page& page, Rect area) const {
        const float scale = context().scale();
        const Control* pointed =
            context().shows_focus() ? page.find(focus()) : page.button_at(pointer_);
        Bubble bubble{.title = "Make it yours",
                      .text = "Changes are saved at once.",
                      .text_size = 19 * scale};
        for (const Switch& one : switches) {
            if (pointed != nullptr && pointed->name == one.name) {
                bubble.title = one.caption;
                bubble.text = one.meaning;
            }
        }
        Rect seat;
        if (context().is_tall()) {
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
        add_chimp(page, context(),
                  {.box = seat, .gaze = context().is_tall() ? Point{0, -0.7F} : Point{-0.7F, 0}});
    }

    Point pointer_;
};

} // namespace

std::shared_ptr<Screen> make_settings(Context& context) {
    return std::make_shared<SettingsScreen>(context);
}

} // namespace chimp::screens
