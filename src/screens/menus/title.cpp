#include "dealt.hpp"
#include "editor/editor.hpp"
#include "juggler.hpp"
#include "layout.hpp"
#include "menus.hpp"
#include "places.hpp"
#include "shelf.hpp"
#include "sort/sort_routes.hpp"

#include "chimp/files/text.hpp"
#include "chimp/play/standing.hpp"

namespace chimp::screens {
namespace {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Context& context) : Screen(context), juggler_(context) {}

    void shown() override {
        resumption_ = resumption(context());
        const Shelf campaign = read_shelf(context(), context().launch.campaign_folder);
        tally_ = std::to_string(campaign.solved()) + " / " + std::to_string(campaign.levels.size());
        solved_days_ = play::solved_days(context().progress, files::Mode::daily);
    }

    void advance() override { juggler_.advance(); }
    void point(const Pointer& pointer) override { juggler_.point(pointer); }

    void lay_out(Page& page) override {
        page.view.screen = "title";
        const float scale = context().scale();
        const float menu_height = 492 * scale;
        if (context().is_tall()) {
            Rect area = menu_area(context(), {520, 1000}, 28);
            const Rect menu = cut_bottom(area, menu_height, 22 * scale);
            add_logo(page, area);
            add_menu(page, menu);
        } else {
            Rect area = menu_area(context(), {1080, 640}, 28);
            const float width = area.width * 0.41F + 20 * scale;
            const Rect column = cut_right(area, width, area.width * 0.06F);
            add_logo(page, area);
            add_menu(page, centred(column.centre(), {column.width, menu_height}));
        }
    }

private:
    void add_logo(Page& page, Rect area) {
        const float lettering = std::min(area.width * 0.136F, area.height * 0.15F);
        const Size whole{area.width,
                         std::min(area.height, area.width * Juggler::shape + lettering * 1.8F)};
        area = centred(area.centre(), whole);
        page.add(Label{cut_bottom(area, lettering * 0.5F), "Roll, squash, mix. Take your time.",
                       std::max(lettering * 0.29F, 17 * context().scale()), Tone::dim});
        Rect name = cut_bottom(area, lettering * 1.3F);
        const Rect first_word = cut_left(name, name.width / 2, lettering * 0.3F);
        page.add(Label{first_word, "Cheery", lettering, Tone::accent, Align::right});
        page.add(Label{name, "Chimp", lettering, Tone::cream, Align::left});
        juggler_.lay_out(page, area);
    }

    std::string daily_note() const {
        const deal::Date today = context().launch.today();
        const int days = play::streak(solved_days_, today);
        if (!solved_days_.contains(today)) {
            return "New today";
        }
        return days > 1 ? std::to_string(days) + " days in a row" : "Solved";
    }

    void add_menu(Page& page, Rect area) {
        Context& game = context();
        const float scale = game.scale();
        const float gap = 12 * scale;
        page.button({.name = "continue",
                     .box = cut_top(area, 76 * scale, 2 * gap),
                     .text = game.progress.place() ? "Continue" : "Play",
                     .icon = Icon::play,
                     .emphasis = Emphasis::primary,
                     .key = game.progress.place() ? files::shortened(resumption_.caption, 18) : ""},
                    resumption_.go);

        const auto entry = [&](Button button,
                               std::function<std::shared_ptr<Screen>(Context&)> make) {
            page.button(std::move(button),
                        [&game, make = std::move(make)] { game.open(make(game)); });
        };
        const auto row = [&] { return cut_top(area, 56 * scale, gap); };
        entry(
            {.name = "levels", .box = row(), .text = "Levels", .icon = Icon::levels, .key = tally_},
            [](Context& in) { return make_level_select(in, in.launch.campaign_folder); });
        entry({.name = "daily",
               .box = row(),
               .text = "Daily",
               .icon = Icon::calendar,
               .key = daily_note()},
              make_daily_calendar);
        const Rect games = cut_top(area, 56 * scale, 2 * gap);
        entry({.name = "endless",
               .box = grid_box(games, 2, 1, gap, 0),
               .text = "Endless",
               .icon = Icon::dice},
              make_endless);
        entry({.name = "ball_sort",
               .box = grid_box(games, 2, 1, gap, 1),
               .text = "Ball Sort",
               .icon = Icon::tubes},
              make_sort_menu);

        const auto small = [&](int index) { return grid_box(area, 2, 3, gap, index); };
        entry({.name = "editor", .box = small(0), .text = "Editor", .icon = Icon::pencil},
              make_editor);
        entry({.name = "my_levels", .box = small(1), .text = "My levels", .icon = Icon::folder},
              [](Context& in) { return make_level_select(in, in.progress.my_levels()); });
        entry(
            {.name = "how_to_play", .box = small(2), .text = "How to play", .icon = Icon::question},
            make_how_to_play);
        entry({.name = "settings", .box = small(3), .text = "Settings", .icon = Icon::gear},
              make_settings);
        page.button({.name = "quit",
                     .box = cut_bottom(area, small(0).height),
                     .text = "Quit",
                     .icon = Icon::power,
                     .emphasis = Emphasis::bare},
                    [&game] { game.effects.emplace_back(Quit{}); });
    }

    Juggler juggler_;
    Resumption resumption_;
    std::string tally_;
    std::set<deal::Date> solved_days_;
};

} // namespace

std::shared_ptr<Screen> make_title(Context& context) {
    return std::make_shared<TitleScreen>(context);
}

} // namespace chimp::screens
