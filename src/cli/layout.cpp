#include "layout.hpp"

#include "chimp/files/text.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace chimp::cli {
namespace {

constexpr std::size_t label_width = 14;
constexpr std::size_t list_width = 62;
constexpr std::size_t title_width = 78;

Ink ink_of(char sign) {
    constexpr std::array inks{Ink::red,    Ink::yellow, Ink::orange, Ink::blue,
                              Ink::purple, Ink::green,  Ink::mud};
    static_assert(inks.size() == colours.size());
    if (const std::optional<Colour> colour = colour_from_letter(sign)) {
        return inks[bits(*colour) - 1];
    }
    return sign == '~' ? Ink::cyan : sign == '.' ? Ink::faint : Ink::bold;
}

/// Brackets take the colour of the letter between them.
std::string inked_row(const Console& console, std::string_view row) {
    std::string inked;
    while (!row.empty()) {
        const bool bracket = row.front() == '(' || row.front() == '[';
        const std::string_view part = row.substr(0, bracket ? 3 : 1);
        inked += part == " " ? " " : console.inked(ink_of(part[bracket ? 1 : 0]), part);
        row.remove_prefix(part.size());
    }
    return inked;
}

/// Each column's letter, over where its cells begin.
std::string column_letters(std::string_view first_row) {
    std::string letters;
    int x = 0;
    for (std::size_t at = 0; at < first_row.size(); ++at) {
        if (first_row[at] != ' ' && (at == 0 || first_row[at - 1] == ' ')) {
            letters.resize(at, ' ');
            letters += name(Cell{x++, 0}).front();
        }
    }
    return letters;
}

std::string padding(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, files::length(text)), ' ');
}

} // namespace

void say_heading(Console& console, std::string_view title, std::string_view note) {
    console.new_paragraph();
    console.say(console.inked(Ink::bold, files::printable(files::shortened(title, title_width))) +
                (note.empty() ? "" : "  " + console.inked(Ink::faint, files::printable(note))));
}

void say_board(Console& console, const Board& board, const Position& position) {
    const std::vector<std::string> rows = picture(board, position);
    console.say();
    console.say("      " + console.inked(Ink::faint, column_letters(rows.front())));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        console.say(console.inked(Ink::faint, flush_right(std::to_string(y + 1), 4)) + "  " +
                    inked_row(console, rows[y]));
    }
    console.say();
}

void say_fact(Console& console, std::string_view label, std::string_view value) {
    console.say("  " + flush_left(label, label_width) + std::string(value));
}

void say_list(Console& console, std::string_view label, const std::vector<std::string>& items,
              std::string_view if_empty) {
    std::string line;
    for (const std::string& item : items) {
        if (!line.empty() && line.size() + item.size() >= list_width) {
            say_fact(console, label, line + ',');
            label = {};
            line.clear();
        }
        line += line.empty() ? "" : ", ";
        line += item;
    }
    say_fact(console, label, items.empty() ? if_empty : line);
}

std::string flush_left(std::string_view text, std::size_t width) {
    return std::string(text) + padding(text, width);
}

std::string flush_right(std::string_view text, std::size_t width) {
    return padding(text, width) + std::string(text);
}

std::string decimal(double number, int places) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << number;
    return text.str();
}

std::string percent(double share) {
    const long whole = std::lround(share * 100);
    return std::to_string(share > 0 && share < 1 ? std::clamp(whole, 1L, 99L) : whole) + '%';
}

std::string part_of(std::size_t part, std::size_t whole) {
    return files::with_commas(part) + " (" +
           percent(static_cast<double>(part) / static_cast<double>(whole)) + ')';
}

} // namespace chimp::cli
