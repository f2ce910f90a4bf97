#include "chimp/files/player_file.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/roster.hpp"
#include "chimp/files/save_folder.hpp"
#include "chimp/files/save_merge.hpp"
#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <nlohmann/json.hpp>

namespace chimp::files {
namespace {

constexpr const char* player_key = "player";

/// A place in a file means nothing on another computer, but the campaign finds a level by its
/// board.
Save without_this_computer(Save save) {
    save.settings = on_computer(save.settings, {});
    save.library.clear();
    if (save.bookmark && !save.bookmark->path.empty()) {
        save.bookmark = Bookmark{.board = save.bookmark->board, .name = save.bookmark->name};
    }
    return save;
}

std::string player_name_in(const nlohmann::json& document) {
    const auto name = document.find(player_key);
    return name != document.end() && name->is_string()
               ? tidy_player_name(name->get<std::string>()).value_or("")
               : "";
}

} // namespace

std::string player_file_text(const PlayerFile& player) {
    return amended_save(nlohmann::json{{player_key, player.name}}.dump(), {},
                        without_this_computer(player.save));
}

PlayerFileReading read_player_file(const std::filesystem::path& path, const i18n::Translator& tr) {
    const std::string file = in_quotes(name_of(path));
    const FileContents contents = read_file(path, max_save_bytes);
    if (!contents.bytes) {
        return {.error = tr("{} is out of reach ({}).", file, contents.error)};
    }
    const unicode::DecodedText decoded = unicode::decode(*contents.bytes);
    const auto document = nlohmann::json::parse(decoded.text, nullptr, false);
    if (document.is_discarded() || !decoded.is_whole) {
        return {.error = tr("{} is cut short or is not a player. Export it again.", file)};
    }
    if (!document.contains(player_key) && !document.contains("settings") &&
        !document.contains("results")) {
        return {.error = tr("{} is not a player. Choose a file that Export made.", file)};
    }
    ParsedSave parsed = parse_save(decoded.text);
    if (parsed.state != SaveState::good) {
        return {.error = parsed.state == SaveState::newer
                             ? tr("{} is from a newer version of the game.", file)
                             : tr("{} is damaged. Export it again.", file),
                .is_meant = true};
    }
    if (name_of(path) == save_file) {
        // A save's latest wins may be in the pending changes beside it.
        parsed.save = SaveFolder(path.parent_path()).peek().value_or(parsed.save);
    }
    return {.player =
                PlayerFile{player_name_in(document), without_this_computer(std::move(parsed.save))},
            .is_meant = true};
}

} // namespace chimp::files
