#include "cell_advice.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace chimp::files {
namespace {

constexpr std::size_t longest_cell = std::string_view("~rwk(gwk)").size();

/// Lists the letters of the colours, as in "r, y or b".
template <class Colours>
std::string letter_list(const Colours& all) {
    std::string list;
    for (const Colour colour : all) {
        list += list.empty() ? "" : colour == all.back() ? " or " : ", ";
        list += letter(colour);
    }
    return list;
}

/// Returns the cell that these parts make in some order, if any: "(g)" and "r" make "r(g)".
std::optional<Square> parse_in_any_order(std::vector<std::string> parts) {
    if (parts.size() > 3 || std::ranges::count(parts, ".") > 0) {
        return std::nullopt;
    }
    std::ranges::sort(parts);
    do {
        if (const std::optional<Square> square =
                parse_square(fmt::format("{}", fmt::join(parts, "")))) {
            return square;
        }
    } while (std::next_permutation(parts.begin(), parts.end()));
    return std::nullopt;
}

std::string spacing_advice(const std::vector<std::string>& cells) {
    const std::string spaced = fmt::format("{}", fmt::join(cells, " "));
    if (const std::optional<Square> square = parse_in_any_order(cells)) {
        return fmt::format(R"(write "{}" for one cell, or put spaces between cells, as in "{}")",
                           name(*square), spaced);
    }
    const auto is_solid = [](const std::string& cell) {
        return cell == "#" || cell.starts_with('[');
    };
    if (cells.size() == 2 && is_solid(cells.front()) && cells.back().starts_with('(')) {
        return fmt::format("a ring lies only on floor or ice; for two cells, put spaces between "
                           "cells, as in \"{}\"",
                           spaced);
    }
    if (cells.size() == 2 && cells.front() == "~" && is_solid(cells.back())) {
        return fmt::format("a filter or a wall cannot stand on ice; for two cells, put spaces "
                           "between cells, as in \"{}\"",
                           spaced);
    }
    return fmt::format("put spaces between cells, as in \"{}\"", spaced);
}

bool has_any(std::string_view word, std::string_view signs) {
    return word.find_first_of(signs) != std::string_view::npos;
}

} // namespace

std::vector<std::string> split_joined_cells(std::string_view word) {
    std::vector<std::string> cells;
    while (!word.empty() && cells.size() <= 2 * max_side) {
        std::size_t size = word.starts_with('.') ? 1 : std::min(word.size(), longest_cell);
        while (size > 0 && !parse_square(word.substr(0, size))) {
            --size;
        }
        if (size == 0) {
            return {};
        }
        cells.emplace_back(word.substr(0, size));
        word.remove_prefix(size);
    }
    return cells;
}

bool looks_like_ring(std::string_view word) {
    return has_any(word, "(){}<>");
}

std::string cell_advice(std::string_view word) {
    const std::string lower = lower_case(word);
    if (const std::vector<std::string> cells = split_joined_cells(lower); !cells.empty()) {
        return spacing_advice(cells);
    }
    if (has_any(word, ",;|")) {
        return "only spaces go between cells";
    }
    if (has_any(word, "[]")) {
        return fmt::format("a filter is {} in square brackets, as in [b]", letter_list(primaries));
    }
    if (looks_like_ring(word)) {
        return fmt::format(
            "a ring is {} in round brackets, as in (g); w adds white and k black, as in (gw)",
            letter_list(hues));
    }
    for (const Colour colour : colours) {
        if (lower == name(colour)) {
            return letters(colour).size() == 1
                       ? fmt::format("a ball is one letter, so write {}", letters(colour))
                       : fmt::format("a ball is written in letters, so write {}", letters(colour));
        }
    }
    return fmt::format("floor is . and a wall #, ice is ~, a ring (g), a filter [b], and a ball is "
                       "{}; w adds white and k black, as in gw",
                       letter_list(hues));
}

} // namespace chimp::files
