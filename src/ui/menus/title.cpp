#include "kit/scenery.hpp"
#include "menus/juggler.hpp"
#include "menus/menus.hpp"

#include "chimp/files/text.hpp"
#include "chimp/modes/daily.hpp"
#include "chimp/modes/pack_progress.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

struct TitleLayout {
    Rect menu;
    Rect juggler;
    Rect name;
    Rect motto;
    float lettering = 0; ///< Of the name.
};

TitleLayout title_layout(const Environment& env) {
    const float scale = env.scale();
    const float menu_height = 492 * scale;
    TitleLayout layout;
    Rect area = menu_area(env, env.is_tall() ? Size{520, 1000} : Size{1080, 640}, 28);
    if (env.is_tall()) {
        layout.menu = cut_bottom(area, menu_height, 22 * scale);
    } else {
        const Rect column = cut_right(area, area.width * 0.41F + 20 * scale, area.width * 0.06F);
        layout.menu = centred(column.centre(), {column.width, menu_height});
    }
    layout.lettering = std::min(area.width * 0.136F, area.height * 0.15F);
    const float height = area.width * Juggler::shape + layout.lettering * 1.8F;
    layout.juggler = centred(area.centre(), {area.width, std::min(area.height, height)});
    layout.motto = cut_bottom(layout.juggler, layout.lettering * 0.5F);
    layout.name = cut_bottom(layout.juggler, layout.lettering * 1.3F);
    return layout;
}

class TitleScreen final : public Screen {
public:
    TitleScreen(Host host, const modes::Profile& profile)
        : Screen(host), profile_(profile), juggler_(env(), cues()) {}

    void shown() override {
        const modes::PackProgress journey = modes::journey(profile_);
        resumes_ = files::shortened(modes::resumption(profile_).caption, 18);
        scene_ = current_scene(journey, profile_.progress);
        tally_ = fmt::format("{} / {}", journey.solved(), journey.levels.size());
        solved_days_ = modes::solved_days(profile_.progress, modes::GameKind::colours);
    }

    std::optional<Scene> scene() const override { return scene_; }
    void advance() override { juggler_.advance(); }

    void point(const Pointer& pointer) override {
        juggler_.point(pointer, title_layout(env()).juggler);
    }

    void lay_out(Page& page) const override {
        page.view.screen = "title";
        auto [menu, juggler, name, motto, lettering] = title_layout(env());
        const Size plate{std::min(name.width, lettering * 7.4F),
                         name.height + motto.height + 0.2F * lettering};
        page.add(Panel{centred({name.centre().x, name.y + plate.height / 2}, plate), Surface::well,
                       0.3F * lettering});
        page.add(Label{motto, "Roll, squash, mix. Take your time.",
                       std::max(lettering * 0.29F, 17 * env().scale()), Tone::dim});
        const Rect first_word = cut_left(name, name.width / 2, lettering * 0.3F);
        page.add(Label{first_word, "Cheery", lettering, Tone::accent, Align::right});
        page.add(Label{name, "Chimp", lettering, Tone::cream, Align::left});
        juggler_.lay_out(page, juggler);
        add_menu(page, menu);
    }

private:
    void resume() {
        for (const modes::Destination& step : modes::resumption(profile_).route) {
            requests().open(step);
        }
    }

    void open_game(const modes::TitleButton& game) { requests().open(game.open(profile_)); }

    std::string daily_note() const {
        const deal::Date today = profile_.today();
        const int days = modes::streak(solved_days_, today);
        if (!solved_days_.contains(today)) {
            return "New today";
        }
        return days > 1 ? fmt::format("{} days in a row", days) : "Solved";
    }

    void add_games(Page& page, Rect row, float gap) const {
        std::vector<modes::Mode> games = modes::all_modes();
        std::erase_if(games, [](const modes::Mode& mode) { return !mode.button; });
        int slot = 0;
        for (const modes::Mode& mode : games) {
            const Rect box = grid_box(row, static_cast<int>(games.size()), 1, gap, slot++);
            const Icon icon = mode.button->game == modes::GameKind::sort ? Icon::tubes : Icon::dice;
            page.button({mode.button->name, box, mode.button->caption, icon},
                        calling(&TitleScreen::open_game, *mode.button));
        }
    }

    void add_menu(Page& page, Rect area) const {
        const float scale = env().scale();
        const float gap = 12 * scale;
        const bool has_played = profile_.progress.bookmark().has_value();
        page.button({.name = "continue",
                     .box = cut_top(area, 76 * scale, 2 * gap),
                     .text = has_played ? "Continue" : "Play",
                     .icon = Icon::play,
                     .emphasis = Emphasis::primary,
                     .key = has_played ? resumes_ : ""},
                    calling(&TitleScreen::resume));
        const auto row = [&] { return cut_top(area, 56 * scale, gap); };
        page.button(
            {.name = "levels", .box = row(), .text = "Levels", .icon = Icon::levels, .key = tally_},
            opening(modes::PackMenu{profile_.campaign_folder}));
        page.button({.name = "daily",
                     .box = row(),
                     .text = "Daily",
                     .icon = Icon::calendar,
                     .key = daily_note()},
                    opening(modes::DailyMenu{}));
        add_games(page, cut_top(area, 56 * scale, 2 * gap), gap);

        const auto small = [&](int index) { return grid_box(area, 2, 3, gap, index); };
        page.button({"editor", small(0), "Editor", Icon::pencil}, opening(EditLevel{}));
        page.button({"my_levels", small(1), "My levels", Icon::folder},
                    opening(modes::PackMenu{profile_.progress.my_levels()}));
        page.button({"library", small(2), "Library", Icon::levels}, opening(LibraryMenu{}));
        page.button({"how_to_play", small(3), "How to play", Icon::question}, opening(HowToPlay{}));
        page.button({"settings", small(4), "Settings", Icon::gear}, opening(SettingsMenu{}));
        page.button({"quit", small(5), "Quit", Icon::power}, asking_for(Quit{}));
    }

    const modes::Profile& profile_;
    Juggler juggler_;
    std::string resumes_;
    std::string tally_;
    Scene scene_ = Scene::forest;
    std::set<deal::Date> solved_days_;
};

} // namespace

std::unique_ptr<Screen> make_title(Host host, const modes::Profile& profile) {
    return std::make_unique<TitleScreen>(host, profile);
}

} // namespace chimp::ui
