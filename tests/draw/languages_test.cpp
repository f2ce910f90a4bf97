#include "chimp/draw/line_breaks.hpp"
#include "paths.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"
#include "text_faults.hpp"
#include "ui/menus/packs.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <numeric>
#include <set>

namespace chimp::test {
namespace {

/// Plays the game in one language, and checks its text after every step.
class ScreenWalk {
public:
    ScreenWalk(const i18n::Language& language, ui::Size size, int text_size)
        : size_(size), text_size_(text_size), probe_(language) {
        files::Progress(visit.folder / "save").set(&files::Settings::text_size, text_size);
        visit.language = language;
        visit.text_width = [this](std::string_view text, float font_size) {
            return probe_.text_width(text, font_size);
        };
        std::filesystem::copy("levels", visit.folder / "levels");
        for (const files::Chapter& chapter : campaign.chapters) {
            allow(chapter.name);
        }
        for (const files::PackEntry& entry : campaign.entries) {
            const files::Level& level = entry.reading.level.value();
            allow(level.name);
            allow(level.tip);
            allow(level.hint);
        }
        for (const char* text : {"Cheery", "Chimp", "Easy", "Gift", "gift", "Ada", ".json",
                                 "pack.json", ".deleted", "my-packs", "my-levels", "library"}) {
            allow(text);
        }
        allow(files::to_text(visit.folder / "save"));
        allow(files::to_text(visit.folder.path()));
    }

    /// The longest come first, so that a short one never breaks up a longer one.
    void allow(const std::string& user_text) {
        if (!user_text.empty()) {
            user_texts_.push_back(user_text);
            std::ranges::stable_sort(user_texts_, std::greater(), &std::string::size);
        }
    }

    void start(const std::string& open = "", bool edit = false) {
        visit.start(open, edit);
        send(ui::Resized{size_, false});
    }

    /// Gives a new player, who is on the title screen, the text size of this walk.
    void restore_text_size() {
        visit.click("settings");
        for (int size = visit.settings().text_size; size < text_size_; size += 25) {
            visit.click("text_size");
        }
        click({"back"});
    }

    void send(const ui::Intent& intent) {
        visit.send(intent);
        check();
    }

    void click(const Words& buttons) {
        for (const std::string& button : buttons) {
            visit.click(button);
            check();
        }
    }

    /// Clicks buttons of the editor that a compact window keeps on the tab of this name.
    void click_on_tab(const std::string& tab, const Words& buttons) {
        if (visit.button("tab_" + tab)) {
            click({"tab_" + tab});
        }
        click(buttons);
    }

    /// Drags along each move. What the chimp says of a refused one is checked too.
    void play(const Words& moves) {
        for (const std::string& move : moves) {
            const ui::Grid grid = visit.view().board.value().grid;
            visit.pointer(ui::Phase::down, grid.centre(move_of(move).from));
            visit.pointer(ui::Phase::move, grid.centre(move_of(move).to));
            for (int frame = 0; frame < 8; ++frame) {
                visit.wait(0.1);
            }
            check_view();
            send(ui::Pointer{ui::Phase::up, grid.centre(move_of(move).to)});
        }
    }

    /// Checks the screen as it is now, with each of its notices, and with each button hovered.
    void check() {
        check_view();
        visit.wait_for_work();
        for (; !visit.view().notice.empty(); visit.wait(12)) {
            check_view();
        }
        visit.wait(0.5);
        check_hovering();
    }

    /// The walk often comes back to a screen as it left it, and that is not hovered over again.
    void check_hovering() {
        const ui::View view = visit.view();
        const std::vector<ui::Button> buttons = view.all<ui::Button>();
        Words state = texts_of(view);
        for (const ui::Button& button : buttons) {
            state.push_back(button.name + (button.enabled ? "" : " off"));
        }
        if (hovered_.insert(state).second) {
            for (const ui::Button& button : buttons) {
                visit.send(ui::Pointer{ui::Phase::move, button.box.centre()}, 0);
                check_view();
            }
        }
    }

    /// Checks the screen that waits for this button's work, unless the work is done at once.
    void check_waiting(const std::string& button) {
        const ui::Point centre = visit.button(button).value().box.centre();
        for (const ui::Phase phase : {ui::Phase::down, ui::Phase::up}) {
            visit.game().handle(ui::Pointer{phase, centre}, visit.now());
        }
        visit.game().advance(visit.now() + 1);
        check_view();
        visit.wait(1);
    }

