#include "chimp/files/disk.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "parallel_deal.hpp"

namespace chimp::cli {
namespace {

/// `kind` is a difficulty or "daily". It is stored with the seed so the level can be dealt again.
files::Level level_of(const deal::Deal& dealt, std::string_view kind) {
    return {.puzzle = dealt.puzzle,
            .name = dealt.name,
            .par = dealt.par,
            .dealt =
                files::DealInputs{dealt.version, dealt.seed, std::string(kind), dealt.primaries}};
}

/// Prints the level's board and par, or its level file if --json was given.
void print_deal(Console& console, const files::Level& level, std::string_view note) {
    print_heading(console, level.name, note);
    print_board(console, level.puzzle.board, level.puzzle.start);
    print_fact(console, "par", level.par.value());
    print_fact(console, "dealer", fmt::format("version {}", level.dealt.value().version));
    console.print_json(Json::parse(files::level_text(level)));
}

/// This suffix keeps the file names of one seed's deals with 3, 4 and 5 primaries distinct.
std::string_view neutrals_suffix(int primaries) {
    constexpr std::array<std::string_view, 3> suffixes{"", "-white", "-white-black"};
    return suffixes.at(static_cast<std::size_t>(primaries - deal::min_primaries));
}

std::string deal_note(const deal::Deal& dealt) {
    return dealt.primaries == deal::min_primaries
               ? fmt::format("{}, seed {}", name(dealt.difficulty), dealt.seed)
               : fmt::format("{}, {} primaries, seed {}", name(dealt.difficulty), dealt.primaries,
                             dealt.seed);
}

/// An existing file is never replaced, because a designer may have edited the dealt level in it.
Status write_to_folder(const std::string& folder, const files::Level& level, Console& console) {
    const files::DealInputs& origin = level.dealt.value();
    const std::filesystem::path path =
        files::to_path(folder) /
        files::to_path(fmt::format("{}{}-{}.json", origin.difficulty,
                                   neutrals_suffix(origin.primaries), origin.seed));
    if (!files::stamp(path)) {
        if (const std::optional<std::string> error = files::write_level(path, level)) {
            console.print_error(fmt::format("{}: {}", files::to_text(path), *error));
            throw WriteFailed();
        }
    } else if (files::read_level(path).level != level) {
        console.print_error(fmt::format(
            "{}: it is there already and holds something else: move it, or choose another folder",
            files::to_text(path)));
        return Status::bad_input;
    }
    print_fact(console, "file", files::printable(files::to_text(path)));
    return Status::ok;
}

std::optional<deal::Deal> deal_as_asked(const Arguments& arguments, deal::Seed seed) {
    deal::Deal dealt = deal::deal(seed, arguments.difficulty, arguments.primaries).value();
    if (arguments.technique &&
        !solve::check_pins(dealt.puzzle, {.needs = {*arguments.technique}}).is_proved()) {
        return std::nullopt;
    }
    return dealt;
}

} // namespace

Status deal_command(const Arguments& arguments, Console& console) {
    // If 1% of deals need the technique, the chance of skipping this many in a row is under 1%.
    constexpr std::size_t max_skipped = 500;
    const std::size_t wanted = arguments.seeds.count;
    Status worst = Status::ok;
    std::size_t done = 0;
    std::size_t skipped = 0;
    const auto take = [&](const std::optional<deal::Deal>& dealt) {
        if (!dealt) {
            return ++skipped < max_skipped;
        }
        skipped = 0;
        const files::Level level = level_of(*dealt, name(dealt->difficulty));
        print_deal(console, level, deal_note(*dealt));
        if (arguments.out) {
            worst = std::max(worst, write_to_folder(*arguments.out, level, console));
        }
        console.progress(++done, wanted);
        return done < wanted;
    };
    console.progress(done, wanted);
    const Seeds seeds{arguments.seeds.first,
                      arguments.technique ? std::numeric_limits<std::size_t>::max() : wanted};
    deal_in_parallel(
        seeds, [&](deal::Seed seed) { return deal_as_asked(arguments, seed); }, arguments.jobs,
        take);
    if (done < wanted) {
        console.print_error(fmt::format(
            "gave up, as {} {} seeds in a row can do without {}: a harder "
            "--difficulty needs it more often",
            max_skipped, name(arguments.difficulty), name(arguments.technique.value())));
        return Status::bad_input;
    }
    return worst;
}

Status daily_command(const Arguments& arguments, Console& console) {
    const deal::Deal dealt = deal::daily(arguments.date).value();
    print_deal(console, level_of(dealt, "daily"),
               fmt::format("{} {}, {}", deal::weekday_name(arguments.date),
                           deal::date_text(arguments.date), name(dealt.difficulty)));
    return Status::ok;
}

} // namespace chimp::cli
