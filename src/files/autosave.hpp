#pragma once

#include "chimp/files/save_folder.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace chimp::files {

/// A save that writes itself on a thread of its own, so that no frame waits for the disk. It rests
/// between writes, and the changes of that time go into the next one together.
class Autosave {
public:
    /// `wake` is called from that thread when a hurried write has ended, or there is a notice.
    Autosave(SaveFolder folder, std::function<void()> wake);

    /// Writes what is waiting, and tries a failed write once more.
    ~Autosave();

    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// The thread that changes it may read it freely.
    const Save& save() const { return save_; }
    void change(const std::function<void(Save&)>& edit);

    /// Cuts the rest short for every change so far.
    void hurry();

    /// True until those changes have been written, or have failed to be.
    bool is_hurrying() const;

    std::vector<SaveNotice> take_notices();

private:
    void write_until_closed();

    SaveFolder folder_; ///< Only the writer touches it, once it runs.
    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Save save_;
    std::vector<SaveNotice> notices_;
    std::uint64_t changes_ = 0;
    std::uint64_t hurried_ = 0; ///< This and the next count changes too.
    std::uint64_t tried_ = 0;
    bool closing_ = false;
    std::thread writer_;
};

} // namespace chimp::files
