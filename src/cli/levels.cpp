#include "levels.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/open.hpp"
#include "chimp/files/path.hpp"
#include "layout.hpp"
#include "reasons.hpp"

namespace chimp::cli {
namespace {

files::LevelReading read_piped_level(const std::filesystem::path& pipe) {
    const files::FileContents contents = files::read_pipe(pipe, files::max_level_bytes);
    return contents.bytes ? files::parse_level(*contents.bytes, files::to_text(pipe.stem()))
                          : files::failed_reading(contents.error);
}

files::OpenedSource open_level(const std::string& file, Console& console) {
    if (std::error_code ignored; std::filesystem::is_other(files::to_path(file), ignored)) {
        return {.reading = read_piped_level(files::to_path(file))};
    }
    if (file != "-") {
        return files::open_source(file, files::InputChannel::named);
    }
    const files::FileContents contents = files::read_stream(console.in(), files::max_level_bytes);
    return contents.bytes
               ? files::open_source(*contents.bytes, files::InputChannel::piped, "Untitled")
               : files::OpenedSource{.reading = files::failed_reading(contents.error)};
}

/// A shell's *.json includes pack.json, which is skipped so that no level is listed twice.
bool is_redundant_manifest(const files::OpenedSource& opened, const files::Pack& pack,
                           const Arguments& arguments) {
    return arguments.inputs.size() > 1 && pack.is_unpacked() && !files::is_folder(opened.path);
}

std::vector<InputLevel> open_levels(const Arguments& arguments, Console& console) {
    std::vector<InputLevel> levels;
    for (const std::string& file : arguments.inputs) {
        files::OpenedSource opened = open_level(file, console);
        if (opened.kind != files::SourceKind::pack) {
            levels.push_back({file, std::move(opened.reading)});
        } else if (files::Pack pack = files::read_pack(opened.path);
                   !is_redundant_manifest(opened, pack, arguments)) {
            std::vector<InputLevel> more = levels_of(file, std::move(pack), console);
            std::ranges::move(more, std::back_inserter(levels));
        }
    }
    return levels;
}

std::vector<std::string> print_problems(Console& console, const InputLevel& level,
                                        const std::vector<files::Problem>& problems,
                                        std::string_view kind) {
    std::vector<std::string> lines;
    for (files::Problem problem : problems) {
        problem.message.insert(0, kind);
        lines.push_back(files::describe(level.file, problem));
        console.print_error(lines.back());
    }
    return lines;
}

} // namespace

std::vector<InputLevel> levels_of(const std::string& given, files::Pack pack, Console& console) {
    std::vector<InputLevel> levels;
    const InputLevel manifest{files::to_text(pack.manifest),
                              {.errors = pack.errors, .warnings = pack.warnings}};
    if (pack.errors.empty()) {
        print_problems(console, manifest, pack.warnings, "warning: ");
    } else {
        levels.push_back(manifest);
    }
    for (files::PackEntry& entry : pack.entries) {
        const bool is_inside = entry.is_inside_file();
        levels.push_back({files::to_text(is_inside ? pack.manifest : entry.path),
                          std::move(entry.reading), is_inside ? files::name_of(entry.path) : ""});
    }
    if (!pack.error.empty()) {
        levels.push_back({given, files::failed_reading(pack.error)});
    } else if (levels.empty()) {
        levels.push_back(
            {given, files::failed_reading(
                        pack.is_unpacked()
                            ? "this folder has no levels: a level's file name ends in .json"
                            : R"(this pack has no levels: they go in a chapter's "levels")")});
    }
    return levels;
}

InputLevel single_level(const Arguments& arguments, Console& console) {
    const std::string& file = arguments.inputs.front();
    return {file, open_level(file, console).reading};
}

Status for_each_level(const Arguments& arguments, Console& console,
                      const std::function<Status(InputLevel&)>& task) {
    std::vector<InputLevel> levels = open_levels(arguments, console);
    Status worst = Status::ok;
    for (std::size_t done = 0; done < levels.size(); ++done) {
        console.progress(done, levels.size());
        worst = std::max(worst, task(levels[done]));
    }
    return worst;
}

Status search_levels(const Arguments& arguments, Console& console,
                     const std::function<Status(Console&, InputLevel&, solve::Budget)>& search) {
    return for_each_level(arguments, console, [&](InputLevel& level) {
        return level.reading.level ? search(console, level, arguments.budget())
                                   : report_level(console, level);
    });
}

files::Problem problem_at(files::Problem place, std::string message) {
    place.message = std::move(message);
    return place;
}

void add_board_error(InputLevel& level, std::string message) {
    level.reading.errors.push_back(problem_at(level.reading.at_board, std::move(message)));
}

void fail_unread_pins(files::LevelReading& reading) {
    for (const files::Problem& fault : reading.pin_faults) {
        std::erase(reading.warnings, fault);
        reading.errors.push_back(fault);
    }
}

Status report_level(Console& console, const InputLevel& level, const Json& results) {
    const bool ok = level.reading.errors.empty();
    Json record{{"file", level.file}};
    if (!level.number.empty()) {
        record["number"] = std::stoi(level.number);
    }
    record.update(results);
    record["ok"] = ok;
    record["errors"] = print_problems(console, level, level.reading.errors, "");
    record["warnings"] = print_problems(console, level, level.reading.warnings, "warning: ");
    console.print_json(record);
    return ok ? Status::ok : Status::bad_input;
}

Status report_too_big(Console& console, InputLevel& level, solve::Budget budget, Json results) {
    results["too_big"] = true;
    add_board_error(level, too_big_message(budget));
    return report_level(console, level, results);
}

Json null_results(const std::vector<std::string>& keys) {
    Json results;
    for (const std::string& key : keys) {
        results[key] = nullptr;
    }
    return results;
}

Json with_par_bounds(Json results, const solve::SearchResult& search_result) {
    results["too_big"] = true;
    results["at_least"] = search_result.at_least;
    if (const std::optional<int> most = search_result.at_most()) {
        results["at_most"] = *most;
        results["found"] = names_of(search_result.found);
    }
    return results;
}

void print_level(Console& console, const InputLevel& level, const Position& position) {
    print_heading(console, level.reading.level->name, level.file == "-" ? "" : level.label());
    print_board(console, level.puzzle().board, position);
}

} // namespace chimp::cli
