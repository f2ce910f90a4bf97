#include "kit/labels.hpp"

#include "chimp/sort/tube.hpp"

namespace chimp::ui {

using i18n::message_in;

i18n::Message label(Colour colour) {
    constexpr std::array labels{i18n::Message{},
                                message_in("colour", "red"),
                                message_in("colour", "yellow"),
                                message_in("colour", "orange"),
                                message_in("colour", "blue"),
                                message_in("colour", "purple"),
                                message_in("colour", "green"),
                                message_in("colour", "mud"),
                                message_in("colour", "white"),
                                message_in("colour", "pink"),
                                message_in("colour", "cream"),
                                message_in("colour", "peach"),
                                message_in("colour", "sky"),
                                message_in("colour", "lilac"),
                                message_in("colour", "mint"),
                                message_in("colour", "pale mud"),
                                message_in("colour", "black"),
                                message_in("colour", "maroon"),
                                message_in("colour", "olive"),
                                message_in("colour", "rust"),
                                message_in("colour", "navy"),
                                message_in("colour", "plum"),
                                message_in("colour", "forest"),
                                message_in("colour", "dark mud"),
                                message_in("colour", "grey"),
                                message_in("colour", "dusty red"),
                                message_in("colour", "dusty yellow"),
                                message_in("colour", "dusty orange"),
                                message_in("colour", "dusty blue"),
                                message_in("colour", "dusty purple"),
                                message_in("colour", "dusty green"),
                                message_in("colour", "dusty mud")};
    static_assert(labels.size() == colours.size() + 1);
    return labels.at(bits(colour));
}

i18n::Message label(Tint tint) {
    constexpr std::array labels{message_in("colour", "red"),      message_in("colour", "yellow"),
                                message_in("colour", "blue"),     message_in("colour", "green"),
                                message_in("colour", "orange"),   message_in("colour", "purple"),
                                message_in("colour", "pink"),     message_in("colour", "cyan"),
                                message_in("colour", "brown"),    message_in("colour", "white"),
                                message_in("colour", "lime"),     message_in("colour", "black"),
                                message_in("colour", "grey"),     message_in("colour", "navy"),
                                message_in("colour", "teal"),     message_in("colour", "magenta"),
                                message_in("colour", "olive"),    message_in("colour", "maroon"),
                                message_in("colour", "lavender"), message_in("colour", "beige")};
    static_assert(labels.size() == sort::max_colours);
    return labels.at(tint.index);
}

std::string key_label(const i18n::Translator& tr, const std::string& key) {
    constexpr std::array labels{
        message_in("key", "Left"),   message_in("key", "Right"),   message_in("key", "Up"),
        message_in("key", "Down"),   message_in("key", "Space"),   message_in("key", "Return"),
        message_in("key", "Escape"), message_in("key", "Tab"),     message_in("key", "Backspace"),
        message_in("key", "Delete"), message_in("key", "Home"),    message_in("key", "End"),
        message_in("key", "PageUp"), message_in("key", "PageDown")};
    for (const i18n::Message named : labels) {
        if (named.text == key) {
            return tr(named);
        }
    }
    return key;
}

} // namespace chimp::ui
