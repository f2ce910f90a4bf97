#include "kit/parts.hpp"
#include "own_board/own_board.hpp"
#include "own_board/painter_layout.hpp"
#include "own_board/position_parts.hpp"
#include "tubes/reading_notices.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/sort/tints.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

class BoardCheck final : public Screen {
public:
    BoardCheck(Host host, const CheckTubes& pasted)
        : Screen(host), reading_(sort::read_board(pasted.text)) {
        const sort::Reading by_columns = sort::read_board(pasted.text, {.upright = true});
        if (by_columns.board != reading_.board && by_columns.labels == reading_.labels) {
            swapped_ = by_columns.board;
        }
    }

    bool pasted(const std::string& text) override {
        const sort::Reading reading = sort::read_board(text);
        if (reading.fault) {
            cues().notices.remark(refusal_of(*reading.fault));
        } else {
            tell_warnings(cues().notices, reading);
            requests().replace(CheckTubes{text});
        }
        return true;
    }

    bool dropped(const std::string& path) override { return paste_file(*this, path); }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_check";
        page.view.own_board = facts_of(board(), {});
        add_header(page, "Is this your board?");
        const PainterLayout layout = painter_layout(env());
        add_rack(page.view, layout.rack);
        page.button(
            {"turn_over", layout.tubes_dial, "Turn over", Icon::turn, emphasis_if(is_turned_)},
            calling(&BoardCheck::toggle, &BoardCheck::is_turned_));
        page.button({"swap", layout.capacity_dial, "Swap rows and columns", Icon::mirror,
                     emphasis_if(is_swapped_), swapped_.has_value()},
                    calling(&BoardCheck::toggle, &BoardCheck::is_swapped_));
        const sort::Size size = size_of(board());
        add_standpoint(page, layout.standpoint,
                       {fmt::format("It has {} colours in {} tubes. Check that the top balls are "
                                    "those on top in your game.",
                                    size.colours, board().tube_count())});
        page.button({"yes", layout.onward, "Yes, solve it", Icon::tick, Emphasis::primary},
                    calling(&BoardCheck::accept));
        page.prefer("yes");
    }

private:
    static Emphasis emphasis_if(bool is_on) { return is_on ? Emphasis::selected : Emphasis::plain; }

    sort::Board board() const {
        const sort::Board read = is_swapped_ ? swapped_.value() : reading_.board.value();
        return sort::in_named_tints(is_turned_ ? upside_down(read) : read, reading_.labels);
    }

    void toggle(bool BoardCheck::*choice) { this->*choice = !(this->*choice); }
    void accept() { requests().go_on(PaintTubes{board()}); }

    void add_rack(View& view, Rect area) const {
        const Rack tubes = numbered_rack(env(), area, board());
        view.add(Panel{tubes.tray(), Surface::well, 26 * env().scale()});
        add_tubes(view, tubes, board());
        add_tube_numbers(view, tubes);
    }

    sort::Reading reading_;
    std::optional<sort::Board> swapped_; ///< With a tube in each column, if that is another board.
    bool is_swapped_ = false;
    bool is_turned_ = false;
};

} // namespace

std::unique_ptr<Screen> make_board_check(Host host, const CheckTubes& pasted) {
    return std::make_unique<BoardCheck>(host, pasted);
}

} // namespace chimp::ui
