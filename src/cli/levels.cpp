#include "levels.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/solve/cause.hpp"
#include "layout.hpp"

#include <algorithm>

namespace chimp::cli {
namespace {

/// A level that is yet to be read, or a folder that has none.
struct Wanted {
    std::string file;
    std::string error;
};

files::Reading refusal(std::string message) {
    return {.errors = {{.message = std::move(message)}}};
}

files::Reading read_input(std::istream& in) {
    const files::Contents contents = files::read_stream(in, files::max_level_bytes);
    if (!contents.bytes) {
        return refusal(contents.error);
    }
    const std::string text = files::to_utf8(*contents.bytes);
    return files::looks_like_code(text) ? files::read_code(text)
                                        : files::parse_level(*contents.bytes, "Untitled");
}

Source read_source(const std::string& file, Console& console) {
    if (file == "-") {
        return {file, read_input(console.in())};
    }
    const std::filesystem::path path = files::to_path(file);
    std::error_code ignored;
    const bool is_code = !std::filesystem::exists(path, ignored) && files::looks_like_code(file);
    return {file, is_code ? files::read_code(file) : files::read_level(path)};
}

std::vector<Wanted> wanted_levels(const std::vector<std::string>& given) {
    std::vector<Wanted> wanted;
    for (const std::string& file : given) {
        const std::filesystem::path path = files::to_path(file);
        if (std::error_code ignored; file == "-" || !std::filesystem::is_directory(path, ignored)) {
            wanted.push_back({file});
            continue;
        }
        const files::Listing listing = files::list_levels(path);
        for (const std::filesystem::path& level : listing.paths) {
            wanted.push_back({files::to_text(level)});
        }
        if (!listing.error.empty()) {
            wanted.push_back({file, listing.error});
        } else if (listing.paths.empty()) {
            wanted.push_back(
                {file, "this folder has no levels: a level's file name ends in .json"});
        }
    }
    return wanted;
}

Status if_good(Console& console, Source& source, const SourceTask& task) {
    return source.reading.level ? task(source) : conclude(console, source, record_for(source));
}

std::vector<std::string> tell(Console& console, const Source& source,
                              const std::vector<files::Problem>& problems, std::string_view kind) {
    std::vector<std::string> lines;
    for (files::Problem problem : problems) {
        problem.message.insert(0, kind);
        lines.push_back(files::describe(source.file, problem));
        console.complain(lines.back());
    }
    return lines;
}

} // namespace

Option level_option() {
    return {"LEVEL", "", "A level file, - for standard input, or a share code", true};
}

Option levels_option() {
    return {"LEVEL", "", "Level files, folders of them, share codes, or - for standard input", true,
            true};
}

Option limit_option() {
    return {"--limit", "N",
            "Stop a search at this many positions (default " +
                files::with_commas(solve::Budget().positions) + ')'};
}

solve::Budget budget_of(const Arguments& arguments) {
    const std::uint64_t limit = arguments.number("--limit", 1).value_or(solve::Budget().positions);
    return {static_cast<std::size_t>(std::min<std::uint64_t>(limit, solve::max_positions))};
}

Status for_each_source(const Arguments& arguments, Console& console, const SourceTask& task) {
    const std::vector<Wanted> wanted = wanted_levels(arguments.all("LEVEL"));
    Status worst = Status::fine;
    std::size_t done = 0;
    for (const Wanted& one : wanted) {
        console.progress(done++, wanted.size());
        Source source = one.error.empty() ? read_source(one.file, console)
                                          : Source{one.file, refusal(one.error)};
        worst = std::max(worst, task(source));
    }
    return worst;
}

Action searching(Status (*search)(Console&, Source&, solve::Budget)) {
    return [search](const Arguments& arguments, Console& console) {
        const solve::Budget budget = budget_of(arguments);
        const SourceTask task = [&](Source& source) { return search(console, source, budget); };
        return for_each_source(arguments, console,
                               [&](Source& source) { return if_good(console, source, task); });
    };
}

Status for_the_level(const Arguments& arguments, Console& console, const SourceTask& task) {
    Source source = read_source(arguments.text("LEVEL").value_or(""), console);
    return if_good(console, source, task);
}

void blame_board(Source& source, std::string message) {
    const files::Problem& place = source.reading.at_board;
    source.reading.errors.push_back({place.line, place.column, std::move(message)});
}

std::string unwinnable_message(const Puzzle& puzzle, solve::Budget budget) {
    const std::optional<solve::Cause> cause = solve::find_cause(puzzle.board, puzzle.start, budget);
    return "the level cannot be won: " +
           (cause ? files::lower_case(solve::unwinnable_sentence(*cause))
                  : "no moves fill all of the rings at once");
}

std::string too_big_message(solve::Budget budget) {
    return "too big: the search stopped at " + files::counted(budget.positions, "position") +
           (budget.positions < solve::max_positions ? ", and a higher --limit lets it go on"
                                                    : ", which is as far as any can go");
}

Record record_for(const Source& source) {
    return Record().add("file", source.file);
}

Status conclude(Console& console, const Source& source, Record record) {
    const bool ok = source.reading.errors.empty();
    record.add("ok", ok).add("errors", tell(console, source, source.reading.errors, ""));
    record.add("warnings", tell(console, source, source.reading.warnings, "warning: "));
    console.emit(record);
    return ok ? Status::fine : Status::bad_input;
}

Status give_up(Console& console, Source& source, solve::Budget budget,
               const std::vector<std::string>& unknown) {
    Record record = record_for(source);
    for (const std::string& key : unknown) {
        record.add(key, std::nullopt);
    }
    blame_board(source, too_big_message(budget));
    return conclude(console, source, record.add("too_big", true));
}

void say_level(Console& console, const Source& source, const Position& position) {
    say_heading(console, source.reading.level->name, source.file == "-" ? "" : source.file);
    say_board(console, source.puzzle().board, position);
}

} // namespace chimp::cli
