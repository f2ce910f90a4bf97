#include "editor/findings_panel.hpp"

#include "board/cause_words.hpp"
#include "kit/parts.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

constexpr Seconds flicker_time = 0.15;

bool is_unwinnable(const edit::Findings& found) {
    return found.outlook && found.outlook->verdict == solve::Verdict::unwinnable;
}

std::string verdict_of(const edit::Findings& found) {
    if (!found.outlook) {
        return found.is_level ? "Solving…" : "Keep drawing";
    }
    if (found.outlook->at_most()) {
        return par_words(*found.outlook);
    }
    return is_unwinnable(found) ? "Cannot be won" : "Too big to solve";
}

/// Why the draft is no level yet, or why it has no par. Empty if neither.
std::string trouble_with(const edit::Findings& found) {
    if (!found.is_level) {
        std::string flaw = first_flaw(found.puzzle).value();
        flaw.front() = static_cast<char>(std::toupper(flaw.front()));
        return flaw + ".";
    }
    if (found.outlook && found.outlook->verdict == solve::Verdict::too_big) {
        return found.outlook->at_most()
                   ? "It can be won, but has too many positions to prove its par."
                   : "It has too many positions, and no win was found among them.";
    }
    if (!is_unwinnable(found)) {
        return "";
    }
    return found.cause ? unwinnable_sentence(*found.cause)
                       : "No order of moves fills every ring at once.";
}

std::vector<Cell> useless_cells(const edit::Findings& found) {
    return found.useless ? solve::cells_of(*found.useless) : std::vector<Cell>{};
}

struct Figure {
    std::string caption;
    std::string value;
};

std::vector<Figure> figures_of(const edit::Findings& found, const std::string& unknown) {
    std::vector<Figure> rows{{"Positions", unknown}, {"Lost", unknown}};
    if (found.positions) {
        rows[0].value = files::with_commas(*found.positions);
        rows[1].value = fmt::format("{}%", 100 * found.lost / *found.positions);
    }
    if (found.par()) {
        rows.push_back({"Useless", unknown});
        if (found.useless) {
            rows.back().value =
                found.useless->empty()
                    ? "none"
                    : fmt::format("{}, marked", files::counted(found.useless->size(), "piece"));
        }
        rows.push_back({"Needs", unknown});
        if (found.needs) {
            rows.back().value = found.needs->empty() ? "only rolls" : "click to pin";
        }
    }
    return rows;
}

/// How a pin's button looks in one of its states.
struct PinLook {
    Icon icon;
    Emphasis emphasis;
    const char* tip;
};

constexpr PinLook unpinned_look{Icon::none, Emphasis::plain, "Pin: it must stay needed"};
constexpr PinLook pinned_look{Icon::lock, Emphasis::selected, "Unpin"};
constexpr PinLook broken_look{Icon::cross, Emphasis::urgent, "Pinned, but no longer true"};
constexpr PinLook unproved_look{Icon::question, Emphasis::urgent, "Pinned, but too big to prove"};

PinLook look_of_pinned(solve::Technique need, const solve::PinCheck& check) {
    if (check.refuted.contains(need)) {
        return broken_look;
    }
    return std::ranges::count(check.unproved, need) > 0 ? unproved_look : pinned_look;
}

/// A technique that is needed or pinned, or the pinned answer.
struct PinButton {
    std::string name;
    PinLook look;
    Handler press;
};

std::vector<PinButton> pin_buttons(const edit::Findings& found,
                                   const HandlerOf<solve::Technique>& pin,
                                   const Handler& unpin_answer) {
    const solve::PinCheck check = found.pin_check.value_or(solve::PinCheck{});
    std::vector<PinButton> buttons;
    for (const solve::Technique technique : solve::techniques) {
        const auto is_in = [technique](const std::vector<solve::Technique>& list) {
            return std::ranges::count(list, technique) > 0;
        };
        if (is_in(found.pins.needs) || (found.needs && is_in(*found.needs))) {
            buttons.push_back(
                {std::string(name(technique)),
                 is_in(found.pins.needs) ? look_of_pinned(technique, check) : unpinned_look,
                 with(pin, technique)});
        }
    }
    if (!found.pins.answer.empty()) {
        buttons.push_back({"answer", check.answer_fails ? broken_look : pinned_look, unpin_answer});
    }
    return buttons;
}

