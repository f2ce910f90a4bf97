#include "kit/scenery.hpp"
#include "menus/elided.hpp"
#include "menus/juggler.hpp"
#include "menus/menus.hpp"
#include "menus/title_pictures.hpp"

#include "chimp/modes/daily.hpp"
#include "chimp/modes/pack_progress.hpp"

#include <fmt/format.h>

#include <utility>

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
    TitleLayout layout;
    Rect area = env.is_tall() ? menu_area(env, {560, 1000}, 80) : menu_area(env, {1140, 640}, 28);
    if (env.is_tall()) {
        const float height =
            env.is_narrow() ? std::min(0.56F * area.height, 440 * scale) : 470 * scale;
        layout.menu = cut_bottom(area, height, 22 * scale);
    } else if (env.is_low()) {
        layout.menu = cut_right(area, 0.54F * area.width, 12 * scale);
    } else {
        const Rect column = cut_right(area, area.width * 0.5F, area.width * 0.04F);
        const float tiles = std::min(0.72F * column.width, 420 * scale);
        layout.menu = centred(column.centre(), {column.width, 110 * scale + tiles});
    }
    layout.name_font_size = std::min(area.width * 0.136F, area.height * 0.15F);
    const float height = area.width * Juggler::height_per_width + layout.name_font_size * 1.8F;
    layout.juggler = centred(area.centre(), {area.width, std::min(area.height, height)});
    layout.motto = cut_bottom(layout.juggler, layout.name_font_size * 0.5F);
    layout.name = cut_bottom(layout.juggler, layout.name_font_size * 1.3F);
    return layout;
}

/// A button with a picture, and a caption under it.
struct TitleTile {
    std::string name;
    std::string caption;
    Handler press;
    std::function<void(View&, Rect)> add_picture;
};

void add_tile(Page& page, Rect box, const TitleTile& tile) {
    const float scale = page.env.scale();
    page.button({tile.name, box}, tile.press);
    const bool is_compact = page.env.is_compact();
    Rect picture = box.inset((is_compact ? 6.0F : 8.0F) * scale);
    page.add(Label{cut_bottom(picture, (is_compact ? 28.0F : 38.0F) * scale, 2 * scale),
                   tile.caption, (is_compact ? 20.0F : 24.0F) * scale});
    page.add(Panel{picture, Surface::well, 10 * scale});
    tile.add_picture(page.view, picture);
}

/// The button takes as much of the row as the player's name needs.
void add_player_button(Page& page, Rect row) {
    const float font_size = 0.42F * row.height;
    const float around_name = 1.3F * row.height;
    // In a narrow window, the name takes the icon's room and shrinks before it is cut short.
    const float room =
        page.env.is_narrow() ? 1.4F * (row.width - 0.6F * row.height) : row.width - around_name;
    const std::string name = elided(page.env, page.view.player, font_size, room);
    const float wanted =
        (page.env.text_width(name, font_size) + around_name) * page.env.text_growth();
    const float width = std::min(row.width, wanted);
    page.button({"players", cut_left(row, width), name, Icon::person}, opening(PlayersMenu{}),
                page.env.tr("Players"));
}

void add_top_row(Page& page) {
    const float gap = 8 * page.env.scale();
    Rect row = header_row(page);
    const float margin = side_margin(page.env);
    row = {margin, row.y, row.right() - margin, row.height};
    const bool can_quit = !page.env.platform.is_browser();
    const int count = can_quit ? 4 : 3;
    const Rect corner = cut_right(row, static_cast<float>(count) * (row.height + gap) - gap, gap);
    const auto slot = [&](int index) { return grid_box(corner, count, 1, gap, index); };
    const i18n::Translator& tr = page.env.tr;
    add_player_button(page, row);
    page.button({"progress", slot(0), "", Icon::medal}, opening(ProgressMenu{}),
                tr("What you have done"));
    page.button({"how_to_play", slot(1), "", Icon::question}, opening(HowToPlay{}),
                tr("How to play"));
    page.button({"settings", slot(2), "", Icon::gear}, opening(SettingsMenu{}), tr("Settings"));
    if (can_quit) {
        page.button({"quit", slot(3), "", Icon::power}, asking_for(Quit{}), tr("Quit"));
    }
}

