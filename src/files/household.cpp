#include "chimp/files/household.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_folder.hpp"
#include "chimp/files/save_merge.hpp"
#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <stdexcept>
#include <utility>

namespace chimp::files {
namespace {

std::filesystem::path playing_lock(const std::filesystem::path& folder, const Player& player) {
    return folder_of_save(folder, player.save()) / "playing.lock";
}

std::string shown_name(const i18n::Translator& tr, const Player& player) {
    return player.name.empty() ? tr("Player {}", player.id()) : player.name;
}

} // namespace

Household::Household(const std::filesystem::path& folder, const i18n::Translator& tr,
                     const std::string& name, std::function<void()> wake)
    : folder_(full_folder_path(folder)), tr_(tr), file_(folder_, tr_) {
    if (file_.is_damaged()) {
        notices_.push_back(tr_("The list of players was damaged, so it is made again from their "
                               "saves. Their names are lost, but no progress is."));
    }
    current_ = name.empty() ? roster().last_player() : player_for(name);
    mark_as_played();
    progress_ = std::make_unique<Progress>(folder_, std::move(wake), current_.save());
}

/// Where nobody has played yet, the name goes to the first player, so that there is still only one.
Player Household::player_for(const std::string& name) {
    const auto take_a_place = [&](Roster& roster) {
        const bool is_unused = roster == Roster{} && SaveFolder(folder_).peek() == Save{};
        return is_unused ? give_name(roster.players.front(), name) : add_to(roster, name, {});
    };
    const Refusal refusal = named(name) ? Refusal() : file_.change(take_a_place);
    // Another copy may have added the same name meanwhile, in which case the refusal is no matter.
    if (const std::optional<Player> player = named(name)) {
        return *player;
    }
    throw std::runtime_error(refusal.value_or(""));
}

std::string Household::name_of(const Player& player) const {
    return shown_name(tr_, player);
}

std::optional<Player> Household::named(std::string_view name) const {
    const std::string wanted = unicode::folded(tidy_player_name(name).value_or(""));
    for (const Player& player : roster().present()) {
        if (unicode::folded(name_of(player)) == wanted ||
            unicode::folded(shown_name({}, player)) == wanted) {
            return player;
        }
    }
    return std::nullopt;
}

std::optional<Save> Household::save_of(const Player& player) const {
    std::optional<Save> stored = SaveFolder(folder_of_save(folder_, player.save())).peek();
    if (progress_ && player.save() == current_.save()) {
        // Another copy of the game may have stored wins since this one started.
        Save both = merged(progress_->save(), stored.value_or(Save{}));
        both.settings = progress_->settings();
        return both;
    }
    return stored;
}

Refusal Household::play_as(PlayerId id) {
    const Refusal not_remembered = file_.change([&](Roster& roster) {
        roster.last = id;
        return Refusal();
    });
    const Player* const player = roster().find(id);
    if (player == nullptr || player->is_removed) {
        return missing_player();
    }
    if (not_remembered) {
        notices_.push_back(*not_remembered);
    }
    open(*player);
    return std::nullopt;
}

Refusal Household::add(std::string_view name, const Save& progress) {
    Refusal refusal = file_.change([&](Roster& roster) { return add_to(roster, name, progress); });
    if (!refusal) {
        open(roster().last_player());
    }
    return refusal;
}

Refusal Household::add_to(Roster& roster, std::string_view name, const Save& progress) {
    Player player{.saves = {file_.unused_save()}};
    if (Refusal refusal = give_name(player, name)) {
        return refusal;
    }
    const Save last = save_of(progress_ ? current_ : roster.last_player()).value_or(Save{});
    roster.players.push_back(player);
    roster.last = player.id();
    return amend(player.save(), [&](const Save& /*empty*/) {
        return merged({.settings = on_computer({}, last.settings)}, progress);
    });
}

Refusal Household::rename(PlayerId id, std::string_view name) {
    return change_player(id, [&](Player& player) { return give_name(player, name); });
}

Refusal Household::start_again(PlayerId id) {
    return change_idle_player(id, [&](Player& player) {
        const Settings preferences = with_history(save_of(player).value_or(Save{}).settings, {});
        player.saves.push_back(file_.unused_save());
        return amend(player.save(),
                     [&](const Save& /*empty*/) { return Save{.settings = preferences}; });
    });
}

Refusal Household::undo_start_again(PlayerId id) {
    return change_idle_player(id, [&](Player& player) -> Refusal {
        const std::optional<Save> since = save_of(player);
        if (!since) {
            return unreadable(player);
        }
        if (!player.has_started_again()) {
            return std::nullopt;
        }
        player.saves.pop_back();
        return amend(player.save(), [&](const Save& earlier) {
            Save both = merged(earlier, *since);
            both.settings = with_history(since->settings, both.settings);
            return both;
        });
    });
}

Refusal Household::remove(PlayerId id) {
    return change_idle_player(id, [&](Player& player) -> Refusal {
        if (!player.is_removed && roster().present().size() == 1) {
            return tr_("The only player cannot be removed.");
        }
        player.is_removed = true;
        return std::nullopt;
    });
}

Refusal Household::bring_back(PlayerId id) {
    return change_player(id, [&](Player& player) -> Refusal {
        if (player.is_removed && named(name_of(player))) {
            return tr_("Another player is called {} now. Rename them first.", name_of(player));
        }
        player.is_removed = false;
        return std::nullopt;
    });
}

Refusal Household::export_to(PlayerId id, const std::filesystem::path& file) const {
    const Player* const player = roster().find(id);
    if (player == nullptr) {
        return missing_player();
    }
    // There it could replace someone's save, or be taken for a level.
    if (!is_absolute_path(to_path(stored_path(folder_, full_path(file))))) {
        return tr_("Choose a folder outside the game’s save folder.");
    }
    const std::optional<Save> save = save_of(*player);
    if (!save) {
        return unreadable(*player);
    }
    if (const auto error = write_atomically(file, player_file_text({player->name, *save}))) {
        return tr_("The player was not exported: {}.", error_text(error));
    }
    return std::nullopt;
}

Refusal Household::import_into(PlayerId id, const PlayerFile& file) {
    return change_player(id, [&](Player& player) {
        if (player.name.empty() && !named(file.name)) {
            player.name = file.name;
        }
        if (player.save() == current_.save()) {
            progress_->merge(file.save);
            return Refusal();
        }
        return amend(player.save(), [&](const Save& own) { return merged(own, file.save); });
    });
}

std::vector<std::string> Household::take_notices() {
    std::vector<std::string> notices = std::exchange(notices_, {});
    std::ranges::move(progress_->take_notices(tr_), std::back_inserter(notices));
    return notices;
}

/// Afterwards this copy follows the change, if it was to the one who is playing.
Refusal Household::change_player(PlayerId id, const std::function<Refusal(Player&)>& edit) {
    Refusal refusal = file_.change([&](Roster& roster) {
        Player* const player = roster.find(id);
        return player == nullptr ? missing_player() : edit(*player);
    });
    if (!refusal && id == current_.id()) {
        const Player& changed = *roster().find(id);
        open(changed.is_removed ? roster().last_player() : changed);
    }
    return refusal;
}

/// Another copy would go on saving wins where the player no longer sees them.
Refusal Household::change_idle_player(PlayerId id, const std::function<Refusal(Player&)>& edit) {
    return change_player(id, [&](Player& player) -> Refusal {
        if (is_played_elsewhere(player)) {
            return tr_("{} is playing in another window. Close it first.", name_of(player));
        }
        return edit(player);
    });
}

Refusal Household::give_name(Player& player, std::string_view name) const {
    const std::optional<std::string> tidy = tidy_player_name(name);
    if (!tidy) {
        return tr_("A name needs from 1 to {} characters.", max_player_name);
    }
    if (const std::optional<Player> other = named(*tidy); other && other->id() != player.id()) {
        return tr_("There is a player called {} already.", name_of(*other));
    }
    player.name = *tidy;
    return std::nullopt;
}

/// Changes a save on the disk in the way that another running copy would.
Refusal Household::amend(SaveNumber number, const std::function<Save(const Save&)>& edit) {
    SaveFolder save(folder_of_save(folder_, number));
    const bool is_stored = save.store(edit(save.load()));
    std::vector<SaveNotice> notices = save.take_notices();
    if (!is_stored) {
        notices.back().consequence = i18n::message("Nothing was changed.");
        return notice_text(tr_, notices.back());
    }
    for (const SaveNotice& notice : notices) {
        notices_.push_back(notice_text(tr_, notice));
    }
    return std::nullopt;
}

Refusal Household::unreadable(const Player& player) const {
    return tr_("The save of {} cannot be read.", name_of(player));
}

Refusal Household::missing_player() const {
    return tr_("That player was removed in another window.");
}

bool Household::is_played_elsewhere(const Player& player) {
    playing_.reset();
    const bool is_shared = FileLock(playing_lock(folder_, player)).timed_out();
    mark_as_played();
    return is_shared;
}

void Household::open(const Player& player) {
    if (std::exchange(current_, player).save() != player.save()) {
        progress_->open(player.save());
        mark_as_played();
    }
}

void Household::mark_as_played() {
    // The wait covers a moment in which another copy is asking whether the lock is held.
    constexpr std::chrono::milliseconds timeout{200};
    playing_.emplace(playing_lock(folder_, current_), timeout, FileLock::Kind::shared);
}

} // namespace chimp::files
