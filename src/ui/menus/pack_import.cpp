#include "kit/parts.hpp"
#include "kit/question.hpp"
#include "menus/menus.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/library.hpp"
#include "chimp/files/text.hpp"

namespace chimp::ui {
namespace {

std::string conflict_text(const i18n::Translator& tr, const files::Import& import) {
    const std::string title = files::in_quotes(import.title);
    if (import.version > 0 && import.version < import.old_version) {
        return tr("This is version {} of {}, and your library has the later version {}. "
                  "Your wins stay either way.",
                  import.version, title, import.old_version);
    }
    return tr("Your library has {} already, and this file is not the same. New levels: {}. "
              "Changed levels: {}. Your wins stay either way.",
              title, import.new_levels, import.changed_levels);
}

/// Copies a pack file into the library, and is then replaced by the pack's menu.
class PackImportScreen final : public Screen {
public:
    PackImportScreen(Host host, const session::Wake& wake, const std::filesystem::path& save_folder,
                     const ImportPack& pack)
        : Screen(host), file_(pack.file), is_from_link_(pack.bytes.has_value()), examining_(wake),
          copying_(wake), began_(env().now) {
        examining_.start([save_folder, pack](const std::atomic<bool>& cancelled) {
            std::string bytes =
                pack.bytes ? *pack.bytes
                           : files::read_file(pack.file, files::max_pack_bytes).bytes.value_or("");
            return files::examine_import(save_folder, pack.file, std::move(bytes), &cancelled);
        });
    }

    void advance() override {
        if (std::optional<files::Import> examined = examining_.take()) {
            import_ = std::move(*examined);
            act_on_import_kind();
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
            add_question(page, *question_, calling(&PackImportScreen::dismiss_question),
                         close_screen);
        } else {
            add_waiting_chimp(page, began_, tr("Reading the pack…"));
        }
    }

private:
    void act_on_import_kind() {
        const auto keep_both = [this] { copy_to(import_.separate_path, files::plan_keeping_both); };
        const auto replace = [this] { copy_to(import_.match, files::plan_replacing); };
        switch (import_.kind) {
        case files::ImportKind::unplayable:
            requests().replace(modes::PackMenu{file_});
            break;
        case files::ImportKind::known:
            requests().replace(modes::PackMenu{import_.match});
            break;
        case files::ImportKind::new_pack:
            keep_both();
            break;
        case files::ImportKind::later_version:
            replace();
            break;
        case files::ImportKind::conflicting:
            question_ = Question{
                tr("Replace this pack?"),
                conflict_text(tr, import_),
                {{"keep_both", tr("Keep both"), keep_both}, {"replace", tr("Replace"), replace}}};
            break;
        }
    }

    void dismiss_question() { question_.reset(); }

    void copy_to(const std::filesystem::path& destination,
                 files::DiskPlan (*plan)(const files::Import&)) {
        destination_ = destination;
        copying_.start([plan, import = import_](const std::atomic<bool>& /*cancelled*/) {
            return files::carry_out(plan(import));
        });
    }

    void finish(const std::optional<std::string>& error) {
        if (error && is_from_link_) {
            cues().notices.add(tr("The pack was not saved: {}.", *error));
            requests().close();
            return;
        }
        if (error) {
            cues().notices.add(tr(
                "The pack could not be copied into your library, so keep its file: {}.", *error));
        } else if (import_.kind == files::ImportKind::later_version) {
            cues().notices.add(tr("{} is now at version {}. New levels: {}. Changed levels: {}.",
                                  files::in_quotes(import_.title), import_.version,
                                  import_.new_levels, import_.changed_levels));
        }
        requests().replace(modes::PackMenu{error ? file_ : destination_});
    }

    std::filesystem::path file_;
    bool is_from_link_;
    std::filesystem::path destination_;
    files::Import import_;
    session::Job<files::Import> examining_;
    session::Job<std::optional<std::string>> copying_;
    std::optional<Question> question_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_pack_import(Host host, const session::Wake& wake,
                                         const std::filesystem::path& save_folder,
                                         const ImportPack& pack) {
    return std::make_unique<PackImportScreen>(host, wake, save_folder, pack);
}

} // namespace chimp::ui
