#include "kit/scenery.hpp"
#include "menus/juggler.hpp"
#include "menus/menus.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string farewell(const i18n::Translator& tr, const modes::Ending& ending) {
    const std::size_t all = ending.levels;
    if (ending.opens_finale) {
        return tr("You stand on the peak. Thank you for playing!\nOn the map, a way into the stars "
                  "has opened.");
    }
    if (ending.solved < all) {
        return tr("That was the last level. Thank you for playing!") + '\n' +
               tr.plural("There is no hurry for the {} level you skipped.",
                         "There is no hurry for the {} levels you skipped.", all - ending.solved);
    }
    if (ending.bananas < all) {
        return tr("You solved every level. Thank you for playing!") + '\n' +
               tr.plural("{} banana can still be won, at par.",
                         "{} bananas can still be won, at par.", all - ending.bananas);
    }
    return tr(
        "Every level, and every one at par. It cannot be done better.\nThank you for playing!");
}

struct EndingLayout {
    float header_width = 0;
    Rect buttons;
    Rect counters;
    Rect farewell;
    Rect title;
    Rect juggler;
};

EndingLayout ending_layout(const Environment& env) {
    const float scale = env.scale();
    const Workspace sides = workspace(env, compact_header_height);
    Rect area = env.is_low() ? sides.beside : dialog_area(env, {640, 860}, 28);
    EndingLayout layout{.header_width = sides.header_width};
    layout.buttons = cut_bottom(area, 60 * scale, spacing(env, 20));
    const Rect counter_row = cut_bottom(area, 92 * scale, 14 * scale);
    layout.counters = centred(counter_row.centre(), {340 * scale, counter_row.height});
    layout.farewell = cut_bottom(area, text_room(env, env.is_compact() ? 96 : 60, area.height / 6));
    layout.title = cut_bottom(area, (env.is_compact() ? 60.0F : 76.0F) * scale);
    layout.juggler = env.is_low() ? sides.column : area;
    return layout;
}

class EndingScreen final : public Screen {
public:
    EndingScreen(Host host, modes::Ending ending)
        : Screen(host), ending_(std::move(ending)), juggler_(env(), cues()), began_(env().now) {
        cues().sound(Cue::win);
        juggler_.throw_balls();
    }

    std::optional<Scene> scene() const override { return scene_of(ending_.scene); }

    void point(const Pointer& pointer) override {
        juggler_.point(pointer, ending_layout(env()).juggler);
    }

    void lay_out(Page& page) const override {
        page.view.screen = "ending";
        const float scale = env().scale();
        const EndingLayout layout = ending_layout(env());
        add_confetti(page, began_);
        page.header_width = layout.header_width;
        add_header(page, ending_.title);

        const auto box = [&](int index) {
            return grid_box(layout.buttons, 3, 1, spacing(env(), 12), index);
        };
        page.button({"levels", box(0), tr("Levels"), Icon::levels}, close_screen);
        page.button({"daily", box(1), tr("Daily"), Icon::calendar},
                    calling(&EndingScreen::open_from_title, modes::DailyMenu{}));
        page.button({"endless", box(2), tr("Endless"), Icon::dice},
                    calling(&EndingScreen::open_from_title, modes::EndlessMenu{}));
        page.prefer("levels");

        const std::size_t all = ending_.levels;
        page.add(Counter{grid_box(layout.counters, 2, 1, 12 * scale, 0), "Solved",
                         tr.in_context("count", "Solved"),
                         fmt::format("{} / {}", ending_.solved, all)});
        page.add(Counter{grid_box(layout.counters, 2, 1, 12 * scale, 1), "Bananas", tr("Bananas"),
                         fmt::format("{} / {}", ending_.bananas, all), Tone::accent});
        const Rect plate{layout.title.x, layout.title.y, layout.title.width,
                         layout.farewell.bottom() - layout.title.y + 6 * scale};
        page.add(Panel{plate, Surface::well, 22 * scale});
        page.add(Label{layout.farewell.inset(2 * scale), farewell(tr, ending_), 21 * scale,
                       Tone::cream, Align::centre, env().is_compact() ? 5 : 3});
        page.add(Label{layout.title.inset(8 * scale), tr("The end of the trail"),
                       (env().is_compact() ? 34.0F : 52.0F) * scale, Tone::accent});
        juggler_.lay_out(page, layout.juggler);
    }

private:
    void open_from_title(const modes::Destination& menu) {
        requests().go_home();
        requests().open(menu);
    }

    modes::Ending ending_;
    Juggler juggler_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_ending(Host host, const modes::Ending& ending) {
    return std::make_unique<EndingScreen>(host, ending);
}

} // namespace chimp::ui
