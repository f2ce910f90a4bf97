#pragma once

#include "chimp/files/save_folder.hpp"
#include "chimp/jobs/thread.hpp"

#include <functional>
#include <mutex>

namespace chimp::files {

/// Writes the save on a background thread, so that no frame waits for the disk. It pauses between
/// writes, and all the changes made during a pause go into the next write.
class Autosave {
public:
    /// The writer thread calls `wake` when a requested flush has ended, or there is a notice.
    Autosave(SaveFolder folder, std::function<void()> wake);

    /// Writes any unsaved changes, and tries a failed write once more.
    ~Autosave();

    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Finishes writing as the destructor does, and then reads this folder's save in its place.
    void open(SaveFolder folder);

    /// The thread that calls change() may read the save without a lock.
    const Save& save() const { return save_; }
    void change(const std::function<void(Save&)>& edit);

    /// Asks for all the changes so far to be written without a pause. It does not wait.
    void request_flush();

    /// Returns true from request_flush() until its write has succeeded or failed.
    bool is_flushing() const;

    std::vector<SaveNotice> take_notices();

private:
    void start();
    void close();
    void write_until_closed();

    SaveFolder folder_; ///< While the writer thread runs, only it uses this.
    std::function<void()> wake_;
    mutable std::mutex mutex_;
    jobs::Condition changed_;
    Save save_;
    std::vector<SaveNotice> notices_;
    std::uint64_t change_count_ = 0;
    std::uint64_t flush_target_ = 0; ///< The value of `change_count_` at the last request_flush().
    std::uint64_t attempted_ = 0;    ///< The value of `change_count_` that the last write included.
    bool closing_ = false;
    jobs::Thread writer_;
};

} // namespace chimp::files
