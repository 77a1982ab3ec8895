#include "importers/files.h"

#include "importers/source_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace opscope {

std::string systemErrorText()
{
    return std::generic_category().message(errno);
}

bool staysInFolder(const std::string& path)
{
    const std::filesystem::path relative = std::filesystem::path(path).lexically_normal();
    return !relative.empty() && !relative.is_absolute() && *relative.begin() != "..";
}

std::string readFile(const std::string& path)
{
    return FileSlice::whole(path).bytes();
}

std::string_view withoutByteOrderMark(std::string_view text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

AtomicFile::AtomicFile(const std::string& path) : m_path(path)
{
    std::error_code error;
    if (const auto target = std::filesystem::canonical(path, error); !error && std::filesystem::is_symlink(path, error))
        m_path = target;
    if (!std::filesystem::is_other(path, error))
        m_temporary = m_path + ".part" + std::to_string(gettid());
    m_stream.open(m_temporary.empty() ? path : m_temporary, std::ios::binary);
    check();
    if (const auto old = std::filesystem::status(m_path, error); is_regular_file(old))
        std::filesystem::permissions(m_temporary, old.permissions(), error);
}

AtomicFile::~AtomicFile()
{
    if (!m_temporary.empty())
        std::remove(m_temporary.c_str());
}

void AtomicFile::write(std::string_view bytes)
{
    m_stream.write(bytes.data(), std::ssize(bytes));
    m_size += std::ssize(bytes);
    check();
}

void AtomicFile::commit()
{
    m_stream.close();
    check();
    if (!m_temporary.empty() && std::rename(m_temporary.c_str(), m_path.c_str()) != 0)
        m_stream.setstate(std::ios::failbit);
    check();
    m_temporary.clear();
}

void AtomicFile::check() const
{
    if (!m_stream)
        throw Error(tr("%1: it cannot be written: %2", m_path, systemErrorText()));
}

void writeFileAtomically(const std::string& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace opscope
