#include "dealt.hpp"
#include "juggler.hpp"
#include "layout.hpp"
#include "menus.hpp"
#include "shelf.hpp"

#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

std::string farewell(const Shelf& campaign) {
    const std::size_t all = campaign.levels.size();
    if (campaign.solved() < all) {
        return "That was the last level. Thank you for playing!\nThere is no hurry for the " +
               files::counted(all - campaign.solved(), "level") + " you skipped.";
    }
    if (campaign.stars() < all) {
        return "You solved every level. Thank you for playing!\n" +
               files::counted(all - campaign.stars(), "star") + " can still be won, at par.";
    }
    return "Every level, and every one at par. It cannot be done better.\nThank you for playing!";
}

class EndingScreen : public Screen {
public:
    explicit EndingScreen(Context& context)
        : Screen(context), campaign_(read_shelf(context, context.launch.campaign_folder)),
          juggler_(context), began_(context.now) {
        context.sound(Cue::win);
    }

    void advance() override { juggler_.advance(); }
    void point(const Pointer& pointer) override { juggler_.point(pointer); }

    void lay_out(Page& page) override {
        page.view.screen = "ending";
        const float scale = context().scale();
        add_confetti(page, context(), began_);
        add_header(page, context(), "");
        Rect area = menu_area(context(), {640, 860}, 28);
        add_buttons(page, cut_bottom(area, 60 * scale, 20 * scale));
        const Rect tally =
            centred(cut_bottom(area, 92 * scale, 14 * scale).centre(), {340 * scale, 92 * scale});
        const std::string of_all = " / " + std::to_string(campaign_.levels.size());
        page.add(Counter{grid_box(tally, 2, 1, 12 * scale, 0), "Solved",
                         std::to_string(campaign_.solved()) + of_all});
        page.add(Counter{grid_box(tally, 2, 1, 12 * scale, 1), "At par",
                         std::to_string(campaign_.stars()) + of_all, Tone::accent});
        page.add(Label{cut_bottom(area, 60 * scale), farewell(campaign_), 21 * scale, Tone::cream,
                       Align::centre, 2});
        page.add(Label{cut_bottom(area, 76 * scale), "Top banana!", 56 * scale, Tone::accent});
        juggler_.lay_out(page, area);

        page.prefer("levels");
    }

private:
    void add_buttons(Page& page, Rect row) {
        Context& game = context();
        const auto box = [&](int index) { return grid_box(row, 3, 1, 12 * game.scale(), index); };
        page.button({.name = "levels", .box = box(0), .text = "Levels", .icon = Icon::levels},
                    [&game] { game.close(); });
        page.button({.name = "daily", .box = box(1), .text = "Daily", .icon = Icon::calendar},
                    [&game] {
                        game.go_home();
                        game.open(make_daily_calendar(game));
                    });
        page.button({.name = "endless", .box = box(2), .text = "Endless", .icon = Icon::dice},
                    [&game] {
                        game.go_home();
                        game.open(make_endless(game));
                    });
    }

    Shelf campaign_;
    Juggler juggler_;
    Seconds began_;
};

} // namespace

std::shared_ptr<Screen> make_ending(Context& context) {
    return std::make_shared<EndingScreen>(context);
}

} // namespace chimp::screens