void add_pin_buttons(Page& page, Rect box, const std::vector<PinButton>& buttons) {
    constexpr int columns = 3;
    const int rows = std::max(1, (static_cast<int>(buttons.size()) + columns - 1) / columns);
    box.height = std::min(box.height, static_cast<float>(rows) * 44 * page.env.scale());
    int slot = 0;
    for (const PinButton& one : buttons) {
        page.button({.name = "pin_" + one.name,
                     .box = grid_box(box, columns, rows, 5 * page.env.scale(), slot++),
                     .text = one.name,
                     .icon = one.look.icon,
                     .emphasis = one.look.emphasis},
                    one.press, one.look.tip);
    }
}

} // namespace

std::optional<std::string> first_flaw(const Puzzle& puzzle) {
    // The reader's advice on these two is about how to write them in a file.
    if (puzzle.start.empty()) {
        return "put a ball on the board";
    }
    if (puzzle.board.rings().empty()) {
        return "add a ring for a ball to reach";
    }
    const std::vector<std::string> flaws = files::flaws(puzzle);
    return flaws.empty() ? std::nullopt : std::optional(flaws.front());
}

std::string par_words(const solve::Outlook& outlook) {
    const std::optional<int> most = outlook.at_most();
    if (!most) {
        return "";
    }
    return most == outlook.at_least ? fmt::format("Par {}", *most)
                                    : fmt::format("Par {}-{}", outlook.at_least, *most);
}

void FindingsPanel::follow(const files::Level& level) {
    if (level.puzzle != findings().puzzle || level.pins != findings().pins) {
        before_ = on_show();
        changed_ = env_.now;
    }
    inspector_.follow(level.puzzle, level.pins);
}

const edit::Findings& FindingsPanel::on_show() const {
    return working() && env_.now < changed_ + flicker_time ? before_ : findings();
}

void FindingsPanel::show(Page& page, Rect box, const HandlerOf<solve::Technique>& pin,
                         const Handler& unpin_answer) const {
    const edit::Findings& found = on_show();
    const float scale = env_.scale();
    if (&found == &before_) {
        page.view.wake_at(changed_ + flicker_time);
    }
    page.add(Panel{box, Surface::well, 18 * scale});
    Rect inside = box.inset(16 * scale);
    page.add(Label{cut_top(inside, 42 * scale, 4 * scale), verdict_of(found), 32 * scale,
                   is_unwinnable(found) ? Tone::bad : Tone::accent, Align::left});
    const float row = std::min(inside.height / 7, 34 * scale);
    if (const std::string trouble = trouble_with(found); !trouble.empty()) {
        page.add(Label{cut_top(inside, 3 * row), trouble, 18 * scale, Tone::cream, Align::left, 3});
    }
    if (!found.outlook) {
        return;
    }
    for (const auto& [caption, value] : figures_of(found, working() ? "…" : "too big to tell")) {
        Rect line = cut_top(inside, row);
        page.add(Label{cut_left(line, 86 * scale), caption, 17 * scale, Tone::dim, Align::left});
        page.add(Label{line, value, 18 * scale, Tone::cream, Align::right});
    }
    add_pin_buttons(page, inside, pin_buttons(found, pin, unpin_answer));
}

void FindingsPanel::mark_useless(Page& page, Grid grid) const {
    for (const Cell cell : useless_cells(on_show())) {
        if (findings().puzzle.board.contains(cell)) {
            page.add(Highlight{grid.box(cell), Attention::useless});
        }
    }
}

void FindingsPanel::tell(EditorFacts& facts) const {
    const edit::Findings& found = findings();
    facts.verdict = verdict_of(found);
    facts.par = found.par();
    const bool is_finished = found.is_level && !working();
    if (found.needs || !is_finished) {
        facts.needs = names_of(found.needs.value_or(std::vector<solve::Technique>{}));
    }
    if (found.useless || !is_finished) {
        facts.useless = useless_cells(found);
    }
    facts.pinned = names_of(found.pins.needs);
    facts.answer = names_of(found.pins.answer);
    facts.positions = found.positions;
}

} // namespace chimp::ui
