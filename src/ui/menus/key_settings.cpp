#include "kit/parts.hpp"
#include "kit/question.hpp"
#include "menus/menus.hpp"

#include "chimp/files/text.hpp"

#include <fmt/ranges.h>

namespace chimp::ui {
namespace {

/// These keep their meaning whatever is rebound, so the player can always get about the menus.
bool is_fixed_key(const std::string& key) {
    constexpr std::array fixed{"Left", "Right", "Up", "Down", "Return", "Escape"};
    return std::ranges::find(fixed, key) != fixed.end();
}

void set_keys(files::KeyBindings& rebound, const Binding& binding, std::vector<std::string> keys) {
    const std::string name(binding.name);
    if (keys == keys_of(binding, {})) {
        rebound.erase(name);
    } else {
        rebound[name] = std::move(keys);
    }
}

/// Gives the key to an action. Another action that had it gets the old key in exchange, and is
/// returned.
const Binding* rebind(files::KeyBindings& rebound, const Binding& binding, const std::string& key) {
    std::vector<std::string> freed = keys_of(binding, rebound);
    std::erase_if(freed, is_fixed_key);
    const Binding* robbed = nullptr;
    for (const Binding& other : bindings()) {
        std::vector<std::string> keys = keys_of(other, rebound);
        if (&other != &binding && std::erase(keys, key) > 0) {
            keys.insert(keys.begin(), freed.begin(), freed.end());
            set_keys(rebound, other, std::move(keys));
            robbed = &other;
        }
    }
    std::vector<std::string> keys = keys_of(binding, {});
    std::erase_if(keys, std::not_fn(is_fixed_key));
    keys.insert(keys.begin(), key);
    set_keys(rebound, binding, std::move(keys));
    return robbed;
}

std::string key_list(const Binding& binding, const files::KeyBindings& rebound) {
    const std::vector<std::string> keys = keys_of(binding, rebound);
    return keys.empty() ? "no key" : files::printable(fmt::format("{}", fmt::join(keys, ", ")));
}

class KeySettings final : public Screen {
public:
    KeySettings(Host host, files::Progress& progress) : Screen(host), progress_(progress) {}

    bool key(const KeyPress& press) override {
        if (asking_ == nullptr || is_fixed_key(press.key)) {
            return false;
        }
        if (!press.repeat && !press.command) {
            give(press.key);
        }
        return true;
    }

    bool act(Command command) override {
        if (asking_ == nullptr || command.action != Action::back) {
            return false;
        }
        stop_asking();
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "keys";
        add_header(page, "Keys");
        const float scale = env().scale();
        const files::KeyBindings& rebound = env().settings.keys;
        Rect area = menu_area(env(), {860, 560});
        page.add(Label{cut_bottom(area, 40 * scale, 16 * scale),
                       "The arrows, Return and Escape always keep their meaning.", 19 * scale,
                       Tone::dim});
        const int rows = static_cast<int>(bindings().size()) / 2 + 1;
        int slot = 0;
        const auto box = [&] {
            const int down_then_across = slot % rows * 2 + slot / rows;
            ++slot;
            return grid_box(area, 2, rows, 12 * scale, down_then_across);
        };
        for (const Binding& binding : bindings()) {
            page.button({.name = button_name(binding),
                         .box = box(),
                         .text = tr(binding.caption),
                         .key = key_list(binding, rebound)},
                        calling(&KeySettings::ask_for, &binding));
        }
        page.button({"reset", box(), "Reset all", Icon::restart},
                    calling(&KeySettings::keep, files::KeyBindings{}));
        page.prefer(button_name(bindings().front()));
        if (asking_ != nullptr) {
            add_question(page,
                         {fmt::format("Press a key for {}", tr(asking_->caption)),
                          "Any but the arrows, Return and Escape"},
                         calling(&KeySettings::stop_asking));
        }
    }

private:
    static std::string button_name(const Binding& binding) {
        return "key_" + std::string(binding.name);
    }

    void keep(files::KeyBindings rebound) {
        progress_.set(&files::Settings::keys, std::move(rebound));
    }

    void give(const std::string& key) {
        files::KeyBindings rebound = env().settings.keys;
        if (const Binding* robbed = rebind(rebound, *asking_, key)) {
            cues().notices.remark(fmt::format("{} had {}, and now has {}.", tr(robbed->caption),
                                              key, key_list(*robbed, rebound)));
        }
        keep(std::move(rebound));
        cues().sound(Cue::click);
        stop_asking();
    }

    void ask_for(const Binding* binding) { asking_ = binding; }

    void stop_asking() {
        set_focus(button_name(*asking_));
        asking_ = nullptr;
    }

    files::Progress& progress_;
    const Binding* asking_ = nullptr;
};

} // namespace

std::unique_ptr<Screen> make_key_settings(Host host, files::Progress& progress) {
    return std::make_unique<KeySettings>(host, progress);
}

} // namespace chimp::ui
