#include "chimp/ui/game.hpp"

#include "file_picker.hpp"
#include "kit/controls.hpp"
#include "kit/easing.hpp"
#include "opener.hpp"
#include "router.hpp"

#include "chimp/files/file_uri.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/links/pack_link.hpp"

#include <utility>

namespace chimp::ui {
namespace {

std::string trouble_text(const i18n::Translator& tr, StorageTrouble trouble) {
    switch (trouble) {
    case StorageTrouble::refused:
        return tr("This browser does not let the game save. You can play on, and keep your "
                  "progress with Export, under Players.");
    case StorageTrouble::full:
        return tr("This browser’s storage is full, so nothing new is saved. You can play on, and "
                  "keep your progress with Export, under Players.");
    case StorageTrouble::may_clear_progress:
        return tr("A browser may clear what a page has saved. To be safe, keep a copy of your "
                  "progress with Export, under Players.");
    case StorageTrouble::may_clear_levels:
        return tr("A browser may clear what a page has saved. To be safe, download a copy of the "
                  "levels and packs that you make.");
    }
    return {};
}

} // namespace

/// Keeps the stack of screens, and hands each intent to the one on top.
struct Game::Dispatcher {
    explicit Dispatcher(const Launch& launch)
        : household(launch.save_folder,
                    i18n::Translator(launch.language.value_or(launch.system_language)),
                    launch.player, launch.wake),
          progress(household.progress()), env{.settings = progress.settings(),
                                              .text_width = launch.text_width,
                                              .platform = launch.platform},
          router({env, cues, requests}, profile_for(launch), household, launch.wake,
                 launch.home_folder.empty() ? progress.folder() : launch.home_folder),
          opener({env, cues, requests}, launch.wake), language_override(launch.language),
          system_language(launch.system_language), campaign_folder(launch.campaign_folder) {
        show_in(wanted_language());
        stack.push_back(router.screen_for(Title{}));
        top().shown();
        if (launch.edit) {
            opener.edit(launch.open);
        } else if (!launch.open.empty()) {
            opener.play(launch.open, files::InputChannel::named);
        }
        if (launch.player.empty() && household.roster().present().size() > 1) {
            settle_who_plays(launch);
        }
        opener.wait();
        carry_out_requests();
        screen_opened_at = -never;
    }

    /// Someone who has named a board to open is not kept from it by a question.
    void settle_who_plays(const Launch& launch) {
        if (launch.open.empty() && !launch.edit) {
            requests.open(PlayersMenu{});
        } else {
            cues.notices.add(env.tr("Playing as {}", household.name_of(household.current())));
        }
    }

    modes::Profile profile_for(const Launch& launch) const {
        const auto fresh_seed = [this, seed = launch.seed] {
            return deal::Random(seed, static_cast<std::uint64_t>(std::abs(env.now) * 1e6)).next();
        };
        return {progress, env.tr, nullptr, launch.today, launch.seed, fresh_seed};
    }

    Screen& top() { return *stack.back(); }

    Page page() const {
        Page made(env);
        for (const std::unique_ptr<Screen>& screen : stack) {
            if (const std::optional<Scene> scene = screen->scene()) {
                made.view.scene = scene;
            }
        }
        made.view.player = household.name_of(household.current());
        made.view.language = env.tr.language().code;
        made.view.is_calmed = stack.back()->is_calmed();
        stack.back()->lay_out(made);
        return made;
    }

    /// Carries out the requests that screens have made, including any that those requests cause.
    void carry_out_requests() {
        if (const auto chosen = std::exchange(requests.language, std::nullopt)) {
            language_override.reset();
            progress.set(&files::Settings::language, std::string(chosen->code));
        }
        if (const i18n::Language wanted = wanted_language(); wanted != env.tr.language()) {
            show_in(wanted);
        }
        while (!requests.navigations.empty() || requests.file_to_play) {
            for (const Navigation& navigation : std::exchange(requests.navigations, {})) {
                navigate(navigation);
            }
            if (const auto file = std::exchange(requests.file_to_play, std::nullopt)) {
                opener.play(files::to_text(*file), files::InputChannel::named);
            }
        }
        for (std::string& text : household.take_notices()) {
            cues.notices.add(std::move(text));
        }
    }

