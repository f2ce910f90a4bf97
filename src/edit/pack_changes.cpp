#include "chimp/edit/pack_changes.hpp"

#include "chimp/edit/deletions.hpp"
#include "chimp/edit/document.hpp"
#include "chimp/files/disk.hpp"
#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"

#include <algorithm>

namespace chimp::edit {
namespace {

using files::DiskPlan;
using files::Pack;

auto entry_at(Pack& pack, std::size_t index) {
    return pack.entries.begin() + static_cast<std::ptrdiff_t>(std::min(index, pack.entries.size()));
}

/// Makes a change that looks up the level's current index, and is refused if the level is gone.
PackChange level_change(const std::filesystem::path& file,
                        const std::function<DiskPlan(Pack&, std::size_t index)>& change) {
    return [=](const i18n::Translator& tr, Pack pack) {
        const std::optional<std::size_t> index = pack.index_of(file);
        return index
                   ? change(pack, *index)
                   : files::refused(tr.in_context("reason", "that level is no longer in the pack"));
    };
}

/// Makes a change to one level that is refused if its file is gone or cannot be parsed.
PackChange readable_level_change(
    const std::filesystem::path& file,
    const std::function<DiskPlan(Pack&, std::size_t index, files::Level)>& change) {
    return [=](const i18n::Translator& tr, Pack current) {
        const auto if_readable = [&](Pack& pack, std::size_t index) {
            const std::optional<files::Level>& draft = pack.entries[index].reading.draft;
            return draft ? change(pack, index, *draft)
                         : files::refused(tr.in_context("reason", "that level cannot be read"));
        };
        return level_change(file, if_readable)(tr, std::move(current));
    };
}

/// Plans a change that adds or removes a level's file. pack.json first lists the file as one that
/// may be missing, so the pack is valid both before and after the commit.
DiskPlan plan_add_or_remove(files::DiskStep commit, const std::filesystem::path& file,
                            Pack with_file, Pack after) {
    with_file.moving = files::name_of(file);
    with_file.id = after.id = after.id.empty() ? files::new_pack_id() : after.id;
    DiskPlan plan = plan_manifest(with_file);
    plan.preparation.push_back(plan.commit.value());
    plan.commit = std::move(commit);
    plan.cleanup = {files::WriteStep{after.manifest, files::manifest_text(after)}};
    return plan;
}

DiskPlan insert_level(Pack& pack, std::size_t index, const files::Level& level) {
    const std::filesystem::path path =
        files::unused_path(pack.folder() / files::json_file_name(level.name));
    const files::PackEntry before = index == 0 ? files::PackEntry{} : pack.entries.at(index - 1);
    pack.entries.insert(entry_at(pack, index),
                        {.path = path, .chapter = before.chapter, .is_side = before.is_side});
    return plan_add_or_remove(files::WriteStep{path, files::level_text(level)}, path, pack, pack);
}

} // namespace

PackChange set_details(const std::optional<std::string>& title,
                       const std::optional<std::string>& author) {
    return [=](const i18n::Translator& /*tr*/, Pack pack) {
        pack.name = title.value_or(pack.name);
        pack.author = author.value_or(pack.author);
        return plan_manifest(std::move(pack));
    };
}

PackChange add_level(const std::filesystem::path& after, const std::string& name,
                     const std::string& author) {
    return [=](const i18n::Translator& /*tr*/, Pack pack) {
        const std::optional<std::size_t> before = pack.index_of(after);
        return insert_level(pack, before ? *before + 1 : pack.entries.size(),
                            blank_level(name, pack.author.empty() ? author : ""));
    };
}

PackChange duplicate_level(const i18n::Translator& tr, const std::filesystem::path& file) {
    return readable_level_change(file, [tr](Pack& pack, std::size_t index, files::Level copy) {
        copy.name = tr.in_context("name of a duplicate", "{} copy", copy.name);
        return insert_level(pack, index + 1, copy);
    });
}

PackChange rename_level(const std::filesystem::path& file, const std::string& name) {
    return readable_level_change(file, [=](Pack& pack, std::size_t index, files::Level renamed) {
        renamed.name = name;
        DiskPlan plan{.commit = files::WriteStep{file, files::level_text(renamed)}};
        if (pack.entries[index].reading.had_comments) {
            const files::FileContents typed = files::read_file(file, files::max_level_bytes);
            if (!typed.bytes) {
                return files::refused(typed.error);
            }
            plan.preparation = {files::WriteStep{unused_deleted_path(file), *typed.bytes}};
        }
        return plan;
    });
}

bool begins_chapter(const Pack& pack, std::size_t index) {
    return index == 0 || pack.entries.at(index).chapter != pack.entries.at(index - 1).chapter;
}

PackChange move_level(const std::filesystem::path& file, bool later) {
    return level_change(file, [=](Pack& pack, std::size_t index) {
        std::size_t& chapter = pack.entries[index].chapter;
        const std::size_t second = later ? index + 1 : index;
        if (second < pack.entries.size() && !begins_chapter(pack, second) &&
            pack.entries[second - 1].is_side == pack.entries[second].is_side) {
            std::swap(pack.entries[second - 1], pack.entries[second]);
        } else if (later ? chapter + 1 < pack.chapters.size() : chapter > 0) {
            chapter = later ? chapter + 1 : chapter - 1;
        }
        return plan_manifest(std::move(pack));
    });
}

PackChange toggle_side(const std::filesystem::path& file) {
    return level_change(file, [](Pack& pack, std::size_t index) {
        pack.entries[index].is_side = !pack.entries[index].is_side;
        return plan_manifest(std::move(pack));
    });
}

PackChange name_chapter(const std::filesystem::path& file, const std::string& name) {
    return level_change(file, [=](Pack& pack, std::size_t index) {
        const std::size_t chapter = pack.entries[index].chapter;
        const auto own = pack.chapters.begin() + static_cast<std::ptrdiff_t>(chapter);
        const bool begins = begins_chapter(pack, index);
        if (begins && name.empty() && chapter > 0) {
            pack.chapters.erase(own);
            std::for_each(entry_at(pack, index), pack.entries.end(),
                          [](auto& entry) { --entry.chapter; });
        } else if (begins) {
            own->name = name;
        } else if (!name.empty()) {
            pack.chapters.insert(own + 1, {name});
            std::for_each(entry_at(pack, index), pack.entries.end(),
                          [](auto& entry) { ++entry.chapter; });
        }
        return plan_manifest(std::move(pack));
    });
}

PackChange set_scene(const std::filesystem::path& file, const std::string& scene) {
    return level_change(file, [=](Pack& pack, std::size_t index) {
        pack.chapters.at(pack.entries[index].chapter).scene = scene;
        return plan_manifest(std::move(pack));
    });
}

PackChange delete_level(const std::filesystem::path& file) {
    return level_change(file, [=](const Pack& pack, std::size_t index) {
        const Deletion deletion = deletion_record(pack, index);
        Pack after = pack;
        after.entries.erase(entry_at(after, index));
        DiskPlan plan =
            plan_add_or_remove(files::MoveStep{file, deletion.moved_to}, file, pack, after);
        plan.preparation.emplace_back(deletion.note_write_step());
        plan.rollback.emplace_back(files::RemoveStep{deletion.note_path()});
        return plan;
    });
}

PackChange restore_level() {
    return [](const i18n::Translator& tr, Pack pack) {
        const std::optional<Deletion> deletion = last_deletion(pack.folder());
        if (!deletion) {
            return files::refused(tr.in_context("reason", "no deleted level is left"));
        }
        // The chapters may have changed since the deletion, and each must stay contiguous.
        const auto place = entry_at(pack, deletion->index);
        const std::size_t first = place == pack.entries.begin() ? 0 : std::prev(place)->chapter;
        const std::size_t last =
            place == pack.entries.end() ? pack.chapters.size() - 1 : place->chapter;
        const std::filesystem::path path =
            files::unused_path(pack.folder() / files::to_path(deletion->file_name));
        pack.entries.insert(place, {.path = path,
                                    .chapter = std::clamp(deletion->chapter, first, last),
                                    .is_side = deletion->is_side});
        DiskPlan plan =
            plan_add_or_remove(files::MoveStep{deletion->moved_to, path}, path, pack, pack);
        plan.cleanup.emplace_back(files::RemoveStep{deletion->note_path()});
        return plan;
    };
}

std::optional<std::string> why_not_editable(const i18n::Translator& tr, const Pack& pack) {
    if (!files::is_folder(pack.folder())) {
        return tr.in_context("reason", "the pack’s folder has been moved or renamed");
    }
    if (!pack.error.empty()) {
        return pack.error;
    }
    if (pack.has_syntax_error) {
        return files::describe(files::manifest_name, pack.errors.at(0));
    }
    if (!pack.is_unpacked()) {
        return tr.in_context("reason",
                             "pack.json holds whole levels, where it should name their files");
    }
    if (files::stamp(pack.manifest) && !files::is_pack_file(pack.manifest)) {
        return tr.in_context("reason",
                             "a level is called pack.json, so give that file another name");
    }
    return std::nullopt;
}

DiskPlan plan_change(const i18n::Translator& tr, const std::filesystem::path& folder,
                     const PackChange& change) {
    Pack pack = files::read_pack(folder);
    const std::optional<std::string> why = why_not_editable(tr, pack);
    return why ? files::refused(*why) : change(tr, std::move(pack));
}

DiskPlan plan_manifest(Pack pack) {
    pack.id = pack.id.empty() ? files::new_pack_id() : pack.id;
    const files::FileContents old = files::read_file(pack.manifest, files::max_pack_bytes);
    DiskPlan plan{.commit = files::WriteStep{pack.manifest, files::manifest_text(pack)}};
    if (old.missing) {
        plan.rollback = {files::RemoveStep{pack.manifest}};
        return plan;
    }
    if (!old.bytes) {
        return files::refused(old.error);
    }
    plan.rollback = {files::WriteStep{pack.manifest, *old.bytes}};
    // Back up the old pack.json if rewriting it will lose comments, mistakes or other content.
    if (pack.had_comments || !pack.errors.empty() || files::replaces_extra(pack)) {
        plan.preparation = {files::WriteStep{unused_deleted_path(pack.manifest), *old.bytes}};
    }
    return plan;
}

} // namespace chimp::edit
