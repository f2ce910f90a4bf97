#include "kit/parts.hpp"
#include "kit/question.hpp"
#include "menus/menus.hpp"

#include "chimp/files/library.hpp"
#include "chimp/files/text.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string rival_words(const files::Import& import) {
    const std::string title = files::in_quotes(import.title);
    if (import.version > 0 && import.version < import.old_version) {
        return fmt::format("This is version {} of {}, and your library has the later version {}. "
                           "Your wins stay either way.",
                           import.version, title, import.old_version);
    }
    return fmt::format(
        "Your library has {} already, and this file is not the same. New levels: {}. "
        "Changed levels: {}. Your wins stay either way.",
        title, import.new_levels, import.changed_levels);
}

/// Takes a pack file into the library, and then gives way to the pack's menu.
class PackImportScreen final : public Screen {
public:
    PackImportScreen(Host host, const session::Wake& wake, const std::filesystem::path& save_folder,
                     const std::filesystem::path& file)
        : Screen(host), file_(file), examining_(wake), copying_(wake), began_(env().now) {
        examining_.start([save_folder, file](const std::atomic<bool>& cancelled) {
            return files::examine_import(save_folder, file, &cancelled);
        });
    }

    void advance() override {
        if (std::optional<files::Import> examined = examining_.take()) {
            import_ = std::move(*examined);
            decide();
        }
        if (const auto error = copying_.take()) {
            finish(*error);
        }
    }

    void lay_out(Page& page) const override {
        page.view.screen = "import";
        page.view.reading = examining_.busy();
        page.view.saving = copying_.busy();
        add_header(page, import_.title);
        if (question_) {
            add_question(page, *question_, calling(&PackImportScreen::dismiss), close_screen);
        } else {
            add_waiting_chimp(page, began_, "Reading the pack…");
        }
    }

private:
    void decide() {
        switch (import_.kind) {
        case files::ImportKind::unplayable:
            requests().replace(modes::PackMenu{file_});
            break;
        case files::ImportKind::known:
            requests().replace(modes::PackMenu{import_.match});
            break;
        case files::ImportKind::new_pack:
            copy_to(import_.spare, files::plan_keeping_both);
            break;
        case files::ImportKind::later_version:
            copy_to(import_.match, files::plan_replacing);
            break;
        case files::ImportKind::rival:
            question_ = Question{"Replace this pack?",
                                 rival_words(import_),
                                 {{"keep_both", "Keep both",
                                   [this] { copy_to(import_.spare, files::plan_keeping_both); }},
                                  {"replace", "Replace",
                                   [this] { copy_to(import_.match, files::plan_replacing); }}}};
            break;
        }
    }

    void dismiss() { question_.reset(); }

    void copy_to(const std::filesystem::path& place,
                 files::DiskPlan (*plan)(const files::Import&)) {
        place_ = place;
        copying_.start([plan, import = import_](const std::atomic<bool>& /*cancelled*/) {
            return files::carry_out(plan(import));
        });
    }

    void finish(const std::optional<std::string>& error) {
        if (error) {
            cues().notices.add(fmt::format(
                "The pack could not be copied into your library, so keep its file: {}.", *error));
        } else if (import_.kind == files::ImportKind::later_version) {
            cues().notices.add(
                fmt::format("{} is now at version {}. New levels: {}. Changed levels: {}.",
                            files::in_quotes(import_.title), import_.version, import_.new_levels,
                            import_.changed_levels));
        }
        requests().replace(modes::PackMenu{error ? file_ : place_});
    }

    std::filesystem::path file_;
    std::filesystem::path place_; ///< Where it is being copied.
    files::Import import_;
    session::Job<files::Import> examining_;
    session::Job<std::optional<std::string>> copying_;
    std::optional<Question> question_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_pack_import(Host host, const session::Wake& wake,
                                         const std::filesystem::path& save_folder,
                                         const std::filesystem::path& file) {
    return std::make_unique<PackImportScreen>(host, wake, save_folder, file);
}

} // namespace chimp::ui