    /// The settings' language changes when one is chosen, and also with the player.
    i18n::Language wanted_language() const {
        const std::string& chosen = env.settings.language;
        const auto own = chosen.empty() ? std::nullopt : i18n::language_for(chosen);
        return language_override.value_or(own.value_or(system_language));
    }

    void show_in(const i18n::Language& language) {
        env.tr = i18n::Translator(language);
        household.set_translator(env.tr);
        router.set_campaign(modes::read_campaign(campaign_folder, language));
    }

    void navigate(const Navigation& navigation) {
        if (navigation.open && picker.takes_over(*navigation.open)) {
            return;
        }
        const std::size_t must_stay = navigation.open ? 0 : 1;
        const std::size_t closing = std::min(navigation.close, stack.size() - must_stay);
        if (closing == 0 && !navigation.open) {
            return;
        }
        interrupt();
        picker.cancel();
        top().covered();
        stack.resize(stack.size() - closing);
        screen_opened_at = env.now;
        if (navigation.open &&
            !(navigation.may_be_taken_over && top().takes_over_opening(*navigation.open))) {
            stack.push_back(router.screen_for(*navigation.open));
        }
        top().shown();
    }

    void interrupt() {
        controls.cancel_press();
        top().interrupted();
    }

    void handle(const Pointer& pointer) {
        // An accidental nudge of the mouse must not hide the focus from someone playing by keys.
        if (pointer.phase != Phase::move || !env.shows_focus()) {
            env.device = pointer.touch ? Device::touch : Device::mouse;
        }
        if (pointer.phase == Phase::down) {
            cues.notices.dismiss_remark();
        }
        controls.point(top(), page(), pointer);
    }

    void handle(const KeyPress& press) {
        const std::optional<Command> command = command_for(press, env.settings.keys);
        // Only keys that move the focus show it, as a mouse player may well press the undo key.
        if (command && is_navigation(command->action)) {
            env.device = Device::keyboard;
        }
        ensure_valid_focus();
        const bool used = top().key(press) || (press.key == "PageUp" && top().turn_page(-1)) ||
                          (press.key == "PageDown" && top().turn_page(1));
        if (!used && command) {
            handle_command(*command);
        }
    }

    void handle(const PadPress& press) {
        env.device = Device::pad;
        env.pad = press.model;
        ensure_valid_focus();
        if (const std::optional<Command> command = command_for(press)) {
            handle_command(*command);
        }
    }

    void handle(const Typed& typed) { top().typed(typed.text); }
    void handle(const Composed& composed) { top().composed(composed.text); }
    void handle(const Scrolled& scrolled) { top().turn_page(scrolled.notches > 0 ? 1 : -1); }
    void handle(const Picked& picked) { picker.answer(files::to_path(picked.path)); }
    void handle(StorageTrouble trouble) { cues.notices.add(trouble_text(env.tr, trouble)); }
    void handle(FocusLost /*lost*/) { interrupt(); }

    /// This takes the place of the remark that the text was copied.
    void handle(CopyFailed /*failed*/) {
        cues.notices.remark(env.tr("The game could not copy to the clipboard."));
    }

    void handle(const Pasted& pasted) {
        cues.notices.dismiss_remark();
        // A link to a page that is a file begins as a file manager's text does.
        const bool is_pack_link = links::is_pack_link(pasted.text);
        const bool is_link = is_pack_link || files::looks_like_code(pasted.text);
        const auto file = is_link ? std::nullopt : files::path_in_uri(pasted.text);
        if ((file || is_pack_link) && !page().view.text_field) {
            handle(Dropped{file ? files::to_text(*file) : pasted.text});
        } else if (!top().pasted(pasted.text)) {
            opener.play(pasted.text, files::InputChannel::pasted, top().expects_tubes());
        }
    }

