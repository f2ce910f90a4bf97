#include "chimp/files/disk.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "parallel_deal.hpp"

#include <fmt/ranges.h>

namespace chimp::cli {
namespace {

/// `kind` is a difficulty or "daily". It is stored with the seed so the level can be dealt again.
files::Level level_of(const deal::Deal& dealt, std::string_view kind) {
    return {.puzzle = dealt.puzzle,
            .name = dealt.name,
            .par = dealt.par,
            .dealt = files::DealInputs{dealt.version, dealt.seed, std::string(kind),
                                       dealt.primaries, dealt.needs},
            .pins = {.needs = dealt.needs}};
}

/// Prints the level's board and par, or its level file if --json was given.
void print_deal(Console& console, const files::Level& level, std::string_view note) {
    print_heading(console, level.name, note);
    print_board(console, level.puzzle.board, level.puzzle.start);
    print_fact(console, "par", level.par.value());
    if (!level.pins.needs.empty()) {
        print_list(console, "needs", names_of(level.pins.needs));
    }
    print_fact(console, "dealer", fmt::format("version {}", level.dealt.value().version));
    console.print_json(Json::parse(files::level_text(level)));
}

/// This suffix keeps the file names of one seed's deals with 3, 4 and 5 primaries distinct.
std::string_view neutrals_suffix(int primaries) {
    constexpr std::array<std::string_view, 3> suffixes{"", "-white", "-white-black"};
    return suffixes.at(static_cast<std::size_t>(primaries - deal::min_primaries));
}

/// Spells ideas for a file's name on any system, as in "-leave+stopper-pale-mud".
std::string needs_suffix(const std::vector<solve::Idea>& needs) {
    std::string suffix = fmt::format("{}", fmt::join(names_of(needs), "+"));
    std::ranges::replace_if(
        suffix, [](char letter) { return letter == ':' || letter == ' '; }, '-');
    return needs.empty() ? "" : "-" + suffix;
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
        files::to_path(fmt::format("{}{}{}-{}.json", origin.difficulty,
                                   neutrals_suffix(origin.primaries), needs_suffix(origin.needs),
                                   origin.seed));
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

/// One way to deal a seed, and how many seeds in a row it may skip before it gives up.
struct Strategy {
    DealFunction deal_one;
    std::size_t max_skipped = 0;
};

/// Deals each seed as usual, and skips it if its level can be won without what --needs names.
Strategy waiting_for_luck(const Arguments& arguments) {
    const auto deal_one = [&arguments](deal::Seed seed, const std::atomic<bool>* cancel) {
        std::optional<deal::Deal> dealt =
            deal::deal(seed, arguments.difficulty, arguments.primaries, cancel);
        if (dealt && !solve::check_pins(dealt->puzzle, {.needs = arguments.needs}).is_proved()) {
            dealt.reset();
        }
        return dealt;
    };
    // If 1% of deals need the technique, the chance of skipping this many in a row is under 1%.
    return {deal_one, 500};
}

Strategy steering(const Arguments& arguments) {
    const auto deal_one = [&arguments](deal::Seed seed, const std::atomic<bool>* cancel) {
        return deal::steered_deal(seed, arguments.difficulty, arguments.primaries, arguments.needs,
                                  cancel);
    };
    return {deal_one, 2};
}

/// A single core technique is common enough to wait for. It is steered for only if that fails.
std::vector<Strategy> strategies(const Arguments& arguments) {
    const std::vector<solve::Idea>& needs = arguments.needs;
    const auto is_the_need = [&](solve::Idea core) { return needs == std::vector{core}; };
    if (needs.empty() || std::ranges::any_of(solve::core_techniques, is_the_need)) {
        return {waiting_for_luck(arguments), steering(arguments)};
    }
    return {steering(arguments)};
}

/// Prints and writes levels until --count is reached.
class DealRun {
public:
    DealRun(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), next_seed_(arguments.seeds.first) {}

    bool is_done() const { return done_ == arguments_.seeds.count; }
    Status status() const { return status_; }

    /// Carries on from the seed after the last level, until it is done or the strategy gives up.
    void deal_with(const Strategy& strategy) {
        std::size_t skipped = 0;
        const auto take = [&](const std::optional<deal::Deal>& dealt) {
            skipped = dealt ? 0 : skipped + 1;
            if (dealt) {
                put_out(*dealt);
            }
            return !is_done() && skipped < strategy.max_skipped;
        };
        console_.progress(done_, arguments_.seeds.count);
        const std::size_t seeds = arguments_.needs.empty()
                                      ? arguments_.seeds.count
                                      : std::numeric_limits<std::size_t>::max();
        deal_in_parallel({next_seed_, seeds}, strategy.deal_one, arguments_.jobs, take);
    }

private:
    void put_out(const deal::Deal& dealt) {
        const files::Level level = level_of(dealt, name(dealt.difficulty));
        print_deal(console_, level, deal_note(dealt));
        if (arguments_.out) {
            status_ = std::max(status_, write_to_folder(*arguments_.out, level, console_));
        }
        next_seed_ = dealt.seed + 1;
        console_.progress(++done_, arguments_.seeds.count);
    }

    const Arguments& arguments_;
    Console& console_;
    deal::Seed next_seed_;
    std::size_t done_ = 0;
    Status status_ = Status::ok;
};

} // namespace

Status deal_command(const Arguments& arguments, Console& console) {
    DealRun run(arguments, console);
    for (const Strategy& strategy : strategies(arguments)) {
        run.deal_with(strategy);
        if (run.is_done()) {
            return run.status();
        }
    }
    console.print_error(fmt::format("gave up, as no {} level was found that needs {}: try another "
                                    "--difficulty or fewer ideas, or "
                                    "draw a board and give it to chimp tighten",
                                    name(arguments.difficulty),
                                    fmt::join(names_of(arguments.needs), " and ")));
    return Status::bad_input;
}

Status daily_command(const Arguments& arguments, Console& console) {
    const deal::Deal dealt = deal::daily(arguments.date).value();
    print_deal(console, level_of(dealt, "daily"),
               fmt::format("{} {}, {}", deal::weekday_name(arguments.date),
                           deal::date_text(arguments.date), name(dealt.difficulty)));
    return Status::ok;
}

} // namespace chimp::cli
