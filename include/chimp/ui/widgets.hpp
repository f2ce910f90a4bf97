#pragma once

#include "chimp/ui/geometry.hpp"
#include "chimp/ui/scene.hpp"

#include <cstdint>
#include <optional>
#include <string>

// These are the items of a View that surround a board: text, buttons, panels and the chimp.

namespace chimp::ui {

/// The role of a text's colour. The ink tones go on cards and trays, and the others on the
/// backdrop.
enum class Tone : std::uint8_t { cream, dim, accent, good, bad, ink, faint_ink, bad_ink };

enum class Icon : std::uint8_t {
    none,
    left,
    right,
    up,
    down,
    plus,
    minus,
    cross,
    tick,
    banana,
    lock,
    play,
    undo,
    redo,
    restart,
    hint,
    levels,
    calendar,
    dice,
    tubes,
    pencil,
    folder,
    question,
    gear,
    power,
    flame,
    copy,
    paste,
    save,
    page,
    turn,
    mirror,
    eraser,
    move,
    wand,
    person,
    medal,
    dot,
    globe,
    link,
    broom,
};

enum class Align : std::uint8_t { left, centre, right };

/// Text that is centred vertically. If it does not fit it wraps, then shrinks, then is cut short.
struct Label {
    Rect box;
    std::string text;
    float size = 20;
    Tone tone = Tone::cream;
    Align align = Align::centre;
    int lines = 1;         ///< The most lines it may wrap to. A line feed starts a new one.
    std::string lead;      ///< A prefix in the accent colour, such as a level's number.
    bool on_plate = false; ///< If true, a dark plate goes behind the text.

    friend bool operator==(const Label&, const Label&) = default;
};

struct Symbol {
    Icon icon = Icon::none;
    Point centre;
    float size = 24;
    Tone tone = Tone::cream;

    friend bool operator==(const Symbol&, const Symbol&) = default;
};

enum class Surface : std::uint8_t {
    well,      ///< A sunken area, which is dark enough for text over a scene.
    card,      ///< A raised cream card with a shadow.
    tag,       ///< A flat cream card, which is cheap to redraw as it follows a ball.
    selection, ///< The yellow behind selected text.
    veil,      ///< This darkens everything behind a dialog.
};

struct Panel {
    Rect box;
    Surface surface = Surface::well;
    float corner = 16;

    friend bool operator==(const Panel&, const Panel&) = default;
};

enum class Emphasis : std::uint8_t {
    plain,
    primary,  ///< A yellow button, for the thing to do next.
    urgent,   ///< A yellow button that also glows.
    selected, ///< The chosen one of a set.
    bare,     ///< Only its hover and focus are drawn, over the items beneath.
    unseen,   ///< Nothing is drawn, as the items beneath show its hover and focus.
};

/// A button's font size follows its height. Its text is centred, unless it also has a shortcut, a
/// switch or a slider.
struct Button {
    std::string name; ///< Its id for the trace and tests, unique on its screen.
    Rect box;
    std::string text;
    Icon icon = Icon::none;
    Emphasis emphasis = Emphasis::plain;
    bool enabled = true;
    std::string key;             ///< Its shortcut or its value, shown small at the right.
    std::optional<bool> on;      ///< If this is set, the button is an on/off switch.
    std::optional<float> slider; ///< If this is set, the button is a slider from 0 to 1.
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    bool is_stacked = false; ///< If true, `key` goes under the text, and not at its right.
    bool keeps_icon = false; ///< If true, a lack of room drops the shortcut, and never the icon.
    std::string tip;         ///< Its tooltip, which is an item of its own whenever it is shown.

    friend bool operator==(const Button&, const Button&) = default;
};

/// A switch that is about square has no room for a groove, and is pale while it is on.
inline bool has_groove(const Button& button) {
    return button.box.width > 1.3F * button.box.height;
}

constexpr Rect slider_track(Rect button) {
    const float left = button.x + button.width * 0.45F;
    return {left, button.y, button.right() - button.height * 0.5F - left, button.height};
}

struct Counter {
    Rect box;
    std::string name; ///< Its id for the trace, which is the same in every language.
    std::string caption;
    std::string value;
    Tone tone = Tone::cream;
    float swell = 0; ///< From 0 to 1. It is enlarged just after its value changes.

    friend bool operator==(const Counter&, const Counter&) = default;
};

/// The chimp's speech bubble. Either text may be empty, and both wrap.
struct Bubble {
    Rect box;
    std::string title;
    std::string text;
    Point tail; ///< The tip of the bubble's tail, just below or beside the box.
    float text_size = 17;

    friend bool operator==(const Bubble&, const Bubble&) = default;
};

enum class Mood : std::uint8_t { calm, thinking, pleased, worried, dozing, cheering };

/// A short movement of the chimp's, which starts from the pose of his mood and returns to it.
enum class Antic : std::uint8_t {
    none,
    shift, ///< This one ends with his weight on his other side.
    scratch_head,
    scratch_side,
    tap_foot,
    yawn, ///< This one ends with him dozing.
    wince,
    hop,
    clap,
    drum,
    dance,
    somersault,
};

/// The chimp sits on the bottom of a square box, which has room for his raised arms.
struct Chimp {
    Rect box;
    Mood mood = Mood::calm;
    Point gaze; ///< The direction that he looks in, with x and y from -1 to 1.
    bool blinking = false;
    std::optional<Point> points_at; ///< His nearer hand reaches towards this point.
    std::optional<Scene> hat;       ///< The scene whose hat he wears.

    /// At 0 he sits. As it grows, by 1 for each pair of steps, he walks the way that he looks, or
    /// climbs if he looks up.
    float stride = 0;

    Point lean;              ///< The direction that he strains in, with x and y from -1 to 1.
    bool rests_left = false; ///< His weight is on the arm at the left of the picture.
    Antic antic = Antic::none;
    float antic_part = 0; ///< How far the antic has come, from 0 to 1.
    Mood last_mood = Mood::calm;
    float mood_part = 1; ///< How far his body has come from the pose of `last_mood`, from 0 to 1.

    friend bool operator==(const Chimp&, const Chimp&) = default;
};

} // namespace chimp::ui