class TitleScreen final : public Screen {
public:
    TitleScreen(Host host, const modes::Profile& profile)
        : Screen(host), profile_(profile), juggler_(env(), cues()) {}

    void shown() override {
        const modes::PackProgress campaign = modes::campaign_progress(profile_);
        resume_caption_ = modes::continue_target(profile_).caption;
        scene_ = current_scene(campaign, profile_.progress);
        const std::size_t current = campaign.current(profile_.progress.bookmark());
        level_number_ = campaign.levels.empty() ? "1" : campaign.levels[current].place.number;
        solved_text_ =
            fmt::format("{} / {}", campaign.solved_in(campaign.all()), campaign.levels.size());
        solved_days_ = modes::solved_days(profile_.progress, modes::GameKind::colours);
        // The throw greets a player who comes back. At launch it would add a third to the work.
        if (std::exchange(was_shown_, true)) {
            juggler_.throw_balls();
        }
    }

    std::optional<Scene> scene() const override { return scene_; }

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
        // The motto may grow as far as the plate's edges, but the name is large enough already.
        motto = centred(motto.centre(), {plate.width, motto.height});
        name = centred(name.centre(), {name.width, name_font_size});
        page.add(Label{motto, tr("Roll, squash, mix. Take your time."),
                       std::max(name_font_size * 0.29F, 17 * env().scale()), Tone::dim});
        const Rect first_word = cut_left(name, name.width / 2, name_font_size * 0.3F);
        // The name of the game is not translated.
        page.add(Label{first_word, "Cheery", name_font_size, Tone::accent, Align::right});
        page.add(Label{name, "Chimp", name_font_size, Tone::cream, Align::left});
        juggler_.lay_out(page, juggler);
        add_play_button(page, cut_top(menu, (env().is_compact() ? 80.0F : 108.0F) * env().scale(),
                                      spacing(env(), 20)));
        add_tiles(page, menu);
        add_top_row(page);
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

    void add_play_button(Page& page, Rect box) const {
        const bool has_played = profile_.progress.bookmark().has_value();
        page.button({.name = "continue",
                     .box = box,
                     .text = has_played ? tr("Continue") : tr("Play"),
                     .icon = Icon::play,
                     .emphasis = Emphasis::primary,
                     .key = elided(env(), resume_caption_, 18 * env().scale(), 0.8F * box.width),
                     .is_stacked = true},
                    calling(&TitleScreen::resume));
    }

    std::vector<TitleTile> tiles() const {
        const auto map = [this](View& view, Rect box) {
            add_map_picture(view, box, scene_, level_number_, solved_text_);
        };
        const auto calendar = [this](View& view, Rect box) {
            add_daily_picture(view, box, profile_.today(), daily_status());
        };
        std::vector<TitleTile> all{
            {"levels", tr("Levels"), opening(modes::PackMenu{profile_.campaign->folder}), map},
            {"daily", tr("Daily"), opening(modes::DailyMenu{}), calendar}};
        for (const modes::Mode& mode : modes::all_modes()) {
            if (const std::optional<modes::TitleButton>& game = mode.button) {
                all.push_back(
                    {game->name, tr(game->caption), calling(&TitleScreen::open_mode, *game),
                     game->game == modes::GameKind::sort ? add_sort_picture : add_endless_picture});
            }
        }
        all.push_back({"editor", tr("Editor"), opening(EditLevel{}), add_editor_picture});
        all.push_back({"library", tr("Library"), opening(LibraryMenu{}), add_library_picture});
        return all;
    }

    void add_tiles(Page& page, Rect area) const {
        constexpr int rows = 2;
        const std::vector<TitleTile> all = tiles();
        const int columns = (static_cast<int>(all.size()) + rows - 1) / rows;
        int slot = 0;
        for (const TitleTile& tile : all) {
            add_tile(page, grid_box(area, columns, rows, spacing(env(), 12), slot++), tile);
        }
    }

    const modes::Profile& profile_;
    Juggler juggler_;
    std::string resume_caption_;
    std::string solved_text_;
    std::string level_number_;
    Scene scene_ = Scene::forest;
    std::set<deal::Date> solved_days_;
    bool was_shown_ = false;
};

} // namespace

std::unique_ptr<Screen> make_title(Host host, const modes::Profile& profile) {
    return std::make_unique<TitleScreen>(host, profile);
}

} // namespace chimp::ui
