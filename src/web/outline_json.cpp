#include "outline_json.hpp"

#include "chimp/ui/outline.hpp"

#include <nlohmann/json.hpp>

namespace chimp::web {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(ui::Rect box) {
    return {std::lround(box.x), std::lround(box.y), std::lround(box.width),
            std::lround(box.height)};
}

Json json_of(const ui::Button& button) {
    Json json{{"name", button.name},       {"box", json_of(button.box)},
              {"text", button.text},       {"detail", button.key},
              {"enabled", button.enabled}, {"selected", button.emphasis == ui::Emphasis::selected}};
    if (button.on) {
        json["on"] = *button.on;
    }
    if (button.slider) {
        json["slider"] = {{"value", *button.slider}, {"track", json_of(slider_track(button.box))}};
    }
    return json;
}

} // namespace

std::string outline_json(const ui::View& view, const i18n::Translator& tr) {
    const ui::Outline outline = ui::outline_of(view, tr);
    Json json{{"screen", view.screen},
              {"language", view.language},
              {"buttons", Json::array()},
              {"texts", outline.texts},
              {"speech", outline.speech},
              {"notice", view.notice},
              {"focus", view.focus},
              {"isHand", view.cursor == ui::Cursor::hand},
              {"words",
               {{"copy", tr("Copy this text:")},
                {"paste", tr("Paste the text here:")},
                {"done", tr("Done")}}}};
    for (const ui::Button& button : outline.buttons) {
        json["buttons"].push_back(json_of(button));
    }
    if (view.text_field) {
        json["field"] = {{"box", json_of(*view.text_field)},
                         {"caption", view.field.caption},
                         {"text", view.field.text},
                         {"isSelected", view.field.is_selected}};
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace chimp::web
