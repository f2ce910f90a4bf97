#include "kit/paged_screen.hpp"
#include "kit/question.hpp"
#include "menus/menus.hpp"
#include "menus/player_parts.hpp"

namespace chimp::ui {
namespace {

PageGrid player_grid(const Environment& env) {
    if (env.is_compact()) {
        return env.is_low() ? PageGrid{4, 1} : PageGrid{2, 2};
    }
    return env.is_tall() ? PageGrid{2, 3} : PageGrid{3, 2};
}

/// Lists the players to choose from, or those who were removed and can be brought back.
class PlayersScreen final : public PagedScreen {
public:
    PlayersScreen(Host host, files::Household& household, const PlayersMenu& menu)
        : PagedScreen(host, player_grid), household_(household),
          shows_removed_(menu.shows_removed) {
        household_.refresh();
        turn_to(index_of_current());
        if (!menu.file_to_import.empty()) {
            offer_import(menu.file_to_import);
        }
    }

    void shown() override { list_players(); }

    bool act(Command command) override { return dismiss_on_back(question_, command); }

    void lay_out(Page& page) const override {
        page.view.screen = shows_removed_ ? "removed_players" : "players";
        add_header(page, shows_removed_ ? tr("Removed players") : tr("Who is playing?"));
        Rect area = menu_area(env(), env().is_tall() ? Size{580, 900} : Size{900, 672});
        if (!shows_removed_) {
            add_footer(page, cut_bottom(area, button_height(env(), 56), spacing(env(), 14)));
        }
        if (pages() > 1) {
            cut_page_buttons(page, area, 12);
        }
        add_cards(page, area);
        page.prefer(button_name("player", std::max(first(), index_of_current())));
        if (question_) {
            add_question(page, *question_, calling(&PlayersScreen::dismiss_question));
        }
    }

private:
    static std::string button_name(std::string_view kind, std::size_t index) {
        return fmt::format("{}_{}", kind, index + 1);
    }

    bool is_current(const PlayerCard& card) const {
        return card.player.id() == household_.current().id();
    }

    std::vector<files::Player> listed() const {
        return shows_removed_ ? household_.roster().removed() : household_.roster().present();
    }

    std::size_t index_of_current() const {
        const std::vector<files::Player> all = listed();
        const auto found = std::ranges::find(all, household_.current().id(), &files::Player::id);
        return found == all.end() ? 0 : static_cast<std::size_t>(found - all.begin());
    }

    /// This reads every listed player's save.
    void list_players() {
        household_.refresh();
        cards_.clear();
        for (const files::Player& player : listed()) {
            cards_.push_back(card_of(household_, player));
        }
        set_count(cards_.size());
    }

    /// After a refusal the list stays, and shows what another window may have changed.
    void close_unless(const files::Refusal& refusal, const std::string& done = "") {
        if (tell_outcome(cues(), refusal, done)) {
            requests().close();
        } else {
            list_players();
        }
    }

    void choose(std::size_t index) {
        const PlayerCard card = cards_.at(index);
        if (shows_removed_) {
            close_unless(household_.bring_back(card.player.id()), tr("{} is back.", card.name));
        } else {
            close_unless(household_.play_as(card.player.id()));
        }
    }

    /// Asks again after a name that cannot be used, so that nothing else need be chosen again.
    void ask_for_new_player(const std::string& name, const files::Save& progress) {
        const auto add = [this, progress](const std::string& typed) {
            if (tell_outcome(cues(), household_.add(typed, progress))) {
                requests().close();
            } else {
                ask_for_new_player(typed, progress);
            }
        };
        requests().open(name_form(tr, tr("New player"), name, add));
    }

    void browse_for_import() {
        requests().open(Browse{.title = tr("Import a player"),
                               .chosen = std::bind_front(&PlayersScreen::offer_import, this)});
    }

