#pragma once

#include <QString>

#include <mutex>
#include <optional>
#include <vector>

namespace opscope {

/// What a model's files were like when it was opened. They are its own file and, for TensorFlow, the checkpoint's
/// index, which holds a checksum of every variable.
class ModelStamp {
public:
    /// The size and time of each file; -1 for one that is absent.
    using Look = std::vector<qint64>;

    /// `path` is what openModel() is about to be given.
    explicit ModelStamp(const QString& path);

    const Look& firstLook() const { return m_firstLook; }
    Look look() const;
    bool exists() const { return look().front() >= 0; }

    /// SHA-256 of the files one after the other, in hexadecimal; empty if they changed before it was first asked for.
    /// Reads them once. For any thread but the GUI's.
    QString hash() const;

private:
    std::vector<QString> m_files;
    Look m_firstLook;
    mutable std::mutex m_mutex;
    mutable std::optional<QString> m_hash;
};

} // namespace opscope
