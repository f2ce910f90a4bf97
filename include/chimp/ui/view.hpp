#pragma once

#include "chimp/ui/facts.hpp"
#include "chimp/ui/pieces.hpp"
#include "chimp/ui/widgets.hpp"
#include "chimp/ui/world.hpp"

#include <functional>
#include <limits>
#include <vector>

namespace chimp::ui {

/// A duration, or a time on a steady clock whose origin does not matter.
using Seconds = double;
inline constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// Measures one line of text as it would be drawn at this font size.
using TextWidth = std::function<float(std::string_view text, float size)>;

using Item = std::variant<Label, Symbol, Panel, Button, Counter, Bubble, Chimp, Tray, Swatch,
                          Thumbnail, SoftBall, Neck, Rail, Marker, Highlight, Particle, TubeGlass,
                          Trail, Stone, ScenePicture, Banana, Branch, GhostHand, Trophy>;

enum class Cursor : std::uint8_t { arrow, hand };

/// The text that is being edited, for a platform that puts a field of its own over the game's.
struct EditedText {
    std::string caption;
    std::string text;
    bool is_selected = false;
};

/// All that is shown at one moment. Drawing, the trace and tests read nothing else.
struct View {
    std::string screen;
    Size size;
    bool high_contrast = false;
    std::vector<Item> items; ///< These are drawn in order, over the backdrop.

    /// Each item's text is enlarged by this factor, or by as much of it as its box has room for.
    float text_growth = 1;

    /// The scene gives the backdrop and the music, and a Game's views always have one. With none,
    /// or in high contrast, the backdrop is a plain pattern of leaves.
    std::optional<Scene> scene;
    bool is_calmed = false; ///< If true, the scene is dim enough for text to stand straight on it.

    /// This goes from 0 to 1 while the screen fades in over the last frame of the previous one.
    float arrival = 1;

    /// When the view will next change by itself, which is now if something is moving.
    Seconds changes_at = never;
    Cursor cursor = Cursor::arrow;
    std::optional<Rect> text_field; ///< While this is set, the platform reports typing as Typed.
    EditedText field;
    std::optional<float> notice_top; ///< If this is not set, notices go at the window's bottom.

    bool working = false; ///< A board is being mapped, studied or dealt.
    bool reading = false; ///< A file, a pack or a folder is being read.
    bool saving = false;  ///< A win, or a step in the editor, waits for a write to end.
    std::string player;   ///< The name of the one who is playing.
    std::string language; ///< The code of the language that is shown.
    std::string focus;    ///< The name of the button that has the focus.
    std::string notice;   ///< The text of the notice that is showing, if any.
    std::string tooltip;  ///< The text of the tooltip that is showing, if any.
    std::optional<PlayFacts> play;
    std::optional<BoardFacts> board;
    std::optional<EditorFacts> editor;
    std::optional<SortFacts> sort;
    std::optional<OwnBoardFacts> own_board;

    void add(Item item) { items.push_back(std::move(item)); }
    void wake_at(Seconds when) { changes_at = std::min(changes_at, when); }

    /// Returns every item of one kind, from back to front.
    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Item& item : items) {
            if (const Kind* one = std::get_if<Kind>(&item)) {
                found.push_back(*one);
            }
        }
        return found;
    }
};

} // namespace chimp::ui
