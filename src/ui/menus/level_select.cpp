#include "kit/editing.hpp"
#include "kit/paged_screen.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"
#include "menus/pack_refresh.hpp"

#include "chimp/files/path.hpp"
#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {
namespace {

constexpr float banana_total_width = 80;
constexpr float solved_total_width = 132;

PageGrid level_grid(const Environment& env) {
    if (env.is_compact()) {
        return env.is_low() ? PageGrid{4, 2} : PageGrid{2, 4};
    }
    return env.is_tall() ? PageGrid{3, 5} : PageGrid{5, 3};
}

class LevelSelectScreen final : public PagedScreen {
public:
    LevelSelectScreen(Host host, const modes::Profile& profile, const session::Wake& wake,
                      modes::PackProgress pack, bool picks_for_editor)
        : PagedScreen(host, level_grid), profile_(profile), pack_(std::move(pack)),
          refresh_(profile, wake), picks_for_editor_(picks_for_editor) {}

    void shown() override {
        pack_.update_from_save(profile_);
        sync_with_pack();
        refresh_.start(pack_);
    }

    void covered() override { refresh_.stop(); }

    void advance() override {
        if (std::optional<modes::PackProgress> fresh = refresh_.take()) {
            pack_ = std::move(*fresh);
            sync_with_pack();
        }
    }

