#include "tests/support/scratch.h"

#include "importers/files.h"

namespace opscope::test {

std::string Scratch::path(const std::string& name) const
{
    return m_folder.path().toStdString() + '/' + name;
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const
{
    writeFileAtomically(path(name), bytes);
    return path(name);
}

} // namespace opscope::test
