#include "chimp/files/sort_fault.hpp"
#include "chimp/files/text.hpp"
#include "chimp/sort/text.hpp"
#include "fuzz.hpp"

namespace chimp::test {

void fuzz(std::string_view bytes) {
    const sort::ParsedBoard reading = sort::read_board(bytes);
    require(reading.board.has_value() != reading.fault.has_value(), "there is a board or an error");
    if (const std::optional<sort::TubeBoard> strict = sort::parse_board(bytes)) {
        require(reading.board == strict, "the reader agrees with the strict parser");
    }
    if (reading.fault) {
        const std::string error = files::describe(*reading.fault);
        require(files::printable(error) == error, "an error is printable");
        return;
    }
    const std::string labelled = name(reading);
    require(files::printable(labelled) == labelled, "labels are printable");
    require(sort::read_board(labelled).board == reading.board, "a board survives its labels");
    require(sort::parse_board(name(*reading.board)) == reading.board, "a board survives a save");
    require(sort::read_board(name(*reading.board)).board == reading.board,
            "a board survives its letters");
}

} // namespace chimp::test
