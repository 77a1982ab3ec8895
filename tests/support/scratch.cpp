#include "tests/support/scratch.h"

#include "importers/files.h"

#include <filesystem>

namespace opscope::test {

std::string Scratch::path(const std::string& name) const
{
    return m_folder.path().toStdString() + '/' + name;
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const
{
    // As another program would, which minds no open model.
    writeFileAtomically(path(".new"), bytes);
    std::filesystem::rename(path(".new"), path(name));
    return path(name);
}

} // namespace opscope::test
