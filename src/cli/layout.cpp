#include "layout.hpp"

#include "chimp/files/text.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace chimp::cli {
namespace {

constexpr std::size_t list_width = 62;
constexpr std::size_t title_width = 78;

/// A colour with white or black in it gets the nearest of the terminal's 256 colours that is
/// legible on both dark and light backgrounds.
AnsiStyle style_of(Colour colour) {
    constexpr std::array hue_styles{AnsiStyle::red,  AnsiStyle::yellow, AnsiStyle::orange,
                                    AnsiStyle::blue, AnsiStyle::purple, AnsiStyle::green,
                                    AnsiStyle::mud};
    // clang-format off
    constexpr auto palette_indices = std::to_array<std::uint8_t>({
        252, 218, 222, 216, 117, 183, 121, 180,
        240, 124, 100, 130,  61,  90,  65,  94,
        245, 174, 143, 173,  67, 103, 108, 138});
    // clang-format on
    static_assert(hue_styles.size() + palette_indices.size() == colours.size());
    return colour == hue(colour)
               ? hue_styles.at(bits(colour) - 1)
               : static_cast<AnsiStyle>(palette_indices.at(bits(colour) - bits(Colour::white)));
}

/// Returns the length of the row's first ball, ring or filter, or 1 for any other character.
std::size_t first_part_size(std::string_view row) {
    if (row.front() == '(' || row.front() == '[') {
        return row.find_first_of(")]") + 1;
    }
    return colour_from_letter(row.front()) ? row.find_first_of(" (") : 1;
}

AnsiStyle style_of(std::string_view part) {
    const bool is_bracketed = part.front() == '(' || part.front() == '[';
    if (const auto colour =
            colour_from_letters(is_bracketed ? part.substr(1, part.size() - 2) : part)) {
        return style_of(*colour);
    }
    return part == "~" ? AnsiStyle::cyan : part == "." ? AnsiStyle::faint : AnsiStyle::bold;
}

std::string styled_row(const Console& console, std::string_view row) {
    std::string styled;
    while (!row.empty()) {
        const std::string_view part = row.substr(0, first_part_size(row));
        styled += part == " " ? " " : console.styled(style_of(part), part);
        row.remove_prefix(part.size());
    }
    return styled;
}

/// Returns a header line with each column's letter above the start of its cells.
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

void print_heading(Console& console, std::string_view title, std::string_view note) {
    console.new_paragraph();
    console.print(
        console.styled(AnsiStyle::bold, files::printable(files::shortened(title, title_width))) +
        (note.empty() ? "" : "  " + console.styled(AnsiStyle::faint, files::printable(note))));
}

void print_board(Console& console, const Board& board, const Position& position) {
    const std::vector<std::string> rows = picture(board, position);
    console.print();
    console.print("      " + console.styled(AnsiStyle::faint, column_letters(rows.front())));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        console.print(console.styled(AnsiStyle::faint, fmt::format("{:>4}", y + 1)) + "  " +
                      styled_row(console, rows[y]));
    }
    console.print();
}

void print_tubes(Console& console, const sort::TubeBoard& board, const sort::Labels& labels) {
    std::size_t width = 1;
    for (const std::string& label : labels) {
        width = std::max(width, unicode::columns(label));
    }
    const std::string wall = console.styled(AnsiStyle::faint, "|");
    console.print();
    for (int height = board.capacity() - 1; height >= 0; --height) {
        std::string row = " ";
        for (const sort::Tube tube : board) {
            const std::string ball = height < tube.size() ? sort::label(tube[height], labels) : "";
            row += fmt::format(" {0}{1}{2:{3}}{0}", wall, ball, "", width - unicode::columns(ball));
        }
        console.print(row);
    }
    std::string numbers;
    for (int tube = 1; tube <= board.tube_count(); ++tube) {
        numbers += fmt::format("{:>{}}", tube, width + 3);
    }
    console.print(console.styled(AnsiStyle::faint, numbers));
    console.print();
}

void print_steps(Console& console, sort::TubeBoard board, const sort::Labels& labels,
                 const std::vector<sort::Pour>& pours) {
    int step = 0;
    for (const sort::Pour pour : pours) {
        const int balls = poured_count(board, pour);
        console.print(fmt::format("{:>5}. {} from tube {} to tube {}{}", ++step,
                                  sort::label(board[pour.from].top(), labels), pour.from + 1,
                                  pour.to + 1, balls > 1 ? fmt::format(" ({} balls)", balls) : ""));
        board = sort::apply(board, pour);
    }
    if (!pours.empty()) {
        console.print();
    }
}

void print_list(Console& console, std::string_view label, const std::vector<std::string>& items,
                std::string_view if_empty) {
    std::string line;
    for (const std::string& item : items) {
        if (!line.empty() && line.size() + item.size() >= list_width) {
            print_fact(console, label, line + ',');
            label = {};
            line.clear();
        }
        line += line.empty() ? "" : ", ";
        line += item;
    }
    print_fact(console, label, items.empty() ? if_empty : line);
}

std::string percent(double share) {
    const long whole = std::lround(share * 100);
    return fmt::format("{}%", share > 0 && share < 1 ? std::clamp(whole, 1L, 99L) : whole);
}

std::string part_of(std::size_t part, std::size_t whole) {
    return fmt::format("{} ({})", i18n::with_commas(part),
                       percent(static_cast<double>(part) / static_cast<double>(whole)));
}

} // namespace chimp::cli
