#include "kit/editing.hpp"
#include "kit/paged_screen.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"
#include "menus/pack_refresh.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {
namespace {

constexpr int cards_long_way = 5;
constexpr int cards_short_way = 3;
constexpr std::size_t cards_a_page = std::size_t{cards_long_way} * cards_short_way;

class LevelSelect final : public PagedScreen {
public:
    LevelSelect(Host host, const modes::Profile& profile, const session::Wake& wake,
                modes::PackProgress pack, bool picks)
        : PagedScreen(host, cards_a_page), profile_(profile), pack_(std::move(pack)),
          refresh_(profile, wake), picks_(picks) {}

    void shown() override {
        pack_.follow(profile_);
        follow_pack();
        refresh_.start(pack_);
    }

    void covered() override { refresh_.stop(); }

    void advance() override {
        if (std::optional<modes::PackProgress> fresh = refresh_.take()) {
            pack_ = std::move(*fresh);
            follow_pack();
        }
    }

    /// Left and right run on over the edge of a page.
    bool act(Command command) override {
        const std::optional<Direction> way = direction_of(command.action);
        const auto card = level_of_button(focus(), first(), end());
        if (!way || !is_horizontal(*way) || !card) {
            return false;
        }
        const std::size_t last_column = static_cast<std::size_t>(columns()) - 1;
        const std::size_t slot = *card - first();
        const std::size_t column = slot % (last_column + 1);
        if (column != (*way == Direction::left ? 0 : last_column) || !turn(dx(*way))) {
            return false;
        }
        focus_card(std::min(first() + slot - column + (last_column - column), end() - 1));
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "levels";
        page.view.reading = refresh_.is_reading();
        const float scale = env().scale();
        const bool tall = env().is_tall();
        add_header(page, files::shortened(picks_ ? "Open a level" : pack_.title, tall ? 16 : 30));
        add_byline(page, pack_.author);
        Rect area = menu_area(env(), tall ? Size{760, 1200} : Size{1224, 700});
        const Rect foot = cut_bottom(area, 52 * scale, 16 * scale);
        for (std::size_t i = first(); i < end(); ++i) {
            const int slot = static_cast<int>(i - first());
            const int rows = static_cast<int>(cards_a_page) / columns();
            add_card(page, grid_box(area, columns(), rows, 14 * scale, slot), i);
        }
        if (pack_.levels.empty()) {
            add_emptiness(page, area);
        } else {
            add_tally(page);
        }
        add_page_buttons(page, foot.centre());
        if (picks_) {
            page.button({"browse", Rect{foot.x, foot.y, 180 * scale, foot.height}, "Elsewhere",
                         Icon::folder},
                        calling(&LevelSelect::browse));
        } else if (pack_.is_my_levels) {
            add_own_buttons(page, foot);
        } else if (!pack_.is_journey && pack_.error.empty()) {
            page.button({"edit_pack", Rect{foot.x, foot.y, 180 * scale, foot.height}, "Edit pack",
                         Icon::pencil},
                        opening(EditPack{pack_.folder}));
        }
        page.prefer(level_button(first()));
    }

private:
    void follow_pack() {
        set_count(pack_.levels.size());
        if (std::exchange(told_, pack_.problems) != pack_.problems && !pack_.levels.empty()) {
            cues().notices.add_first_few(pack_.problems);
        }
        const std::optional<files::Bookmark> bookmark = profile_.progress.bookmark();
        const bool moved_on =
            std::exchange(last_bookmark_, bookmark) != bookmark || focus().empty();
        if (moved_on && !pack_.levels.empty()) {
            const auto played = bookmark ? pack_.find(*bookmark) : std::nullopt;
            focus_card(played.value_or(pack_.next_to_play().value_or(0)));
        }
    }

    void edit_in_place_of_editor(const ScreenName& next) {
        requests().close();
        requests().replace(next);
    }

    void browse() {
        const auto open = [this](const std::filesystem::path& file) {
            edit_in_place_of_editor(
                editing(files::open_source(files::to_text(file), files::Arrival::named)));
        };
        requests().open(Browse{.title = "Open a level", .chosen = open});
    }

    int columns() const { return env().is_tall() ? cards_short_way : cards_long_way; }

    void focus_card(std::size_t index) {
        turn_to(index);
        set_focus(level_button(index));
    }

    void choose(std::size_t index) {
        if (picks_) {
            edit_in_place_of_editor(EditLevel{files::to_path(pack_.levels[index].bookmark.path)});
        } else {
            play_level(*this, pack_, index);
        }
    }

    void add_card(Page& page, Rect card, std::size_t index) const {
        const modes::PackLevel& level = pack_.levels[index];
        const float scale = env().scale();
        if (!level.open) {
            page.add(Panel{card, Surface::well, 16 * scale});
        }
        page.button({.name = level_button(index),
                     .box = card,
                     .emphasis = level.open ? Emphasis::plain : Emphasis::bare},
                    calling(&LevelSelect::choose, index));
        Rect inside = card.inset(12 * scale);
        add_badge(page, cut_bottom(inside, 21 * scale), badge_of(level), 16 * scale);
        page.add(Label{.box = cut_bottom(inside, 26 * scale, 4 * scale),
                       .text = level.bookmark.name,
                       .size = 19 * scale,
                       .tone = level.open ? Tone::cream : Tone::dim,
                       .align = Align::left,
                       .lead = std::to_string(index + 1)});
        if (level.reading.draft) {
            page.add(Thumbnail{.puzzle = level.reading.draft->puzzle,
                               .box = inside,
                               .dimmed = !level.open || level.is_broken()});
        } else {
            page.add(Symbol{Icon::question, inside.centre(), inside.height * 0.6F, Tone::dim});
        }
    }

    void add_tally(Page& page) const {
        const float scale = env().scale();
        Rect row = header_row(env());
        row.x += 8 * scale;
        const std::string solved = fmt::format("{} / {}", pack_.solved(), pack_.levels.size());
        add_badge(page, cut_right(row, 80 * scale),
                  {Icon::banana, Tone::accent, std::to_string(pack_.bananas())}, 22 * scale);
        add_badge(page, cut_right(row, 132 * scale), {Icon::tick, Tone::cream, solved}, 22 * scale);
    }

    void add_emptiness(Page& page, Rect area) const {
        std::string why = "A pack is a folder of .json level files, and this one has none.";
        if (!pack_.error.empty()) {
            why = fmt::format("The folder of levels: {}.", pack_.error);
        } else if (!pack_.problems.empty()) {
            why = pack_.problems.front();
        } else if (pack_.is_my_levels) {
            why = "Levels that you save in the editor are kept here.";
        }
        add_musing_chimp(page, area, "No levels here yet", why);
    }

    void add_own_buttons(Page& page, Rect foot) const {
        const float width = 180 * env().scale();
        page.button({"editor", cut_left(foot, width), "Editor", Icon::pencil},
                    opening(EditLevel{}));
        page.button({"paste", cut_right(foot, width), "Paste code", Icon::paste},
                    asking_for(AskClipboard{}));
    }

    const modes::Profile& profile_;
    modes::PackProgress pack_;
    PackRefresh refresh_;
    bool picks_;
    std::vector<std::string> told_; ///< The problems that the player has been told of.
    std::optional<files::Bookmark> last_bookmark_;
};

} // namespace

std::unique_ptr<Screen> make_level_select(Host host, const modes::Profile& profile,
                                          const session::Wake& wake, modes::PackProgress pack,
                                          bool picks) {
    return std::make_unique<LevelSelect>(host, profile, wake, std::move(pack), picks);
}

} // namespace chimp::ui
