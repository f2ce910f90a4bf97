// These functions read a pack from the disk, and lay its levels out as trails.

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/pack_progress.hpp"

#include <fmt/format.h>

#include <utility>

namespace chimp::modes {
namespace {

PackLevel level_of(files::PackEntry entry, std::string_view mode) {
    PackLevel level{.bookmark = {.mode = std::string(mode),
                                 .name = files::printable(files::to_text(entry.path.stem())),
                                 .path = files::to_text(entry.path)},
                    .reading = std::move(entry.reading),
                    .has_own_file = !entry.is_inside_file()};
    if (const auto& read = level.reading.level) {
        level.bookmark.board = files::share_code(read->puzzle);
        level.bookmark.name = read->name;
    }
    return level;
}

/// Adds the level to the end of the pack, and of its trail in its chapter.
void append(PackProgress& pack, PackLevel level) {
    PackChapter& chapter = pack.chapters.at(level.chapter);
    LevelRange& trail = level.place.is_on_side_trail ? chapter.side : chapter.main;
    trail = {trail.empty() ? pack.levels.size() : trail.first, pack.levels.size() + 1};
    pack.levels.push_back(std::move(level));
}

PackProgress levels_of(files::Pack read, const std::filesystem::path& folder,
                       std::string_view mode) {
    PackProgress pack{.folder = folder,
                      .title = read.name,
                      .error = read.error,
                      .author = read.author,
                      .written_title = read.name,
                      .translations = read.translations};
    for (const files::Problem& problem : read.errors.empty() ? read.warnings : read.errors) {
        pack.problems.push_back(files::describe(files::name_of(read.manifest), problem));
    }
    const std::vector<files::LevelPlace> places = files::level_places(read);
    std::vector<PackLevel> side_levels;
    std::optional<std::size_t> last_chapter;
    for (std::size_t i = 0; i < read.entries.size(); ++i) {
        const std::size_t in_file = read.entries[i].chapter;
        if (std::exchange(last_chapter, in_file) != in_file) {
            const files::Chapter& chapter = read.chapters[in_file];
            pack.chapters.push_back(
                {.name = chapter.name,
                 .scene = {files::lower_case(chapter.scene), pack.chapters.size()},
                 .translations = chapter.translations});
        }
        PackLevel level = level_of(std::move(read.entries[i]), mode);
        level.chapter = pack.chapters.size() - 1;
        level.place = places[i];
        level.place.is_on_side_trail ? side_levels.push_back(std::move(level))
                                     : append(pack, std::move(level));
    }
    for (PackLevel& level : side_levels) {
        append(pack, std::move(level));
    }
    return pack;
}

/// Translations are most of a campaign file, and parsing them all would slow the game's start. Each
/// is on a line of its own, so those that are not wanted are cut out first.
files::LevelReading read_campaign_level(const std::filesystem::path& file,
                                        const i18n::Language& wanted) {
    std::optional<std::string> text = files::read_file(file, files::max_level_bytes).bytes;
    if (!text) {
        return files::read_level(file);
    }
    for (const i18n::Language& language : i18n::languages()) {
        const std::size_t start = text->find(fmt::format("\n    \"{}\": {{\"", language.code));
        if (start != std::string::npos && language != wanted) {
            text->erase(start, text->find('\n', start + 1) - start);
        }
    }
    return files::parse_level(*text, files::to_text(file.stem()));
}

} // namespace

std::optional<SceneChoice> scene_in_folder(const std::filesystem::path& level_file) {
    const std::filesystem::path folder = level_file.parent_path();
    if (!files::is_there(folder / files::manifest_name)) {
        return std::nullopt;
    }
    const PackProgress pack = levels_of(files::read_pack_heading(folder), folder, pack_name);
    const std::optional<std::size_t> index = pack.find({.path = files::to_text(level_file)});
    return index ? std::optional(pack.chapters[pack.levels[*index].chapter].scene) : std::nullopt;
}

std::filesystem::path pack_path(const std::filesystem::path& named) {
    const std::filesystem::path whole = files::full_path(named);
    const bool is_manifest =
        files::has_manifest_name(whole) && files::read_pack_heading(whole).is_unpacked();
    return whole.has_filename() && !is_manifest ? whole : whole.parent_path();
}

std::shared_ptr<const PackProgress> read_campaign(const std::filesystem::path& folder,
                                                  const i18n::Language& language) {
    files::Pack read = files::read_pack_heading(folder);
    for (files::PackEntry& entry : read.entries) {
        entry.reading = read_campaign_level(entry.path, language);
    }
    PackProgress pack = levels_of(std::move(read), folder, campaign_name);
    pack.is_campaign = true;
    return std::make_shared<const PackProgress>(std::move(pack));
}

PackProgress read_levels(const std::filesystem::path& folder, const std::atomic<bool>& cancelled) {
    const std::optional<files::FileStamp> stamp = files::stamp(folder);
    PackProgress pack = levels_of(files::read_pack(folder, &cancelled), folder, pack_name);
    pack.stamp = stamp;
    return pack;
}

} // namespace chimp::modes
