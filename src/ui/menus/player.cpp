#include "kit/parts.hpp"
#include "kit/question.hpp"
#include "menus/menus.hpp"
#include "menus/player_parts.hpp"

namespace chimp::ui {
namespace {

class PlayerScreen final : public Screen {
public:
    PlayerScreen(Host host, files::Household& household, files::PlayerId id)
        : Screen(host), household_(household), id_(id) {}

    void shown() override { read_card(); }

    bool act(Command command) override { return dismiss_on_back(question_, command); }

    void lay_out(Page& page) const override {
        page.view.screen = "player";
        const float scale = env().scale();
        const float gap = 24 * scale;
        add_header(page, tr("Player"));
        Rect area = menu_area(env(), env().is_tall() ? Size{480, 760} : Size{820, 380});
        const Rect card = env().is_tall() ? cut_top(area, 0.46F * area.height, gap)
                                          : cut_left(area, 0.42F * area.width, gap);
        page.add(Panel{card, Surface::well, 22 * scale});
        add_player_card(page, card.inset(18 * scale), card_, Mood::pleased);
        add_buttons(page, area);
        page.prefer("rename");
        if (question_) {
            add_question(page, *question_, calling(&PlayerScreen::dismiss_question));
        }
    }

private:
    void read_card() {
        const files::Player* const player = household_.roster().find(id_);
        if (player == nullptr || player->is_removed) {
            requests().close();
        } else {
            card_ = card_of(household_, *player);
        }
    }

    void finish(const files::Refusal& refusal, const std::string& done) {
        tell_outcome(cues(), refusal, done);
        read_card();
    }

    void ask_for_name() {
        const auto rename = [this](const std::string& name) {
            tell_outcome(cues(), household_.rename(id_, name));
        };
        requests().open(name_form(tr, tr("Rename"), card_.name, rename));
    }

    void browse_for_export() {
        const auto write = [this](const std::filesystem::path& file) {
            tell_outcome(cues(), household_.export_to(id_, file),
                         tr("Saved as {}", env().shown_path(file)));
        };
        requests().open(Browse{.title = tr("Export a player"),
                               .save_name = files::to_text(files::json_file_name(card_.name)),
                               .chosen = write});
    }

    void ask_to_start_again() {
        const auto start_again = [this] {
            finish(household_.start_again(id_), tr("{} starts from the beginning.", card_.name));
        };
        question_ =
            Question{tr("Start again?"),
                     tr("{} begins with no wins and no hat. You can undo this here at any time.",
                        card_.name),
                     {{"confirm", tr("Start again"), start_again}}};
    }

    void undo_start_again() {
        finish(household_.undo_start_again(id_),
               tr("The earlier wins are back, and the newer ones are kept."));
    }

    void ask_to_remove() {
        const auto remove = [this] {
            finish(household_.remove(id_), tr("{} was removed.", card_.name));
        };
        question_ = Question{
            tr("Remove this player?"),
            tr("{} leaves the list of players. You can bring them back from there at any time.",
               card_.name),
            {{"confirm", tr("Remove"), remove}}};
    }

    void dismiss_question() { question_.reset(); }

    void add_buttons(Page& page, Rect area) const {
        constexpr int rows = 5;
        int row = 0;
        const auto add = [&](const char* name, const std::string& text, Icon icon, bool enabled,
                             void (PlayerScreen::*press)()) {
            page.button({.name = name,
                         .box = grid_box(area, 1, rows, spacing(env(), 14), row++),
                         .text = text,
                         .icon = icon,
                         .enabled = enabled},
                        calling(press));
        };
        add("rename", tr("Rename"), Icon::pencil, true, &PlayerScreen::ask_for_name);
        add("export", tr.in_context("verb", "Export"), Icon::save, true,
            &PlayerScreen::browse_for_export);
        add("start_again", tr("Start again"), Icon::restart, true,
            &PlayerScreen::ask_to_start_again);
        add("undo_start_again", tr("Undo Start again"), Icon::undo,
            card_.player.has_started_again(), &PlayerScreen::undo_start_again);
        add("remove", tr("Remove"), Icon::cross, household_.roster().present().size() > 1,
            &PlayerScreen::ask_to_remove);
    }

    files::Household& household_;
    files::PlayerId id_;
    PlayerCard card_;
    std::optional<Question> question_;
};

} // namespace

std::unique_ptr<Screen> make_player(Host host, files::Household& household, PlayerMenu menu) {
    return std::make_unique<PlayerScreen>(host, household, menu.player);
}

} // namespace chimp::ui
