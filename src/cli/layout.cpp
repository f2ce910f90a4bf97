#include "layout.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace chimp::cli {
namespace {

constexpr std::size_t list_width = 62;
constexpr std::size_t title_width = 78;

/// Tints and shades take the nearest of a terminal's 256 colours that shows on dark and on light.
Ink ink_of(Colour colour) {
    constexpr std::array hue_inks{Ink::red,    Ink::yellow, Ink::orange, Ink::blue,
                                  Ink::purple, Ink::green,  Ink::mud};
    // clang-format off
    constexpr auto palette_places = std::to_array<std::uint8_t>({
        252, 218, 222, 216, 117, 183, 121, 180,
        240, 124, 100, 130,  61,  90,  65,  94,
        245, 174, 143, 173,  67, 103, 108, 138});
    // clang-format on
    static_assert(hue_inks.size() + palette_places.size() == colours.size());
    return colour == hue(colour)
               ? hue_inks.at(bits(colour) - 1)
               : static_cast<Ink>(palette_places.at(bits(colour) - bits(Colour::white)));
}

/// How much of the row's start takes one ink: a ball, a ring or a filter, or else one sign.
std::size_t first_part_size(std::string_view row) {
    if (row.front() == '(' || row.front() == '[') {
        return row.find_first_of(")]") + 1;
    }
    return colour_from_letter(row.front()) ? row.find_first_of(" (") : 1;
}

Ink ink_of(std::string_view part) {
    const bool is_bracketed = part.front() == '(' || part.front() == '[';
    if (const auto colour =
            colour_from_letters(is_bracketed ? part.substr(1, part.size() - 2) : part)) {
        return ink_of(*colour);
    }
    return part == "~" ? Ink::cyan : part == "." ? Ink::faint : Ink::bold;
}

std::string inked_row(const Console& console, std::string_view row) {
    std::string inked;
    while (!row.empty()) {
        const std::string_view part = row.substr(0, first_part_size(row));
        inked += part == " " ? " " : console.inked(ink_of(part), part);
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
        console.say(console.inked(Ink::faint, fmt::format("{:>4}", y + 1)) + "  " +
                    inked_row(console, rows[y]));
    }
    console.say();
}

void say_tubes(Console& console, const sort::Board& board, const sort::Labels& labels) {
    std::size_t width = 1;
    for (const std::string& label : labels) {
        width = std::max(width, unicode::columns(label));
    }
    const std::string wall = console.inked(Ink::faint, "|");
    console.say();
    for (int height = board.capacity() - 1; height >= 0; --height) {
        std::string row = " ";
        for (const sort::Tube tube : board) {
            const std::string ball = height < tube.size() ? sort::label(tube[height], labels) : "";
            row += fmt::format(" {0}{1}{2:{3}}{0}", wall, ball, "", width - unicode::columns(ball));
        }
        console.say(row);
    }
    std::string numbers;
    for (int tube = 1; tube <= board.tube_count(); ++tube) {
        numbers += fmt::format("{:>{}}", tube, width + 3);
    }
    console.say(console.inked(Ink::faint, numbers));
    console.say();
}

void say_steps(Console& console, sort::Board board, const sort::Labels& labels,
               const std::vector<sort::Pour>& pours) {
    int step = 0;
    for (const sort::Pour pour : pours) {
        const int balls = poured_count(board, pour);
        console.say(fmt::format("{:>5}. {} from tube {} to tube {}{}", ++step,
                                sort::label(board[pour.from].top(), labels), pour.from + 1,
                                pour.to + 1, balls > 1 ? fmt::format(" ({} balls)", balls) : ""));
        board = sort::apply(board, pour);
    }
    if (!pours.empty()) {
        console.say();
    }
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

std::string percent(double share) {
    const long whole = std::lround(share * 100);
    return fmt::format("{}%", share > 0 && share < 1 ? std::clamp(whole, 1L, 99L) : whole);
}

std::string part_of(std::size_t part, std::size_t whole) {
    return fmt::format("{} ({})", files::with_commas(part),
                       percent(static_cast<double>(part) / static_cast<double>(whole)));
}

} // namespace chimp::cli
