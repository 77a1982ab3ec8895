#pragma once

#include <QTemporaryDir>

#include <string>

namespace opscope::test {

/// A folder that lasts as long as this object.
class Scratch {
public:
    std::string path(const std::string& name = {}) const;
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace opscope::test