    void handle(const Dropped& dropped) {
        const bool is_link = dropped.path.starts_with('#') || links::is_pack_link(dropped.path);
        if (is_link || !top().dropped(dropped.path)) {
            opener.play(dropped.path, files::InputChannel::named, top().expects_tubes());
        }
    }

    void handle(const Resized& resized) {
        if (resized.size != env.size) {
            interrupt();
            env.size = resized.size;
        }
        if (resized.remember) {
            progress.set(&files::Settings::window_width, static_cast<int>(resized.size.width));
            progress.set(&files::Settings::window_height, static_cast<int>(resized.size.height));
        }
    }

    /// Afterwards the screen's handlers can rely on focus() naming a control that exists.
    void ensure_valid_focus() {
        const Page now = page();
        const Control* focused = now.find_or_default(top().focus());
        top().set_focus(focused != nullptr ? focused->name : "");
    }

    void handle_command(Command command) {
        if (top().act(command) || (command.repeat && !is_navigation(command.action))) {
            return;
        }
        switch (command.action) {
        case Action::back:
            requests.close();
            break;
        case Action::paste:
            requests.effects.emplace_back(AskClipboard{});
            break;
        case Action::mute:
            progress.toggle(&files::Settings::muted);
            cues.notices.remark(env.settings.muted ? env.tr("Sound off") : env.tr("Sound on"));
            break;
        case Action::full_screen:
            progress.toggle(&files::Settings::full_screen);
            break;
        default:
            Controls::act(top(), page(), command);
        }
    }

    files::Household household;
    files::Progress& progress;
    Environment env;
    Cues cues;
    Requests requests;
    Router router;
    Opener opener;
    FilePicker picker{env.platform, requests};
    std::optional<i18n::Language> language_override;
    i18n::Language system_language;
    std::filesystem::path campaign_folder;
    Controls controls;
    std::vector<std::unique_ptr<Screen>> stack;
    Seconds screen_opened_at = -never;
};

Game::Game(const Launch& launch) : dispatcher_(std::make_unique<Dispatcher>(launch)) {}

Game::~Game() {
    dispatcher_->top().covered();
}

void Game::handle(const Intent& intent, Seconds now) {
    advance(now);
    dispatcher_->env.last_input = now;
    std::visit([this](const auto& one) { dispatcher_->handle(one); }, intent);
    advance(now);
}

void Game::advance(Seconds now) {
    dispatcher_->env.now = now;
    dispatcher_->opener.advance();
    dispatcher_->carry_out_requests();
    dispatcher_->controls.advance(dispatcher_->top());
    dispatcher_->top().advance();
    dispatcher_->carry_out_requests();
    dispatcher_->cues.notices.advance(now);
}

void Game::set_hidden(bool is_hidden, Seconds now) {
    if (std::exchange(dispatcher_->env.is_hidden, is_hidden) != is_hidden) {
        advance(now);
    }
}

void Game::set_full_screen(bool is_full_screen) {
    dispatcher_->progress.set(&files::Settings::full_screen, is_full_screen);
}

View Game::view() const {
    Page shown = dispatcher_->page();
    shown.view.reading |= dispatcher_->opener.is_reading();
    shown.view.working |= shown.view.reading;
    dispatcher_->controls.mark_buttons(dispatcher_->top(), shown);
    dispatcher_->cues.notices.show(shown.view, shown.env);
    constexpr Seconds fade_in = 0.2;
    shown.view.arrival =
        ease_out(animation_progress(shown.view, shown.env, dispatcher_->screen_opened_at, fade_in));
    return std::move(shown.view);
}

std::vector<Effect> Game::take_effects() {
    std::vector<Effect> effects = std::exchange(dispatcher_->requests.effects, {});
    std::vector<Sound>& sounds = dispatcher_->cues.sounds;
    effects.insert(effects.end(), sounds.begin(), sounds.end());
    sounds.clear();
    return effects;
}

const files::Settings& Game::settings() const {
    return dispatcher_->env.settings;
}

std::size_t Game::wins() const {
    return dispatcher_->progress.save().results.size();
}

const i18n::Language& Game::language() const {
    return dispatcher_->env.tr.language();
}

} // namespace chimp::ui
