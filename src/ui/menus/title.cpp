#include "kit/scenery.hpp"
#include "menus/elided.hpp"
#include "menus/juggler.hpp"
#include "menus/menus.hpp"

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
    float name_font_size = 0;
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
    layout.name_font_size = std::min(area.width * 0.136F, area.height * 0.15F);
    const float height = area.width * Juggler::height_per_width + layout.name_font_size * 1.8F;
    layout.juggler = centred(area.centre(), {area.width, std::min(area.height, height)});
    layout.motto = cut_bottom(layout.juggler, layout.name_font_size * 0.5F);
    layout.name = cut_bottom(layout.juggler, layout.name_font_size * 1.3F);
    return layout;
}

class TitleScreen final : public Screen {
public:
    TitleScreen(Host host, const modes::Profile& profile)
        : Screen(host), profile_(profile), juggler_(env(), cues()) {}

    void shown() override {
        const modes::PackProgress campaign = modes::campaign_progress(profile_);
        resume_caption_ = modes::continue_target(profile_).caption;
        scene_ = current_scene(campaign, profile_.progress);
        solved_text_ = fmt::format("{} / {}", campaign.solved(), campaign.levels.size());
        solved_days_ = modes::solved_days(profile_.progress, modes::GameKind::colours);
    }

    std::optional<Scene> scene() const override { return scene_; }
    void advance() override { juggler_.advance(); }

    void point(const Pointer& pointer) override {
        juggler_.point(pointer, title_layout(env()).juggler);
    }

    void lay_out(Page& page) const override {
        page.view.screen = "title";
        auto [menu, juggler, name, motto, name_font_size] = title_layout(env());
        const Size plate{std::min(name.width, name_font_size * 7.4F),
                         name.height + motto.height + 0.2F * name_font_size};
        page.add(Panel{centred({name.centre().x, name.y + plate.height / 2}, plate), Surface::well,
                       0.3F * name_font_size});
        page.add(Label{motto, tr("Roll, squash, mix. Take your time."),
                       std::max(name_font_size * 0.29F, 17 * env().scale()), Tone::dim});
        const Rect first_word = cut_left(name, name.width / 2, name_font_size * 0.3F);
        // The name of the game is not translated.
        page.add(Label{first_word, "Cheery", name_font_size, Tone::accent, Align::right});
        page.add(Label{name, "Chimp", name_font_size, Tone::cream, Align::left});
        juggler_.lay_out(page, juggler);
        add_menu(page, menu);
    }

private:
    void resume() {
        for (const modes::Destination& step : modes::continue_target(profile_).route) {
            requests().open(step);
        }
    }

    void open_mode(const modes::TitleButton& game) { requests().open(game.open(profile_)); }

    std::string daily_status() const {
        const deal::Date today = profile_.today();
        const int days = modes::streak(solved_days_, today);
        if (!solved_days_.contains(today)) {
            return tr("New today");
        }
        return days > 1 ? tr.plural("{} day in a row", "{} days in a row", days) : tr("Solved");
    }

    void add_mode_buttons(Page& page, Rect row, float gap) const {
        std::vector<modes::Mode> games = modes::all_modes();
        std::erase_if(games, [](const modes::Mode& mode) { return !mode.button; });
        int slot = 0;
        for (const modes::Mode& mode : games) {
            const Rect box = grid_box(row, static_cast<int>(games.size()), 1, gap, slot++);
            const Icon icon = mode.button->game == modes::GameKind::sort ? Icon::tubes : Icon::dice;
            page.button({mode.button->name, box, tr(mode.button->caption), icon},
                        calling(&TitleScreen::open_mode, *mode.button));
        }
    }

    void add_menu(Page& page, Rect area) const {
        const float scale = env().scale();
        const float gap = 12 * scale;
        const bool has_played = profile_.progress.bookmark().has_value();
        page.button(
            {.name = "continue",
             .box = cut_top(area, 76 * scale, 2 * gap),
             .text = has_played ? tr("Continue") : tr("Play"),
             .icon = Icon::play,
             .emphasis = Emphasis::primary,
             .key = has_played ? elided(env(), resume_caption_, 13 * scale, area.width / 2) : ""},
            calling(&TitleScreen::resume));
        const auto row = [&] { return cut_top(area, 56 * scale, gap); };
        page.button({.name = "levels",
                     .box = row(),
                     .text = tr("Levels"),
                     .icon = Icon::levels,
                     .key = solved_text_},
                    opening(modes::PackMenu{profile_.campaign->folder}));
        page.button({.name = "daily",
                     .box = row(),
                     .text = tr("Daily"),
                     .icon = Icon::calendar,
                     .key = daily_status()},
                    opening(modes::DailyMenu{}));
        add_mode_buttons(page, cut_top(area, 56 * scale, 2 * gap), gap);

        const auto grid_cell = [&](int index) { return grid_box(area, 2, 3, gap, index); };
        page.button({"editor", grid_cell(0), tr("Editor"), Icon::pencil}, opening(EditLevel{}));
        page.button({"my_levels", grid_cell(1), tr("My levels"), Icon::folder},
                    opening(modes::PackMenu{profile_.progress.my_levels()}));
        page.button({"library", grid_cell(2), tr("Library"), Icon::levels}, opening(LibraryMenu{}));
        page.button({"how_to_play", grid_cell(3), tr("How to play"), Icon::question},
                    opening(HowToPlay{}));
        page.button({"settings", grid_cell(4), tr("Settings"), Icon::gear},
                    opening(SettingsMenu{}));
        page.button({"quit", grid_cell(5), tr("Quit"), Icon::power}, asking_for(Quit{}));
    }

    const modes::Profile& profile_;
    Juggler juggler_;
    std::string resume_caption_;
    std::string solved_text_;
    Scene scene_ = Scene::forest;
    std::set<deal::Date> solved_days_;
};

} // namespace

std::unique_ptr<Screen> make_title(Host host, const modes::Profile& profile) {
    return std::make_unique<TitleScreen>(host, profile);
}

} // namespace chimp::ui