    /// Left and Right turn the page when the focus is at its edge.
    bool act(Command command) override {
        const std::optional<Direction> way = direction_of(command.action);
        const auto card = level_for_button(focus(), first(), end());
        if (!way || !is_horizontal(*way) || !card) {
            return false;
        }
        const std::size_t last_column = static_cast<std::size_t>(grid().columns) - 1;
        const std::size_t slot = *card - first();
        const std::size_t column = slot % (last_column + 1);
        if (column != (*way == Direction::left ? 0 : last_column) || !turn_page(dx(*way))) {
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
        add_header(page, {picks_for_editor_ ? tr("Open a level") : pack_.title, "", pack_.author},
                   (banana_total_width + solved_total_width) * scale);
        Rect area = area_under_byline(env(), tall ? Size{760, 1200} : Size{1224, 700});
        const Rect footer = cut_bottom(area, button_side * scale, spacing(env(), 16));
        for (std::size_t i = first(); i < end(); ++i) {
            add_card(page, item_box(area, spacing(env(), 14), i), i);
        }
        if (pack_.levels.empty()) {
            add_empty_message(page, area);
        } else {
            add_totals(page);
        }
        add_page_buttons(page, footer.centre());
        add_footer_buttons(page, footer);
        page.prefer(level_button_name(first()));
    }

private:
    void sync_with_pack() {
        set_count(pack_.levels.size());
        if (std::exchange(reported_problems_, pack_.problems) != pack_.problems &&
            !pack_.levels.empty()) {
            cues().notices.add_first_few(pack_.problems);
        }
        const std::optional<files::Bookmark> bookmark = profile_.progress.bookmark();
        const bool needs_new_focus =
            std::exchange(last_bookmark_, bookmark) != bookmark || focus().empty();
        if (needs_new_focus && !pack_.levels.empty()) {
            const auto played = bookmark ? pack_.find(*bookmark) : std::nullopt;
            focus_card(played.value_or(pack_.next_to_play().value_or(0)));
        }
    }

    /// Closes this menu, and replaces the editor beneath it.
    void replace_editor(const ScreenName& next) {
        requests().close();
        requests().replace(next);
    }

    void browse() {
        const auto open = [this](const std::filesystem::path& file) {
            replace_editor(
                editing(files::open_source(files::to_text(file), files::InputChannel::named)));
        };
        requests().open(Browse{.title = tr("Open a level"), .chosen = open});
    }

    void focus_card(std::size_t index) {
        turn_to(index);
        set_focus(level_button_name(index));
    }

    void choose_level(std::size_t index) {
        if (picks_for_editor_) {
            replace_editor(EditLevel{files::to_path(pack_.levels[index].bookmark.path)});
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
        page.button({.name = level_button_name(index),
                     .box = card,
                     .emphasis = level.open ? Emphasis::plain : Emphasis::bare},
                    calling(&LevelSelectScreen::choose_level, index));
        Rect inside = card.inset(spacing(env(), 12));
        const Badge badge = level_badge(tr, level);
        const bool wraps = env().text_width(badge.text, 16 * scale) > inside.width - 24 * scale;
        add_badge(page, cut_bottom(inside, text_room(env(), wraps ? 38 : 21, card.height / 7)),
                  badge, 16 * scale, wraps ? 2 : 1);
        page.add(Label{.box = cut_bottom(inside, text_room(env(), 26, card.height / 6), 4 * scale),
                       .text = level.name_in(tr.language()),
                       .size = 19 * scale,
                       .tone = level.open ? Tone::cream : Tone::dim,
                       .align = Align::left,
                       .lead = level.place.number});
        if (level.reading.draft) {
            page.add(Thumbnail{.puzzle = level.reading.draft->puzzle,
                               .box = inside,
                               .dimmed = !level.open || level.is_broken()});
        } else {
            page.add(Symbol{Icon::question, inside.centre(), inside.height * 0.6F, Tone::dim});
        }
    }

    void add_totals(Page& page) const {
        const float scale = env().scale();
        Rect row = header_row(page);
        row.x += 8 * scale;
        const std::string solved =
            fmt::format("{} / {}", pack_.solved_in(pack_.all()), pack_.levels.size());
        add_badge(page, cut_right(row, banana_total_width * scale),
                  {Icon::banana, Tone::accent, std::to_string(pack_.bananas_in(pack_.all()))},
                  22 * scale);
        add_badge(page, cut_right(row, solved_total_width * scale),
                  {Icon::tick, Tone::cream, solved}, 22 * scale);
    }

    void add_empty_message(Page& page, Rect area) const {
        std::string reason = tr("A pack is a folder of .json level files, and this one has none.");
        if (!pack_.error.empty()) {
            reason = tr("The folder of levels: {}.", pack_.error);
        } else if (!pack_.problems.empty()) {
            reason = pack_.problems.front();
        } else if (pack_.is_my_levels) {
            reason = tr("Levels that you save in the editor are kept here.");
        }
        add_empty_list_chimp(page, area, tr("No levels here yet"), reason);
    }

    void add_footer_buttons(Page& page, Rect footer) const {
        const float beside_pages = (footer.width - page_buttons_width()) / 2 - 8 * env().scale();
        const Rect left = cut_left(footer, std::min(180 * env().text_scale(), beside_pages));
        if (picks_for_editor_) {
            page.button({"browse", left, tr("Elsewhere"), Icon::folder},
                        calling(&LevelSelectScreen::browse));
        } else if (pack_.is_my_levels) {
            page.button({"editor", left, tr("Editor"), Icon::pencil}, opening(EditLevel{}));
            page.button({"paste", cut_right(footer, left.width), tr("Paste code"), Icon::paste},
                        asking_for(AskClipboard{}));
        } else if (!pack_.is_campaign && pack_.error.empty()) {
            page.button({"edit_pack", left, tr("Edit pack"), Icon::pencil},
                        opening(EditPack{pack_.folder}));
        }
    }

    const modes::Profile& profile_;
    modes::PackProgress pack_;
    PackRefresh refresh_;
    bool picks_for_editor_;
    std::vector<std::string> reported_problems_;
    std::optional<files::Bookmark> last_bookmark_;
};

} // namespace

std::unique_ptr<Screen> make_level_select(Host host, const modes::Profile& profile,
                                          const session::Wake& wake, modes::PackProgress pack,
                                          bool picks_for_editor) {
    return std::make_unique<LevelSelectScreen>(host, profile, wake, std::move(pack),
                                               picks_for_editor);
}

} // namespace chimp::ui
