#pragma once

#include "chimp/ui/facts.hpp"
#include "chimp/ui/pieces.hpp"
#include "chimp/ui/widgets.hpp"
#include "chimp/ui/world.hpp"

#include <functional>
#include <limits>
#include <vector>

namespace chimp::ui {

/// On a steady clock with any origin.
using Seconds = double;
inline constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// Of a button that is held down, on the screen or on a pad.
inline constexpr Seconds before_first_repeat = 0.4;
inline constexpr Seconds between_repeats = 0.11;

/// Measures one line of text as it would be drawn at this size of lettering.
using TextWidth = std::function<float(std::string_view text, float size)>;

using Item = std::variant<Label, Symbol, Panel, Button, Counter, Bubble, Chimp, Tray, Swatch,
                          Thumbnail, SoftBall, Neck, Rail, Marker, Highlight, Speck, TubeGlass,
                          Trail, Stone, ScenePicture, Banana, Branch, GhostHand>;

enum class Cursor : std::uint8_t { arrow, hand };

/// All that is shown at one moment. Drawing, the trace and tests read nothing else.
struct View {
    std::string screen;
    Size size;
    bool high_contrast = false;
    std::vector<Item> items; ///< From back to front, over the backdrop.

    /// The backdrop. With none, or in high contrast, it is plain and leafy.
    std::optional<Scene> scene;
    Scene music = Scene::forest; ///< It plays on under screens that have no scene.

    /// From 0 to 1 while this screen eases in over the last one's final picture.
    float arrival = 1;

    Seconds changes_at = never; ///< When it will next differ with no input; now, if it is moving.
    Cursor cursor = Cursor::arrow;
    std::optional<Rect> text_field; ///< While there is one, typing should arrive as Typed.

    bool working = false; ///< A board is being mapped, studied or dealt.
    bool reading = false; ///< A file, a pack or a folder is being read.
    bool saving = false;  ///< A win, or a step in the editor, waits for a write to end.
    std::string focus;    ///< The name of the button that has the focus.
    std::string notice;   ///< A passing message that is being shown.
    std::optional<PlayFacts> play;
    std::optional<BoardFacts> board;
    std::optional<EditorFacts> editor;
    std::optional<SortFacts> sort;
    std::optional<OwnBoardFacts> own_board;

    void add(Item item) { items.push_back(std::move(item)); }
    void wake_at(Seconds when) { changes_at = std::min(changes_at, when); }

    /// Every item of one kind, from back to front.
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
