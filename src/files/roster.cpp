#include "chimp/files/roster.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace chimp::files {
namespace {

using RosterJson = nlohmann::ordered_json;

Player read_player(const RosterJson& json) {
    return {.name = tidy_player_name(json.value("name", "")).value_or(""),
            .saves = json.at("saves").get<std::vector<SaveNumber>>(),
            .is_removed = json.value("removed", false)};
}

/// Two players who shared a save would see each other's progress.
bool has_own_saves(const Roster& roster) {
    std::set<SaveNumber> seen;
    const auto is_new = [&](SaveNumber save) {
        return save >= first_save && seen.insert(save).second;
    };
    return std::ranges::all_of(roster.players, [&](const Player& player) {
        return !player.saves.empty() && std::ranges::all_of(player.saves, is_new);
    });
}

std::optional<Roster> read_roster(const RosterJson& document) {
    Roster roster{.players = {}, .last = document.value("last", first_save)};
    for (const RosterJson& player : document.at("players")) {
        roster.players.push_back(read_player(player));
    }
    const bool is_valid = has_own_saves(roster) && !roster.present().empty();
    return is_valid ? std::optional(roster) : std::nullopt;
}

std::vector<Player> players_where(std::vector<Player> players, bool is_removed) {
    std::erase_if(players, [&](const Player& player) { return player.is_removed != is_removed; });
    return players;
}

} // namespace

std::optional<std::string> tidy_player_name(std::string_view typed) {
    std::u32string name = unicode::code_points(unicode::composed(printable(typed)));
    name.erase(name.begin(), std::ranges::find_if_not(name, unicode::is_blank));
    while (!name.empty() && unicode::is_blank(name.back())) {
        name.pop_back();
    }
    const bool had_bad_bytes = name.find(U'\uFFFD') != std::u32string::npos;
    if (name.empty() || name.size() > max_player_name || had_bad_bytes) {
        return std::nullopt;
    }
    return unicode::utf8_of(name);
}

std::vector<Player> Roster::present() const {
    return players_where(players, false);
}

std::vector<Player> Roster::removed() const {
    return players_where(players, true);
}

Player* Roster::find(PlayerId id) {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

const Player* Roster::find(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

Player Roster::last_player() const {
    const Player* const player = find(last);
    return player != nullptr && !player->is_removed ? *player : present().front();
}

ParsedRoster parse_roster(std::string_view bytes) {
    bool newer = false;
    std::optional<Roster> roster;
    try {
        const RosterJson document = RosterJson::parse(unicode::decode(bytes).text);
        newer = document.at("format").get<int>() > roster_format;
        roster = read_roster(document);
    } catch (const RosterJson::exception&) {
        roster.reset();
    }
    if (newer) {
        return {SaveState::newer, roster};
    }
    return {roster ? SaveState::good : SaveState::damaged, roster};
}

std::string roster_text(const Roster& roster) {
    RosterJson document{{"format", roster_format}, {"last", roster.last}};
    for (const Player& player : roster.players) {
        document["players"].push_back(
            {{"name", player.name}, {"saves", player.saves}, {"removed", player.is_removed}});
    }
    return document.dump(1) + '\n';
}

} // namespace chimp::files
