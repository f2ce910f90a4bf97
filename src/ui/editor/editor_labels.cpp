#include "editor/editor_labels.hpp"

namespace chimp::ui {

using i18n::message_in;

i18n::Message label(solve::Technique technique) {
    constexpr std::array labels{
        message_in("technique", "backstop"),  message_in("technique", "filter"),
        message_in("technique", "hitchhike"), message_in("technique", "leave"),
        message_in("technique", "meet"),      message_in("technique", "mix"),
        message_in("technique", "mud"),       message_in("technique", "split"),
        message_in("technique", "stopper"),   message_in("technique", "turn")};
    static_assert(labels.size() == solve::techniques.size());
    return labels.at(static_cast<std::size_t>(technique));
}

std::string idea_text(const i18n::Translator& tr, solve::Idea idea) {
    const std::string technique = tr(label(idea.technique));
    return idea.colour == Colour::none ? technique
                                       : tr.in_context("a technique and its colour", "{} ({})",
                                                       technique, tr(label(idea.colour)));
}

i18n::Message label(Scene scene) {
    constexpr std::array labels{message_in("scene", "forest"),   message_in("scene", "canopy"),
                                message_in("scene", "treetops"), message_in("scene", "clouds"),
                                message_in("scene", "falls"),    message_in("scene", "hollow"),
                                message_in("scene", "temple"),   message_in("scene", "summit"),
                                message_in("scene", "stars")};
    static_assert(labels.size() == scene_names.size());
    return labels.at(static_cast<std::size_t>(scene));
}

} // namespace chimp::ui
