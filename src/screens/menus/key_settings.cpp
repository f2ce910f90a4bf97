#include "layout.hpp"
#include "menus.hpp"
#include "question.hpp"

#include "chimp/files/text.hpp"

namespace chimp::screens {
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
    std::string list;
    for (const std::string& key : keys_of(binding, rebound)) {
        list += (list.empty() ? "" : ", ") + files::printable(key);
    }
    return list.empty() ? "no key" : list;
}

class KeySettings : public Screen {
public:
    using Screen::Screen;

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

    void lay_out(Page& page) override {
        page.view.screen = "keys";
        add_header(page, context(), "Keys");
        const float scale = context().scale();
        const files::KeyBindings& rebound = context().settings().keys;
        Rect area = menu_area(context(), {860, 560});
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
                         .text = std::string(binding.caption),
                         .key = key_list(binding, rebound)},
                        [this, &binding] { asking_ = &binding; });
        }
        page.button({.name = "reset", .box = box(), .text = "Reset all", .icon = Icon::restart},
                    [this] { keep({}); });
        page.prefer(button_name(bindings().front()));
        if (asking_ != nullptr) {
            add_question(page, context(),
                         {"Press a key for " + std::string(asking_->caption),
                          "Any but the arrows, Return and Escape"},
                         [this] { stop_asking(); });
        }
    }

private:
    static std::string button_name(const Binding& binding) {
        return "key_" + std::string(binding.name);
    }

    void keep(files::KeyBindings rebound) {
        files::Settings settings = context().settings();
        settings.keys = std::move(rebound);
        context().progress.set_settings(std::move(settings));
    }

    void give(const std::string& key) {
        files::KeyBindings rebound = context().settings().keys;
        if (const Binding* robbed = rebind(rebound, *asking_, key)) {
            context().notices.remark(std::string(robbed->caption) + " had " + key +
                                     ", and now has " + key_list(*robbed, rebound) + ".");
        }
        keep(std::move(rebound));
        context().sound(Cue::click);
        stop_asking();
    }

    void stop_asking() {
        set_focus(button_name(*asking_));
        asking_ = nullptr;
    }

    const Binding* asking_ = nullptr;
};

} // namespace

std::shared_ptr<Screen> make_key_settings(Context& context) {
    return std::make_shared<KeySettings>(context);
}

} // namespace chimp::screens