    void offer_import(const std::filesystem::path& path) {
        const files::PlayerFileReading reading = files::read_player_file(path, tr);
        if (!reading.player) {
            cues().notices.remark(reading.error);
            return;
        }
        const files::PlayerFile file = *reading.player;
        const std::optional<files::Player> namesake = household_.named(file.name);
        const files::Player target = namesake.value_or(household_.current());
        std::vector<Choice> choices{
            {"merge", tr("Add the wins"), [this, target, file] { import_into(target, file); }},
            {"import_as_new", tr("New player"),
             [this, file] { ask_for_new_player(file.name, file.save); }}};
        // Wins cannot be taken out again, so they are not first offered to someone else.
        const bool is_unclaimed =
            target.name.empty() && household_.progress().save().results.empty();
        if (!namesake && !is_unclaimed) {
            std::swap(choices[0], choices[1]);
        }
        question_ = Question{
            file.name.empty() ? tr("Import this player?") : tr("Import {}?", file.name),
            tr.plural("The file holds {} win. Add it to the wins of {}, or make a new player.",
                      "The file holds {} wins. Add them to the wins of {}, or make a new player.",
                      file.save.results.size(), household_.name_of(target)),
            std::move(choices)};
    }

    void import_into(const files::Player& target, const files::PlayerFile& file) {
        tell_outcome(cues(), household_.import_into(target.id(), file), tr("The wins were added."));
        list_players();
    }

    void dismiss_question() { question_.reset(); }

    void add_footer(Page& page, Rect row) const {
        const int count = household_.roster().removed().empty() ? 2 : 3;
        row = centred(
            row.centre(),
            {std::min(row.width, 260 * env().scale() * static_cast<float>(count)), row.height});
        const auto slot = [&](int index) {
            return grid_box(row, count, 1, spacing(env(), 12), index);
        };
        page.button({"new_player", slot(0), tr("New player"), Icon::plus},
                    calling(&PlayersScreen::ask_for_new_player, "", files::Save{}));
        page.button({"import", slot(1), tr.in_context("verb", "Import"), Icon::folder},
                    calling(&PlayersScreen::browse_for_import));
        if (count == 3) {
            page.button({"removed", slot(2), tr.in_context("players", "Removed"), Icon::undo},
                        opening(PlayersMenu{.shows_removed = true}));
        }
    }

    /// A few cards stand in the middle, and are a little larger than those of a full page.
    void add_cards(Page& page, Rect area) const {
        const float scale = env().scale();
        const int count = static_cast<int>(std::min(cards_.size(), grid().places()));
        const int columns = std::clamp(count, 1, grid().columns);
        const int rows = std::max(1, (count + columns - 1) / columns);
        const Rect used =
            centred(area.centre(),
                    {std::min(area.width, 300 * env().text_scale() * static_cast<float>(columns)),
                     std::min(area.height, 380 * scale * static_cast<float>(rows))});
        for (std::size_t i = first(); i < end(); ++i) {
            add_card(
                page,
                grid_box(used, columns, rows, spacing(env(), 14), static_cast<int>(i - first())),
                i);
        }
    }

    void add_card(Page& page, Rect box, std::size_t index) const {
        const float scale = env().scale();
        const PlayerCard& card = cards_[index];
        const Rect below = cut_bottom(box, button_height(env(), 46), 8 * scale);
        page.button({button_name("player", index), box}, calling(&PlayersScreen::choose, index));
        const Mood mood = is_current(card) ? Mood::pleased : Mood::calm;
        add_player_card(page, box.inset(12 * scale), card, shows_removed_ ? Mood::dozing : mood);
        if (shows_removed_) {
            page.button({button_name("bring_back", index), below, tr("Bring back"), Icon::undo},
                        calling(&PlayersScreen::choose, index));
            return;
        }
        page.button({button_name("manage", index), below, tr.in_context("player", "Manage"),
                     Icon::gear, Emphasis::bare},
                    opening(PlayerMenu{card.player.id()}));
        if (is_current(card)) {
            const Rect badge =
                centred({box.right() - 28 * scale, box.y + 28 * scale}, {34 * scale, 34 * scale});
            page.add(Panel{badge, Surface::selection, badge.width / 2});
            page.add(Symbol{Icon::play, badge.centre(), 0.55F * badge.width, Tone::ink});
        }
    }

    files::Household& household_;
    bool shows_removed_;
    std::vector<PlayerCard> cards_;
    std::optional<Question> question_;
};

} // namespace

std::unique_ptr<Screen> make_players(Host host, files::Household& household,
                                     const PlayersMenu& menu) {
    return std::make_unique<PlayersScreen>(host, household, menu);
}

} // namespace chimp::ui