    void check_view() {
        const ui::View view = visit.view();
        screens.insert(view.screen);
        if (!checked_.insert(texts_of(view)).second) {
            return;
        }
        const std::vector<DrawnText> lines = probe_.drawn(view);
        record_sizes(view, lines, sizes);
        for (const std::string& fault : text_faults(view, lines, user_texts_)) {
            if (reported_.insert(fault).second) {
                FAIL_CHECK(view.language << ": " << view.screen << " at " << size_.width << ", "
                                         << fault);
            }
        }
    }

    const files::Pack campaign = files::read_pack("levels");
    std::set<std::string> screens;
    TextSizes sizes;

private:
    ui::Size size_;
    int text_size_;
    TextProbe probe_;
    Words user_texts_;
    std::set<Words> checked_;
    std::set<Words> hovered_;
    std::set<std::string> reported_;

public:
    Visit visit{0};
};

void walk_menus(ScreenWalk& walk) {
    walk.start();
    for (const i18n::Language& language : i18n::languages()) {
        walk.allow(i18n::own_name(language));
    }
    walk.allow("pseudo");
    walk.click({"how_to_play", "back", "settings", "language", "back", "keys", "key_undo"});
    walk.send(ui::KeyPress{"Y"});
    walk.click({"back", "back", "levels", "level_9", "back", "library", "my_levels", "back"});
    walk.allow("levels");
    walk.allow("save");
    walk.click(
        {"open", "back", "back", "daily", "play", "back", "back", "endless", "easy", "back"});
    walk.check_waiting("expert");
    walk.start();
    walk.send(ui::Pasted{"?"});
    walk.send(ui::KeyPress{"M"});
}

void walk_play(ScreenWalk& walk) {
    walk.start(files::to_text(walk.visit.folder / "levels" / "33-milk-in-first.json"));
    walk.click({"hint", "hint", "hint"});
    walk.play({"a1+a2", "a2+c2", "c2-d2", "d2+e2"});
    walk.click({"hint", "restart"});
    walk.play({"c2-d2", "a1+a2", "d2+e2", "a2+e2", "e2-e1"});
    walk.click({"copy_moves", "review", "pause", "stop", "watch", "stop", "restart", "watch_mine"});

    const Words unwinnable{"r . [b] . (g)", "r . . . ."};
    walk.start(files::share_code(puzzle(unwinnable)));
    walk.start(files::share_code(puzzle({"r . [b] . b", "o . . . (r)"})));
    walk.play({"a1+a2", "a1+c1"});

    walk.start("chimp1-zz");
    walk.click({"back", "how_to_play"});
    walk.send(ui::KeyPress{"PageDown"});
    walk.send(ui::KeyPress{"PageDown"});

    // Errors in a level file are for its designer, and stay in English.
    const std::filesystem::path broken = walk.visit.folder / "gift.json";
    put_file(broken, R"({"board": ["r . ."]})");
    walk.allow(files::read_level(broken).errors.at(0).message);
    walk.start(files::to_text(broken));
}

/// Wins the level with this number, after marking as won every level that comes before it in the
/// pack.
void walk_to_the_end_of(ScreenWalk& walk, const std::string& number) {
    walk.visit.quit();
    const std::vector<files::LevelPlace> places = files::level_places(walk.campaign);
    std::size_t index = 0;
    {
        files::Progress progress(walk.visit.folder / "save");
        for (; places.at(index).number != number; ++index) {
            const Puzzle& board = walk.campaign.entries[index].reading.level.value().puzzle;
            progress.record_win(files::share_code(board),
                                {index % 5 == 0 ? 12 : 10, 10, index % 7 == 0});
        }
        const files::Level& last = walk.campaign.entries[index].reading.level.value();
        progress.set_bookmark(
            {.mode = "campaign", .board = files::share_code(last.puzzle), .name = last.name});
    }
    walk.start();
    walk.click({"continue"});
    walk.play(names_of(walk.campaign.entries[index].reading.level.value().pins.answer));
    walk.click({"next", "next"});
    walk.visit.wait(12);
    walk.check();
}

void walk_campaign_endings(ScreenWalk& walk) {
    walk.start();
    walk.click({"levels", "level_95", "previous_page", "level_91"});
    for (const char* const number : {"1C", "90", "94"}) {
        walk_to_the_end_of(walk, number);
    }
}

void walk_ball_sort(ScreenWalk& walk) {
    walk.start();
    walk.click({"ball_sort", "ladder", "hint", "hint", "back", "daily", "back", "deal", "back",
                "solve_mine"});
    for (const char* key : {"R", "Y", "B", "G", "O", "R"}) {
        walk.send(ui::KeyPress{key});
    }
    walk.send(ui::Pasted{"ABCC,BBCC,CCAB,-,-"});
    walk.click({"clear"});
    walk.send(ui::Pasted{"ABCA,BBCA,CCAB,-,-"});
    walk.click({"label_1", "pink", "yes", "answer", "next", "copy_steps"});
}

void walk_editor(ScreenWalk& walk) {
    walk.start();
    walk.click({"editor"});
    walk.click_on_tab("shape", {"sides", "sides", "play"});
    walk.click_on_tab("analysis", {});
    walk.click_on_tab("tools", {"tidy"});
    walk.send(ui::Pasted{files::share_code(
        puzzle({"r . y # b .", ". . . . ~ .", ". . . . ~(b) .", ". . . . . .", ". b . . . ."}))});
    walk.click_on_tab("analysis", {});
    for (const solve::Technique technique : solve::techniques) {
        walk.click({"ideas", "technique_" + std::string(name(technique)), "cancel"});
    }
    walk.click({"ideas", "technique_backstop", "idea_backstop:dusty purple"});
    walk.click_on_tab("tools", {"target_par_up", "undo"});
    walk.click_on_tab("analysis", {"pin_mud"});
    walk.click_on_tab("tools", {"tighten"});
    walk.click_on_tab("file", {"details"});
    walk.send(ui::Typed{"Gift"});
    walk.click({"done", "save"});
    walk.click_on_tab("wins", {"step", "next_win", "play", "back"});
    walk.click_on_tab("tools", {"harder"});
    walk.click_on_tab("file", {"new", "cancel", "save_as", "back", "open"});
}

void walk_packs(ScreenWalk& walk) {
    const std::string keys = R"("id": "g", "author": "Ada", "version": 2,)";
    walk.start(put_pack(walk.visit, "gift.json", keys, {21}));
    walk.start(put_pack(walk.visit, "gift.json", keys, {22, 23}));
    walk.click({"replace", "edit_pack", "scene", "side", "side", "duplicate", "delete", "chapter",
                "done", "details", "done", "write_file"});
    walk.start();
    walk.click({"library", "remove_1", "cancel", "new_pack", "done", "add"});

    const std::string big = put_pack(walk.visit, "big.json", "", std::vector<int>(1000, 1));
    walk.visit.quit();
    walk.visit.mark_bookmark({.mode = "pack", .board = easy_code(1), .path = big + "/1"});
    walk.start();
    walk.check_waiting("continue");
}

/// This comes last, as from here on the game starts by asking who is playing.
void walk_players(ScreenWalk& walk) {
    const std::string name = "Wolfgang Maximilian";
    // The title screen cuts a long name short.
    for (std::size_t length = name.find(' '); length <= name.size(); ++length) {
        walk.allow(name.substr(0, length));
    }
    walk.allow("wolfgang-maximilian");
    walk.allow("big.json");
    walk.start();
    walk.click({"progress"});
    walk.send(ui::KeyPress{"PageDown"});
    walk.click({"back", "players", "new_player", "done"});
    walk.send(ui::Typed{name});
    walk.visit.click("done");
    walk.restore_text_size();
    walk.click({"players", "manage_2", "export", "save_here", "start_again", "confirm",
                "undo_start_again", "remove", "confirm", "removed", "bring_back_1"});
    walk.start(files::to_text(walk.visit.folder / "wolfgang-maximilian.json"));
    walk.click({"merge"});
}

TEST_CASE("each kind of fault in a view's text is found") {
    TextProbe probe;
    const i18n::Translator tr(i18n::pseudo_language);
    std::string language = "pseudo";
    const auto faults_of = [&](const std::vector<ui::Item>& items) {
        std::string all;
        const ui::View view{.size = {640, 480}, .items = items, .language = language};
        for (const std::string& fault : text_faults(view, probe.drawn(view), {})) {
            all += fault + '\n';
        }
        return all;
    };
    const ui::Label whole{{10, 10, 300, 30}, tr("Take your time")};
    CHECK(faults_of({whole}).empty());
    CHECK_THAT(faults_of({ui::Label{whole.box, tr("Needs: {}", "mud")}}),
               mentions("not translated"));
    CHECK_THAT(faults_of({ui::Label{{10, 10, 60, 30}, whole.text}}), mentions("cut off"));
    CHECK_THAT(faults_of({ui::Label{{10, 10, 300, 8}, whole.text}}), mentions("too small"));
    CHECK_THAT(faults_of({ui::Label{{500, 10, 300, 30}, whole.text}}), mentions("outside"));
    CHECK_THAT(faults_of({whole, whole}), mentions("overlapping"));
    CHECK_THAT(faults_of({whole, ui::Button{"b", {150, 0, 200, 50}}}), mentions("across an edge"));

    language = "de";
    CHECK(faults_of({ui::Label{whole.box, "Lass dir Zeit…"}}).empty());
    CHECK_THAT(faults_of({ui::Label{{10, 10, 60, 30}, "Lass dir Zeit…"}}), mentions("cut off"));
    CHECK_THAT(faults_of({ui::Label{.box = {10, 10, 60, 90}, .text = "Einstellungen", .lines = 3}}),
               mentions("split word"));
}

/// Returns the sizes that the texts were drawn at.
TextSizes walk_every_screen(const i18n::Language& language, ui::Size window, int text_size) {
    CAPTURE(window.width, window.height, text_size);
    ScreenWalk walk(language, window, text_size);
    walk_menus(walk);
    walk_play(walk);
    walk_campaign_endings(walk);
    walk_ball_sort(walk);
    walk_editor(walk);
    walk_packs(walk);
    walk_players(walk);
    // These two are seen only if the work outlasts a frame, which it nearly always does.
    walk.screens.erase("dealing");
    walk.screens.erase("reading");
    CHECK(walk.screens ==
          std::set<std::string>{
              "browse",     "daily",      "details",     "editor",       "ending",
              "endless",    "finale",     "how_to_play", "import",       "keys",
              "levels",     "library",    "name",        "new_pack",     "pack",
              "play",       "problems",   "settings",    "sort",         "sort_answer",
              "sort_check", "sort_daily", "sort_menu",   "sort_painter", "title",
              "progress",   "players",    "player",      "player_name",  "removed_players",
              "language"});
    return walk.sizes;
}

/// No text may be smaller, and on every screen the mean must be a good deal larger.
void check_is_enlarged(const TextSizes& plain, const TextSizes& large) {
    std::map<std::string, std::vector<float>> growths;
    for (const auto& [text, size] : large) {
        if (plain.contains(text)) {
            growths[text.first].push_back(size / plain.at(text));
        }
    }
    REQUIRE(growths.size() > 20);
    for (const auto& [name, factors] : growths) {
        INFO(name);
        CHECK(std::ranges::min(factors) >= 1);
        CHECK(std::reduce(factors.begin(), factors.end()) >=
              1.2F * static_cast<float>(factors.size()));
    }
}

TEST_CASE("every screen's text is translated, whole and apart in the pseudo-language") {
    constexpr ui::Size usual{1280, 800};
    const auto [window, text_size] = GENERATE_COPY(from_range(swept<std::pair<ui::Size, int>>(
        {{{360, 640}, 150}, {{844, 390}, 100}, {{640, 480}, 100}, {usual, 150}})));
    const TextSizes sizes = walk_every_screen(i18n::pseudo_language, window, text_size);
    if (window == usual) {
        check_is_enlarged(walk_every_screen(i18n::pseudo_language, usual, 100), sizes);
    }
}

// A sanitizer would find nothing here that the pseudo-language's walk does not reach.
TEST_CASE("every screen's text is whole and apart in every language") {
    const i18n::Language language = GENERATE(from_range(i18n::languages()));
    if (sweep_stride() == 1) {
        walk_every_screen(language, {360, 640}, 100);
        walk_every_screen(language, {640, 480}, 100);
        walk_every_screen(language, {1280, 800}, 150);
    }
}

TEST_CASE("some font has every letter of every translation") {
    const i18n::Language language = GENERATE(from_range(i18n::languages().subspan(1)));
    draw::Fonts fonts(app::font_source());
    fonts.prefer_families(language.fonts);
    std::string text = file_bytes("po/" + std::string(language.code) + ".po");
    for (const std::filesystem::directory_entry& file :
         std::filesystem::directory_iterator("levels")) {
        text += file_bytes(file.path());
    }
    const std::u32string codes = unicode::code_points(files::printable(text));
    std::u32string missing;
    std::ranges::remove_copy_if(std::set(codes.begin(), codes.end()), std::back_inserter(missing),
                                [&](char32_t code) { return fonts.has_letter(code); });
    CHECK(unicode::utf8_of(missing).empty());
}

TEST_CASE("Japanese and Chinese each get their own shape of a letter") {
    draw::Fonts fonts(app::font_source());
    fonts.prefer_families(i18n::language_for("ja").value().fonts);
    const auto japanese = fonts.render("直", 30);
    fonts.prefer_families(i18n::language_for("zh_CN").value().fonts);
    CHECK(fonts.render("直", 30)->coverage != japanese->coverage);
}

TEST_CASE("a line breaks between ideographs, but not before their punctuation") {
    using Ends = std::vector<std::size_t>;
    CHECK(draw::line_breaks("赤、青。") == Ends{6, 12});
    CHECK(draw::line_breaks("to be\u00A0!") == Ends{3, 8});
    CHECK(draw::line_breaks("").empty());
}

} // namespace
} // namespace chimp::test
