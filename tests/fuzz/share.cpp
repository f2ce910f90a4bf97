#include "chimp/files/share.hpp"
#include "chimp/rules/notation.hpp"
#include "fuzz.hpp"

namespace chimp::test {
namespace {

/// Random text seldom has a valid checksum, so the bytes are also used to build a board to encode.
Puzzle puzzle_from_bytes(std::string_view bytes) {
    std::size_t at = 0;
    const auto next = [&] { return static_cast<unsigned char>(bytes[at++ % bytes.size()]); };
    const std::size_t primary_kinds = next() % 2 == 0 ? hue_primaries.size() : primaries.size();
    const unsigned kinds = 1U << primary_kinds;
    const int width = 1 + next() % max_side;
    Puzzle puzzle{Board(width, 1 + next() % max_side)};
    for (const Cell cell : puzzle.board.cells()) {
        const unsigned byte = next();
        Square square{{static_cast<Ground>(byte % 4)}};
        if (square.tile.ground == Ground::filter) {
            square.tile.filter = primaries[byte / 4 % primary_kinds];
        } else if (is_open(square.tile)) {
            square.ball = static_cast<Colour>(byte / 4 % kinds);
            square.tile.ring = static_cast<Colour>(next() % kinds);
        }
        set_square(puzzle, cell, square);
    }
    return puzzle;
}

} // namespace

void fuzz(std::string_view bytes) {
    const files::LevelReading reading = files::read_code(bytes);
    require(reading.level.has_value() == reading.errors.empty(), "there is a level or an error");
    require(files::looks_like_code(bytes) || !reading.draft, "a code looks like one");
    if (bytes.size() < 2) {
        return;
    }

    const Puzzle puzzle = reading.draft ? reading.draft->puzzle : puzzle_from_bytes(bytes);
    std::string code = files::share_code(puzzle);
    require(files::read_code(code).draft.value().puzzle == puzzle, "a board survives its code");

    char& changed = code[static_cast<unsigned char>(bytes[bytes.size() - 2]) % code.size()];
    if (const char other = bytes.back(); other != changed) {
        changed = other;
        require(!files::read_code(code).draft, "a changed code is refused");
    }
}

} // namespace chimp::test
