#include "chimp/modes/destination.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::modes {

Round with_board(Round round, const Puzzle& puzzle) {
    round.board = puzzle;
    round.bookmark.board = files::share_code(puzzle);
    return round;
}

Round with_board(Round round, const sort::TubeBoard& board) {
    round.board = board;
    round.bookmark.board = name(board);
    return round;
}

Destination with_level(Round round, files::LevelReading reading) {
    if (!reading.level) {
        std::ranges::move(reading.warnings, std::back_inserter(reading.errors));
        return BrokenRound{std::move(round), std::move(reading.errors)};
    }
    round.bookmark.name = reading.level->name;
    round.text.tip = reading.level->tip;
    round.text.hint = reading.level->hint;
    round.text.translations = reading.level->translations;
    round.text.author = reading.level->author.empty() ? round.text.author : reading.level->author;
    return with_board(std::move(round), reading.level->puzzle);
}

Destination with_code(const Round& round, files::LevelReading reading) {
    if (reading.level) {
        reading.level->name = round.bookmark.name;
    }
    return with_level(round, std::move(reading));
}

Destination with_file(const Round& round) {
    return with_level(round, files::read_level(files::to_path(round.bookmark.path)));
}

Destination with_stored_level(const Round& round) {
    return with_code(round, files::read_code(round.bookmark.board));
}

std::optional<Round> with_stored_tubes(const Round& round) {
    const std::optional<sort::TubeBoard> board = sort::parse_board(round.bookmark.board);
    return board ? std::optional(with_board(round, *board)) : std::nullopt;
}

} // namespace chimp::modes
