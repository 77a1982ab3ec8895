#pragma once

// Reading and writing whole files. Errors give the cause alone, unless it says otherwise.

#include "core/base/error.h"

#include <fstream>

namespace opscope {

/// Runs `work`, and puts `context`, such as a file's name, before the message of any Error.
template <class Work>
auto withContext(const std::string& context, Work&& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(tr("%1: %2", context, error.what()));
    }
}

/// What errno says.
std::string systemErrorText();

/// Whether a path that a model gives names something in or below the folder to which it is relative.
bool staysInFolder(const std::string& path);

std::string readFile(const std::string& path);
std::string_view withoutByteOrderMark(std::string_view text);

/// A file that takes its name only when it is complete, so that a failure leaves the old one as it was.
/// A symbolic link is written through. Errors name the file.
class AtomicFile {
public:
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    int64_t size() const { return m_size; }
    void commit();

private:
    void check() const;

    std::string m_path;
    /// Empty once committed, and for a device or pipe, which is written directly.
    std::string m_temporary;
    std::ofstream m_stream;
    int64_t m_size = 0;
};

/// Errors name the file.
void writeFileAtomically(const std::string& path, std::string_view bytes);

} // namespace opscope
