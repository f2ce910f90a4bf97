#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "commands.hpp"
#include "dealing_line.hpp"
#include "dealt.hpp"
#include "layout.hpp"

#include <algorithm>

namespace chimp::cli {
namespace {

deal::Difficulty difficulty_of(const Arguments& arguments) {
    const std::string given = arguments.text("--difficulty").value_or("medium");
    if (const std::optional<deal::Difficulty> difficulty = deal::parse_difficulty(given)) {
        return *difficulty;
    }
    throw WrongCall("--difficulty takes easy, medium, hard or expert, not " +
                    files::in_quotes(given));
}

std::size_t jobs_of(const Arguments& arguments) {
    constexpr std::uint64_t most = 256;
    const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    return static_cast<std::size_t>(arguments.number("--jobs", 1, most).value_or(cores));
}

/// A file that is there already may hold a designer's work on the deal, so it is never replaced.
std::optional<std::string> write_unless_taken(const std::filesystem::path& path,
                                              const files::Level& level) {
    if (!files::stamp(path)) {
        return files::write_level(path, level);
    }
    if (files::read_level(path).level == level) {
        return std::nullopt;
    }
    return "it is there already and holds something else: move it, or choose another folder";
}

Status keep_in(const std::string& folder, const files::Level& level, Console& console) {
    const files::Dealt& origin = level.dealt.value();
    const std::filesystem::path path =
        files::to_path(folder) /
        files::to_path(origin.difficulty + '-' + std::to_string(origin.seed) + ".json");
    if (const std::optional<std::string> error = write_unless_taken(path, level)) {
        console.complain(files::to_text(path) + ": " + *error);
        return Status::bad_input;
    }
    say_fact(console, "file", files::printable(files::to_text(path)));
    return Status::fine;
}

Status deal_levels(const Arguments& arguments, Console& console) {
    const Seeds seeds = seeds_of(arguments);
    const deal::Difficulty difficulty = difficulty_of(arguments);
    const std::string kind(name(difficulty));
    const std::optional<std::string> folder = arguments.text("--out");
    DealingLine line(seeds, difficulty, jobs_of(arguments));
    Status worst = Status::fine;
    for (std::size_t done = 0; done < seeds.count; ++done) {
        console.progress(done, seeds.count);
        const deal::Deal dealt = line.next();
        const files::Level level = level_of(dealt, kind);
        show_dealt(console, level, kind + ", seed " + std::to_string(dealt.seed));
        if (folder) {
            worst = std::max(worst, keep_in(*folder, level, console));
        }
    }
    return worst;
}

} // namespace

Command deal_command() {
    return {"deal",
            "Deal new levels, with their par",
            {seed_option(),
             {"--difficulty", "D", "easy, medium, hard or expert (default medium)"},
             count_option(),
             {"--out", "DIR", "Also write each level there, named like hard-7.json"},
             {"--jobs", "N", "How many to deal at once (default: one for each core)"}},
            {"chimp deal --seed 7", "chimp deal --seed 1 --difficulty hard --count 100 --out hard",
             "chimp deal --seed 7 --json | chimp study -"},
            deal_levels};
}

} // namespace chimp::cli
