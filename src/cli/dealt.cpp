#include "dealt.hpp"

#include "layout.hpp"

namespace chimp::cli {

files::Level level_of(const deal::Deal& dealt, std::string_view kind) {
    return {.puzzle = dealt.puzzle,
            .name = dealt.name,
            .par = dealt.par,
            .dealt = files::Dealt{dealt.version, dealt.seed, std::string(kind)}};
}

void show_dealt(Console& console, const files::Level& level, std::string_view note) {
    const files::Dealt& origin = level.dealt.value();
    say_heading(console, level.name, note);
    say_board(console, level.puzzle.board, level.puzzle.start);
    say_fact(console, "par", std::to_string(level.par.value()));
    say_fact(console, "dealer", "version " + std::to_string(origin.version));

    Record dealt;
    dealt.add("version", origin.version).add("seed", origin.seed);
    dealt.add("difficulty", origin.difficulty);
    Record record;
    record.add("format", files::level_format).add("name", level.name).add("par", level.par);
    console.emit(record.add("dealt", dealt).add("board", picture(level.puzzle)));
}

} // namespace chimp::cli
