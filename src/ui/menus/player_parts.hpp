#pragma once

#include "kit/screen.hpp"

#include "chimp/files/household.hpp"

// The list of players and each player's own page share these.

namespace chimp::ui {

/// What is shown of a player.
struct PlayerCard {
    files::Player player;
    std::string name;
    std::optional<Scene> hat;
    std::size_t solved = 0; ///< This and `bananas` count the boards of every mode.
    std::size_t bananas = 0;
    bool is_readable = true;
};

/// This reads the player's save, unless it is the one that is open.
PlayerCard card_of(const files::Household& household, const files::Player& player);

/// Fills the box with the chimp in the player's hat, and under him their name and their wins.
void add_player_card(Page& page, Rect box, const PlayerCard& card, Mood mood);

/// Asks for a name. The text that it begins with is selected.
Form name_form(const i18n::Translator& tr, const std::string& title, const std::string& name,
               const std::function<void(const std::string&)>& chosen);

/// Tells the player the refusal if there is one, and else `done`. Returns true if there is none.
bool tell_outcome(Cues& cues, const files::Refusal& refusal, const std::string& done = "");

} // namespace chimp::ui
