#include "kit/labels.hpp"
#include "kit/parts.hpp"
#include "own_board/own_board.hpp"
#include "own_board/painter_layout.hpp"
#include "own_board/shared_parts.hpp"
#include "own_board/tint_palette.hpp"
#include "tubes/reading_notices.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/files/text.hpp"
#include "chimp/modes/colour_words.hpp"
#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"

namespace chimp::ui {
namespace {

/// The game's font has no emoji, so a label that is a coloured emoji becomes the colour's name.
sort::Labels without_emoji(const i18n::Translator& tr, sort::Labels labels) {
    for (std::string& text : labels) {
        const std::optional<int> tint = sort::tint_named(text);
        if (tint && !unicode::is_alphanumeric(unicode::code_points(text).front())) {
            text = tr(label(Tint{*tint}));
        }
    }
    return labels;
}

class BoardCheck final : public Screen {
public:
    BoardCheck(Host host, const CheckTubes& pasted)
        : Screen(host), reading_(sort::read_board(pasted.text)),
          tints_(sort::tints_for(modes::in_english(reading_.labels))) {
        const sort::ParsedBoard by_columns = sort::read_board(pasted.text, {.upright = true});
        if (by_columns.board != reading_.board && by_columns.labels == reading_.labels) {
            swapped_ = by_columns.board;
        }
    }

    bool pasted(const std::string& text) override {
        const sort::ParsedBoard reading = sort::read_board(text);
        if (reading.fault) {
            cues().notices.remark(refusal_of(tr, *reading.fault));
        } else {
            tell_warnings(tr, cues().notices, reading);
            requests().replace(CheckTubes{text});
        }
        return true;
    }

    bool act(Command command) override {
        const bool cancels = command.action == Action::back && chosen_;
        if (cancels) {
            give_tint(tints_[*chosen_]);
        }
        return cancels;
    }

    bool dropped(const std::string& path) override { return paste_file(*this, path); }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_check";
        page.view.own_board = own_board_facts(board(), {});
        const PainterLayout layout = painter_layout(env());
        page.header_width = layout.header_width;
        add_header(page, tr("Is this your board?"));
        add_rack(page.view, layout.rack);
        page.button(
            {"turn_over", layout.tubes_dial, tr("Turn over"), Icon::turn, emphasis_if(is_turned_)},
            calling(&BoardCheck::toggle, &BoardCheck::is_turned_));
        page.button({"swap", layout.capacity_dial, tr("Swap rows and columns"), Icon::mirror,
                     emphasis_if(is_swapped_), swapped_.has_value()},
                    calling(&BoardCheck::toggle, &BoardCheck::is_swapped_));
        add_colours(page, layout);
        page.button(
            {"yes", layout.main_buttons, tr("Yes, solve it"), Icon::tick, Emphasis::primary},
            calling(&BoardCheck::accept));
        page.prefer("yes");
    }

private:
    static Emphasis emphasis_if(bool is_on) { return is_on ? Emphasis::selected : Emphasis::plain; }

    sort::TubeBoard board() const {
        const sort::TubeBoard read = is_swapped_ ? swapped_.value() : reading_.board.value();
        return sort::in_tints(is_turned_ ? upside_down(read) : read, tints_);
    }

    void toggle(bool BoardCheck::*choice) { this->*choice = !(this->*choice); }

    void accept() {
        OwnLabels labels;
        for (std::size_t colour = 0; colour < tints_.size(); ++colour) {
            labels[sort::label(tints_[colour])] = reading_.labels[colour];
        }
        requests().go_on(PaintTubes{board(), labels});
    }

    void choose_label(int colour) {
        chosen_ = colour;
        set_focus(sort::tint_names()[tints_[colour]]);
    }

    /// Gives the chosen label this tint. If another label has it, the two swap tints.
    void give_tint(int tint) {
        const int colour = std::exchange(chosen_, std::nullopt).value();
        std::ranges::replace(tints_, tint, int{tints_[colour]});
        tints_[colour] = tint;
        set_focus(label_button_name(colour));
    }

    /// Lists the pasted labels with their balls or, once one is chosen, the tints that it may take.
    void add_colours(Page& page, const PainterLayout& layout) const {
        const sort::Labels labels = without_emoji(tr, reading_.labels);
        if (chosen_) {
            add_tint_choice(page, layout.palette, tints_[*chosen_],
                            calling(&BoardCheck::give_tint));
            add_painter_status(page, layout.status,
                               {tr("Choose the colour that this has in your game. Label: {}",
                                   files::in_quotes(labels[*chosen_]))});
            return;
        }
        add_label_legend(page, layout.palette, labels, tints_, calling(&BoardCheck::choose_label));
        add_painter_status(
            page, layout.status,
            {tr("Check the top balls against your game. Choose a label to change its colour.")});
    }

    void add_rack(View& view, Rect area) const {
        const Rack tubes = numbered_rack(env(), area, board());
        view.add(Panel{tubes.tray(), Surface::well, 26 * env().scale()});
        add_tubes(view, tubes, board());
        add_tube_numbers(view, tubes);
    }

    sort::ParsedBoard reading_;
    std::vector<int> tints_;                 ///< The tint that each pasted label is drawn in.
    std::optional<int> chosen_;              ///< The label whose tint is being changed.
    std::optional<sort::TubeBoard> swapped_; ///< The text read by columns, if that differs.
    bool is_swapped_ = false;
    bool is_turned_ = false;
};

} // namespace

std::unique_ptr<Screen> make_board_check(Host host, const CheckTubes& pasted) {
    return std::make_unique<BoardCheck>(host, pasted);
}

} // namespace chimp::ui
